from campaigns.models import State
from characters.models import Character
from tests.seats import ITS_PLAYER, NARRATOR, action, page, the

KNIGHT = the("knight")


def holding(slug, origin="play", choice=""):
    """On a character who is made for it, so that the stage's knight stays as he is."""

    def row(stage):
        held = {"entry_id": f"sifrp/qualities/{slug}", "origin": origin, "choice": choice}
        return bystander(stage).qualities.get_or_create(**held)[0]

    return row


def bystander(stage, name="Bystander", state=State.APPROVED):
    ours = {"campaign": stage.campaign, "player": stage.ada.seat, "kind": "character"}
    return Character.objects.get_or_create(name=name, state=state, xp=100, destiny=2, **ours)[0]


def adjustment(stage):
    return bystander(stage).adjustments.get_or_create(number="health", amount=2, reason="Hale")[0]


URLS = {
    "character-growth": page(ITS_PLAYER, KNIGHT, part="benefits"),
    "growth-rank": action(ITS_PLAYER, bystander, set="cunning=3", price=30),
    "growth-tongue": action(ITS_PLAYER, bystander, set="Braavosi=1", price=30),
    "growth-destiny": action(ITS_PLAYER, bystander, price=50),
    "growth-take": action(ITS_PLAYER, bystander, quality="talented", **{"choice-talented": "will"}),
    "growth-give-up": action(ITS_PLAYER, bystander, row=holding("lucky")),
    "growth-buy-off": action(ITS_PLAYER, bystander, row=holding("debt", "imposed")),
    "growth-companion": action(
        ITS_PLAYER, bystander, row=holding("animal-cohort", choice="Wolf"), name="Ash"
    ),
    "character-narrator": page(NARRATOR, KNIGHT),
    "narrator-impose": action(NARRATOR, KNIGHT, quality="maimed", **{"choice-maimed": "Arm"}),
    "narrator-lift": action(NARRATOR, bystander, row=holding("debt", "imposed")),
    "narrator-take-away": action(NARRATOR, bystander, row=holding("lucky"), reason="Ill omens"),
    "narrator-adjust": action(
        NARRATOR, KNIGHT, number="health", amount=2, way="add", reason="Hale"
    ),
    "narrator-remove-adjustment": action(NARRATOR, bystander, row=adjustment),
    "narrator-reopen": action(NARRATOR, KNIGHT),
    "narrator-leave": action(NARRATOR, KNIGHT, state="dead", reason="A boar"),
    "narrator-bring-back": action(NARRATOR, lambda stage: bystander(stage, "Ghost", State.DEAD)),
}
