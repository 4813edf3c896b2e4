from tests.characters.horse_helpers import barding_for, horse_for
from tests.seats import ITS_PLAYER, SEATED, action, page, the

KNIGHT = the("knight")


def horse(stage):
    owned = stage.knight.items.filter(entry="sifrp/gear/destrier").first()
    return owned or horse_for(stage.knight, injuries=1)


def barding(stage):
    return stage.knight.items.filter(is_barding=True).first() or barding_for(horse(stage))


def affordable(stage):
    type(stage.knight).objects.filter(pk=stage.knight.pk).update(coin=1_000_000)
    return "padded"


def benefit(stage):
    held = {"entry_id": "sifrp/qualities/animal-cohort", "choice": "Wolf"}
    return stage.knight.qualities.get_or_create(**held)[0]


URLS = {
    "horse": page(SEATED, KNIGHT, horse),
    "character-mount": action(ITS_PLAYER, KNIGHT, horse=horse),
    "horse-hit": action(ITS_PLAYER, KNIGHT, horse, amount=6, injuries=1, less_armor="on", wound=""),
    "horse-track": action(ITS_PLAYER, KNIGHT, horse, set="damage=2"),
    "horse-barding": action(ITS_PLAYER, KNIGHT, horse, barding=barding),
    "horse-buy-barding": action(ITS_PLAYER, KNIGHT, horse, armor=affordable, times=2, is_free=""),
    "horse-recover": action(
        ITS_PLAYER, KNIGHT, horse, recovery="recover-injuries", difficulty=9, healer=KNIGHT
    ),
    "character-animal": action(ITS_PLAYER, KNIGHT, row=benefit, animal=""),
}
