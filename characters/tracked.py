"""This app's rows in the ledger."""

from operator import attrgetter

from campaigns.ledger import track
from campaigns.ledger.values import Entries, Members, Number, columns
from campaigns.models import ChangeType
from characters.models import Character, Item
from rules.sifrp.economy.money import coins

COUNTS = (
    *("xp", "glory", "intrigue_dice"),
    *("destiny", "destiny_reserved", "destiny_spent", "destiny_burned"),
    *("damage", "influence", "injuries", "wounds", "fatigue", "frustration"),
)

track(
    "character",
    Character,
    {
        **{name: Number(name) for name in COUNTS},
        "coin": Number("coin", written=coins),
        "state-of": Members("states"),
        "use": Entries("used", type=ChangeType.USE),
        "wait": Entries("harmed_on", type=ChangeType.WAIT),
        **columns("house_id", "is_head", "is_steward"),
    },
    subject=attrgetter("pk"),
)
track(
    "item",
    Item,
    columns("character_id", "good", "name", "make", "place", "dents", "notches", "price")
    | columns("origin", "is_given", "granted_by_id", "gained_at")
    | {"quantity": Number("quantity", least=1)},
    subject=attrgetter("character_id"),
)
