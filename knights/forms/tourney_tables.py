"""The Narrator's forms for the sizes of tourney, and for the rules of their events."""

from typing import Any

from knights.forms.table_base import FieldsForm, number, yes_or_no
from rules.pendragon.jousts.catalog import JOUST, MOST_GLORY, TourneySize, UsualEvent
from rules.pendragon.jousts.field import strangers

SHARE = "share-"


class SizeForm(FieldsForm):
    champion = number("Glory for a champion", 0, MOST_GLORY)
    sponsor = number("Glory for the sponsor", 0, MOST_GLORY)
    entrant = number("Glory for each entrant", 0, MOST_GLORY)

    def add_fields(self, entry: TourneySize) -> None:
        super().add_fields(entry)
        self.knights = {each.slug: each for each in strangers(self.book)}
        for slug, foe in self.knights.items():
            label = f"{foe}: share of the field"
            self.add_number(SHARE + slug, label, entry.share.get(slug, 0), 0, 100)

    def entry_fields(self) -> dict[str, Any]:
        given = self.cleaned_data
        share = {slug: n for slug in self.knights if (n := given.pop(SHARE + slug))}
        if not share and (first := next(iter(self.knights), "")):
            self.add_error(SHARE + first, "Give at least one kind of knight a share.")
        return given | {"share": share} if share else given


class EventForm(FieldsForm):
    lances = number("Lances for each knight", 1, 20)
    tie_breaks_lances = yes_or_no("A tie breaks both lances")
    fumbler_falls = yes_or_no("A knight who fumbles falls")
    any_hit_unhorses = yes_or_no("Any hit unhorses, as in the 4th edition")
    rounds = number("Rounds", 1, 12)

    def add_fields(self, entry: UsualEvent) -> None:
        for name in list(self.fields):
            if (name == "rounds") == (entry.slug == JOUST):
                del self.fields[name]
        super().add_fields(entry)
