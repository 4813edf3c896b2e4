"""Taking damage and Influence, and what can be taken instead."""

from math import ceil

from campaigns.problems import Problem, Refusal
from campaigns.words import counted
from rules.sifrp.character.derived import Derived
from rules.sifrp.character.sheet import Sheet

STOPPED_BY = {"injuries": "damage", "frustration": "Influence"}


def limit_of(sheet: Sheet, condition: str) -> int:
    """The most that can be had. For wounds that many is death; for frustration, defeat."""
    rank = sheet.rank(sheet.book.conditions[condition].limit)
    return rank + 1 if condition == "frustration" else rank


def room_for(sheet: Sheet, condition: str) -> int:
    return max(limit_of(sheet, condition) - sheet.conditions.get(condition, 0), 0)


def past_limits(sheet: Sheet) -> list[Problem]:
    return [
        Problem(
            "harm", f"{entry}: {had} is more than the limit of {most}.", slug, excess=had - most
        )
        for slug, entry in sheet.book.conditions.items()
        if (had := sheet.conditions.get(slug, 0)) > (most := limit_of(sheet, slug))
    ]


def check_room(sheet: Sheet, condition: str, more: int) -> None:
    if more > room_for(sheet, condition):
        entry = sheet.book.conditions[condition]
        ability = sheet.book.abilities[entry.limit]
        most, rank = limit_of(sheet, condition), sheet.rank(ability.slug)
        instead = " Take a wound instead." if condition == "injuries" else ""
        raise Refusal(f"{entry}: the limit is {most}, with {ability} {rank}.{instead}")


def take_hit(
    own: Derived, damage: int, *, injuries: int = 0, wound: bool = False
) -> dict[str, int]:
    """`damage` is what got past armor. Each injury stops Endurance of it; a wound stops it all."""
    sheet = own.sheet
    if wound:
        if injuries:
            raise Refusal("A wound stops all the damage. Choose a wound or injuries, not both.")
        check_room(sheet, "wounds", 1)
        return {"wounds": 1}
    left = _soften(sheet, damage, "injuries", injuries)
    return {"injuries": injuries, "damage": min(left, max(own.health.value - sheet.damage, 0))}


def take_influence(own: Derived, influence: int, *, frustration: int = 0) -> dict[str, int]:
    left = _soften(own.sheet, influence, "frustration", frustration)
    composure = max(own.composure.value - own.sheet.influence, 0)
    return {"frustration": frustration, "influence": min(left, composure)}


def _soften(sheet: Sheet, amount: int, condition: str, count: int) -> int:
    check_room(sheet, condition, count)
    each = sheet.rank(sheet.book.conditions[condition].limit)
    if count and (count - 1) * each >= amount:
        entry, what = sheet.book.conditions[condition], STOPPED_BY[condition]
        needed = counted(ceil(amount / each), entry.one, entry.name.lower())
        raise Refusal(f"Take at most {needed}: that stops all {amount} {what}.")
    return max(amount - count * each, 0)


def softenings(sheet: Sheet, amount: int, condition: str) -> list[tuple[int, int]]:
    """Each number of injuries or of frustration that is worth taking, with what is then left."""
    each = sheet.rank(sheet.book.conditions[condition].limit)
    most = min(ceil(amount / each), room_for(sheet, condition))
    return [(count, _soften(sheet, amount, condition, count)) for count in range(1, most + 1)]


def is_dead(sheet: Sheet) -> bool:
    """Until Destiny is burned, or the Narrator removes a wound."""
    return not room_for(sheet, "wounds")


def why_dead(sheet: Sheet) -> str:
    """Empty for the living."""
    if not is_dead(sheet):
        return ""
    if sheet.beast:
        return f"{sheet.name} is dead, with as many wounds as Endurance."
    return (
        f"{sheet.name} is dead, with as many wounds as Endurance. "
        "Burn Destiny to cheat death, or ask the Narrator to remove a wound."
    )


def is_defeated(own: Derived, scene: str) -> bool:
    sheet = own.sheet
    if scene == "fight":
        return sheet.damage >= own.health.value
    return sheet.influence >= own.composure.value or not room_for(sheet, "frustration")


def health_warnings(own: Derived) -> list[str]:
    name, found = own.sheet.name, []
    if is_dead(own.sheet):
        found.append(f"{name} is dead, with as many wounds as Endurance.")
    elif is_defeated(own, "fight"):
        found.append(f"{name} is defeated. The winner chooses what happens next.")
    if is_defeated(own, "intrigue"):
        found.append(f"{name} has lost the intrigue.")
    return found
