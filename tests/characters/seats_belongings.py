from tests.seats import ITS_PLAYER, NARRATOR, action, page, the

KNIGHT = the("knight")
COIN = {"gd": 0, "ss": 1, "cp": 1}


def sword(stage):
    return stage.knight.items.get(entry="sifrp/weapons/longsword")


def refreshed(stage):
    """There is nothing to refresh until a point is spent."""
    stage.knight.refresh_from_db()
    stage.knight.destiny_spent = 1
    stage.knight.save()
    return ""


URLS = {
    "character-gear": page(ITS_PLAYER, KNIGHT, making=""),
    "gear-buy": action(
        ITS_PLAYER,
        KNIGHT,
        set="gear/maesters-kit=common",
        quantity=1,
        factor=1,
        making="",
        **{"price-gear/maesters-kit": 50},
    ),
    "gear-part-with": action(ITS_PLAYER, KNIGHT, row=sword, quantity=1, way="sell-at", **COIN),
    "gear-rename": action(
        ITS_PLAYER,
        KNIGHT,
        row=sword,
        name="Ice",
        was=lambda stage: sword(stage).given_name or "Longsword",
    ),
    "gear-pay": action(ITS_PLAYER, KNIGHT, way="out", reason="A toll.", **COIN),
    "gear-loot": action(
        ITS_PLAYER, KNIGHT, name="Fang", good="weapons/dirk", make="poor", quantity=1, reason=""
    ),
    "character-ledger": page(ITS_PLAYER, KNIGHT, only="coin", event=""),
    "party-award": action(
        NARRATOR, characters=KNIGHT, whole_party="", xp=1, glory=1, reason="A hunt.", **COIN
    ),
    "party-refresh-destiny": action(NARRATOR, unread=refreshed),
}
