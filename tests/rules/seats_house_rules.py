from itertools import count

from rules.services import house_rules, proposals
from tests.seats import ITS_PLAYER, NARRATOR, SEATED, action, page, the

numbers = count()


def name(stage):
    return f"Ours {next(numbers)}"


def custom(stage):
    return house_rules.add_entry("gear", {"name": name(stage)}, by=stage.nora.seat).slug


def version(stage):
    stage.nora.seat.campaign.refresh_from_db()
    return house_rules.version_of(
        house_rules.existing(stage.nora.seat.campaign, "gear", "tent-pavilion")
    )


def hidden_whip(stage):
    house_rules.set_hidden("weapons", "whip", True, by=stage.nora.seat)
    return "whip"


def proposed(stage):
    return proposals.propose(stage.knight, {"name": name(stage)}, by=stage.ada.seat)


EFFECT = {"effects-0-is": "result", "effects-0-times": "-1", "effects-0-on0": "agility"}
URLS = {
    "house-rules": page(SEATED),
    "house-rule-new": page(NARRATOR, "benefit", version="", name="Ours", **EFFECT),
    "house-rule-add": action(NARRATOR, "benefit", name=name, **EFFECT),
    "house-rule": page(NARRATOR, "weapons", "mace"),
    "house-rule-change": action(
        NARRATOR, "gear", "tent-pavilion", version=version, name=name, price="3"
    ),
    "house-rule-hide": action(NARRATOR, "gear", custom, hidden="true"),
    "house-rule-restore": action(NARRATOR, "weapons", hidden_whip),
    "house-rule-delete": action(NARRATOR, "gear", custom),
    "house-rule-proposing": page(ITS_PLAYER, the("knight")),
    "house-rule-propose": action(ITS_PLAYER, the("knight"), name=name),
    "house-rule-proposal": page(NARRATOR, proposed),
    "house-rule-accept": action(NARRATOR, proposed, name=name),
}
