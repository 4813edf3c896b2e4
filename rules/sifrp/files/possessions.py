"""What a character file says is owned."""

from collections import Counter
from collections.abc import Iterable

from rules.files.documents import Unreadable
from rules.files.reader import Reader
from rules.sifrp.catalog.goods import Armor, Weapon
from rules.sifrp.character.sheet import Place, Possession
from rules.sifrp.combat.damaged_gear import damaged
from rules.sifrp.combat.weapons_and_armor import HANDS
from rules.sifrp.files import horses
from rules.sifrp.files.horses import Thing
from rules.sifrp.files.play_state import goods
from rules.sifrp.rulebook import Rulebook

MOST_ALIKE = 200


def owned(
    reader: Reader, book: Rulebook, listed: Iterable[Thing], arms: Iterable[Possession]
) -> list[Thing]:
    """`possessions` as listed, and whatever else `armor` and `weapons` name."""
    things, entry_map = [dict(each) for each in listed], goods(book)
    for thing in things:
        is_settled = thing.pop("is_loot", False) or "good" in thing
        if not is_settled and (
            good := reader.entry(thing["name"], "weapon, armor or gear", entry_map)
        ):
            thing |= {"good": good.slug, "name": good.name}
        good = book.goods.get(thing.get("good", ""))
        if isinstance(good, Weapon | Armor) and thing.get("quantity", 1) > MOST_ALIKE:
            raise Unreadable(f"A sheet lists at most {MOST_ALIKE} of {thing['name']}.")
        if not isinstance(good, Weapon | Armor) and thing.pop("dents", 0):
            reader.left_out(f'{thing["name"]} has "dents", which are for weapons and armor.')
        if not isinstance(good, Weapon) and thing.pop("notches", 0):
            reader.left_out(f'{thing["name"]} has "notches", which are for weapons.')
    horses.settle(reader, book, things, lambda thing: possession(thing, book))
    have = Counter(each.get("good") for each in things if not each.get("is_barding"))
    for each in arms:
        assert each.good
        have[each.good.key] -= 1
        if have[each.good.key] < 0:
            things.append({"name": each.name, "good": each.good.key})
        if each.place == Place.READY:
            alike = (thing for thing in things if thing.get("good") == each.good.key)
            _put_on([thing for thing in alike if not thing.get("is_barding")])
    _put_away(reader, book, things)
    return things


def possession(thing: Thing, book: Rulebook, place: int = 0) -> Possession:
    """`place` is its own in the list, by which barding names the horse that wears it."""
    kind, _, slug = thing.get("good", "").partition("/")
    listed = getattr(book, kind)[slug] if kind else None
    good = damaged(listed, thing.get("dents", 0), thing.get("notches", 0))
    barding = good if thing.get("is_barding") and isinstance(good, Armor) else None
    return Possession(
        thing["name"],
        None if barding else good,
        thing.get("make", "common"),
        Place(thing.get("place", Place.CARRIED)),
        thing.get("quantity", 1),
        str(place),
        damage=thing.get("damage", 0),
        injuries=thing.get("injuries", 0),
        wounds=thing.get("wounds", 0),
        barding=barding,
        worn_by=str(thing.get("worn_by", "")),
    )


def _put_on(suits: list[Thing]) -> None:
    """One of these alike is the `armor`."""
    if any(each.get("place") == Place.READY for each in suits):
        return
    if not (unplaced := [each for each in suits if "place" not in each]):
        name = suits[0]["name"]
        raise Unreadable(f'{name} is worn as "armor", but put away in "possessions". Keep one.')
    unplaced[0]["place"] = Place.READY.value


def _put_away(reader: Reader, book: Rulebook, things: list[Thing]) -> None:
    """One suit is worn, and two hands hold weapons."""
    room = Counter({Armor.kind: 1, Weapon.kind: HANDS})
    for thing in things:
        if thing.get("place") == Place.READY and not possession(thing, book).is_horse:
            kind = thing.get("good", "").partition("/")[0]
            room[kind] -= 1
            if room[kind] < 0:
                thing["place"] = (Place.STORED if kind == Armor.kind else Place.CARRIED).value
                reader.remarks.append(f"{thing['name']} is put away: too much is worn or held.")
