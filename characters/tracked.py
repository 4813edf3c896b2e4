"""This app's rows in the ledger."""

from operator import attrgetter
from uuid import UUID

from django.db.models import Q

from campaigns.ledger import track
from campaigns.ledger.values import ChildNumbers, Entries, Number, columns
from campaigns.models import ChangeType, Visibility
from characters.models import BoughtOff, Character, HeldQuality, Item, SheetAdjustment
from houses.models import House
from rules.sifrp.economy.money import coins

COUNTS = (
    *("xp", "glory", "intrigue_dice"),
    *("destiny", "destiny_reserved", "destiny_spent", "destiny_burned"),
    *("damage", "influence", "injuries", "wounds", "fatigue", "frustration"),
)
OWNER = attrgetter("character_id")


def _advance(character: Character, key: str, value: int) -> None:
    character.set_rank(key, value, in_play=True)


def _is_of_a_known_house(character: UUID, links: list[str]) -> bool:
    """The one that they are in, or one that the change moves them from or to."""
    houses = House.objects.filter(Q(members=character) | Q(pk__in=links))
    return houses.exclude(visibility=Visibility.HIDDEN).exists()


track(
    "character",
    Character,
    {
        **{name: Number(name) for name in COUNTS},
        "coin": Number("coin", written=coins),
        "rank": ChildNumbers(Character.rank, _advance),
        "situation": Entries("states"),  # The catalog's word: `state` is any subject's.
        "use": Entries("used", type=ChangeType.USE),
        "wait": Entries("harmed_on", type=ChangeType.WAIT),
        # As a number, since pinning is not logged and so must not hold up an undo.
        "goal": ChildNumbers(Character.goal_place, Character.set_goal_place),
        **columns("house_id", "birth_house_id", "is_head", "is_steward", "serves_id"),
        **columns("aged_to", "age_declined"),
    },
    subject=attrgetter("pk"),
    ignored=(
        *("beast", "age", "sex", "archetype", "concept", "description", "notes"),
        *("was_brought_in", "was_reopened", "destiny_paid", "born_in_draft"),
    ),
    known=("house", "is_head", "is_steward"),
    private=("age_declined",),
    known_if=_is_of_a_known_house,
)
track(
    "quality",
    HeldQuality,
    columns("character_id", "entry_id", "choice", "chosen_id", "origin")
    | columns("given_name", "penalties_removed", "taken_at"),
    subject=OWNER,
)
track(
    "bought-off",
    BoughtOff,
    columns("character_id", "entry_id", "choice", "chosen_id"),
    subject=OWNER,
)
track(
    "item",
    Item,
    columns("character_id", "entry_id", "given_name", "make", "place", "price")
    | columns("origin", "is_given", "granted_by_id", "gained_at")
    | columns("is_cohort", "is_barding", "worn_by_id")
    | {"wait": Entries("harmed_on", type=ChangeType.WAIT)}
    | {"quantity": Number("quantity", least=1)}
    | {name: Number(name) for name in ("dents", "notches", "damage", "injuries", "wounds")},
    subject=OWNER,
)
track(
    "adjustment",
    SheetAdjustment,
    columns("character_id", "number", "amount", "reason", "made_at"),
    subject=OWNER,
)
