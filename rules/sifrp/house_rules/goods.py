"""The forms for weapons, armor and gear."""

from rules.sifrp.catalog.goods import Attack, Good
from rules.sifrp.economy.money import COINS, STAG
from rules.sifrp.house_rules.boxes import MOST_ROWS, Grouped, Part, names, numbered
from rules.sifrp.house_rules.rows import Data, EditedEntry, RowKind
from rules.sifrp.rulebook import Rulebook

COIN_NAMES = {"ss": "Silver stags", "cp": "Copper pennies", "gd": "Gold dragons"}
HIGHEST_PRICE = 100_000


def price(part: Part, edited: EditedEntry) -> Data:
    least = part.maybe_number("price", "Price, if it has one", 0, HIGHEST_PRICE)
    coin = part.pick("coin", "Coin", COIN_NAMES)
    most = part.maybe_number("price_to", "Highest price, if it varies", 1, HIGHEST_PRICE)
    if most is not None and (least is None or most <= least):
        part.reject("price_to", "The highest price must be above the price.")
    ends = {"price": least, "price_to": most}
    found: Data = {key: None if end is None else end * COINS[coin] for key, end in ends.items()}
    rolls = (roll for each in edited.book.qualities.values() for roll in each.rolls)
    staked = next((roll for roll in rolls if roll.stake == edited.slug), None)
    if staked and not (least and most and coin != "cp"):
        part.reject(
            "price",
            f"The roll “{staked}” uses this price. Give a price and a highest price, in stags.",
        )
    return found | {"rare": part.checkbox("rare", "Rare")}


def show_price(good: Good) -> dict[str, str]:
    ends = {key: end for key in ("price", "price_to") if (end := getattr(good, key)) is not None}
    coin = "cp" if any(end % STAG for end in ends.values()) else "ss"
    if ends and max(ends.values()) > HIGHEST_PRICE * STAG:
        coin = "gd"
    return {"coin": coin} | {key: str(end // COINS[coin]) for key, end in ends.items()}


def armor(part: Part, edited: EditedEntry, base: Data) -> Data:
    return price(part, edited) | {
        "rating": part.number("rating", "Armor Rating", 0, 20, 1),
        "penalty": part.number("penalty", "Armor Penalty", -10, 0),
        "bulk": part.number("bulk", "Bulk", 0, 10),
        "is_clothing": part.checkbox("is_clothing", "Clothing: not sold as barding", rare=True),
    }


def gear(part: Part, edited: EditedEntry, base: Data) -> Data:
    shop_sections = {each.group: each.group for each in edited.book.gear.values()}
    found = price(part, edited) | {"group": part.pick("group", "Market section", shop_sections)}
    horses = names(each for each in edited.book.beasts.values() if each.is_horse)
    if not base.get("rides_as"):  # Someone may be riding it, so a mount stays one.
        horses = {"": "Cannot be ridden"} | horses
    return found | {"rides_as": part.pick("rides_as", "Ridden, it has the numbers of", horses)}


def weapon(part: Part, edited: EditedEntry, base: Data) -> Data:
    return {} if base.get("innate") else price(part, edited)


def _specialties(book: Rulebook) -> Grouped:
    return {
        book.abilities[slug].name: names(book.specialties_of[slug])
        for slug in ("fighting", "marksmanship")
    }


def _attack(part: Part, specialty: str, edited: EditedEntry) -> Data:
    book = edited.book
    ranks = {"athletics": "Athletics"} | names(book.abilities.values()) | {"": "No damage"}
    row: Data = {
        "specialty": specialty,
        "damage": part.pick("damage", "Damage", ranks),
        "plus": part.number("plus", "Added to damage", -5, 10),
        "training": part.number("training", "Training, in bonus dice", 0, 5),
        "reach": part.number("reach", "Reach, in yards", 0, 10, 1),
        "traits": {},
    }
    last = max((at for at in range(MOST_ROWS) if part.answer(f"trait{at}")), default=-1)
    for at in range(min(last + 2, MOST_ROWS)):
        if slug := part.pick(f"trait{at}", "Quality", {"": "—"} | names(book.traits.values())):
            trait, key = book.traits[slug], f"level-{slug}"
            if slug in row["traits"]:
                part.reject(f"trait{at}", f"{trait} is listed twice.")
            elif isinstance(trait.levels, tuple):
                levels = {str(level): name for level, name in enumerate(trait.levels)}
                row["traits"][slug] = int(part.pick(key, trait.name, levels))
            else:
                row["traits"][slug] = part.number(key, trait.name, 0, 10, 1) if trait.levels else 1
    return row


def _show_attack(row: Data) -> list[dict[str, str]]:
    attack = Attack.model_validate(row)
    answers = {key: str(getattr(attack, key)) for key in ("damage", "plus", "training", "reach")}
    levels = {f"level-{slug}": str(level) for slug, level in attack.traits.items()}
    return [{"is": attack.specialty, **answers, **levels, **numbered("trait", attack.traits)}]


# The second is the weapon thrown.
ATTACKS = RowKind(
    "attacks",
    "Attacks",
    "Add an attack…",
    _specialties,
    _attack,
    _show_attack,
    2,
    if_empty="A weapon needs an attack.",
)
