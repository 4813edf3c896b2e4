"""Taking a character through a winter, over HTTP."""

from knights.services.year import open_winter_of
from tests.table import rolling

NO_EVENT = 17  # On the table of family events.
USUAL = {
    "experience": {},
    "aging": {},
    "economy": {"standard": "ordinary"},
    "stable": {},
    "family": {},
    "train": {"statistic": "skill:boating"},
    "glory": {},
}


def open_winter(table):
    """Its id, which every form of the winter sends."""
    table.campaign.refresh_from_db()
    if not open_winter_of(table.campaign):
        table.nora.does("winter-open", month=table.campaign.month)
    return open_winter_of(table.campaign).pk


class Wintering:
    def __init__(self, table, knight, until="experience", by=None):
        """With the steps before `until` taken in the usual way, in a quiet year."""
        self.knight, self.by, self.winter = knight, by or table.ada, open_winter(table)
        for step, form in USUAL.items():
            if step == until:
                break
            self.takes(step, *([NO_EVENT] if step == "family" else []), **form)

    def takes(self, step, /, *dice, **form):
        with rolling(*dice):
            self.by.does(f"winter-{step}", self.knight, winter=self.winter, **form)
        self.knight.refresh_from_db()

    def is_refused(self, step, /, **form):
        return self.by.is_refused(f"winter-{step}", self.knight, winter=self.winter, **form)

    @property
    def page(self):
        return self.by.reads("knight-winter", self.knight)


def next_winter(it, table, until="economy"):
    """Skips what is left of this one."""
    table.nora.does("winter-turn-year", winter=it.winter, anyway="on")
    return Wintering(table, it.knight, until)


def set_options(table, **options):
    """By slug, with underscores: `economy_as_note=1`."""
    given = {slug.replace("_", "-"): value for slug, value in options.items()}
    table.nora.does("pendragon-settings", chivalric=80, **given)


def date(table):
    table.campaign.refresh_from_db()
    return table.campaign.date
