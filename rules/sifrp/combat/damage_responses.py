"""The ways to take damage or Influence in a scene, and what each would leave of its target."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from rules.sifrp.character.derived import Derived
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.combat import harm

DEATH = "death"


@dataclass(frozen=True)
class Hit:
    scene: str
    amount: int  # Of damage or Influence, after armor or disposition.
    inflicted: Mapping[str, int]  # Besides: injuries, wounds, death and states.
    is_vicious: bool = False
    is_sporting: bool = False  # What would kill only defeats, unless the target chooses the wound.


@dataclass(frozen=True)
class Answer:
    softened: int  # Injuries, or frustration.
    wound: bool
    taken: Mapping[str, int]
    left: int  # Of Health, or Composure.
    defeats: bool
    is_fatal: bool


def answer(own: Derived, hit: Hit, *, softened: int = 0, wound: bool = False) -> Answer:
    if hit.scene == "fight":
        taken = harm.take_hit(own, hit.amount, injuries=softened, wound=wound)
        taken = _with_inflicted(own.sheet, taken, hit.inflicted)
        room = harm.room_for(own.sheet, "wounds")
        if is_spared := hit.is_sporting and not wound and 0 < room == taken["wounds"]:
            taken["wounds"] -= 1
        if is_spared or DEATH in hit.inflicted:
            taken["damage"] = max(own.health.value - own.sheet.damage, 0)
        after = _after(own.sheet, taken)
        left = after.health.value - after.sheet.damage
        is_slain = (DEATH in hit.inflicted and not hit.is_sporting) or harm.is_dead(after.sheet)
    else:
        taken = harm.take_influence(own, hit.amount, frustration=softened)
        after = _after(own.sheet, taken)
        left, is_slain = after.composure.value - after.sheet.influence, False
    defeats = is_slain or harm.is_defeated(after, hit.scene)
    is_fatal = is_slain or (defeats and hit.is_vicious and not hit.is_sporting)
    return Answer(softened, wound, taken, left, defeats, is_fatal)


def offered(own: Derived, hit: Hit) -> list[tuple[Answer, int]]:
    """Each that is worth giving, with how much of the blow then gets through."""
    is_fight = hit.scene == "fight"
    softenings = harm.softenings(own.sheet, hit.amount, "injuries" if is_fight else "frustration")
    found = [(answer(own, hit, softened=n), rest) for n, rest in [(0, hit.amount), *softenings]]
    if is_fight and hit.amount and harm.room_for(own.sheet, "wounds"):
        found.append((answer(own, hit, wound=True), 0))
    return found


def _with_inflicted(
    sheet: Sheet, taken: dict[str, int], inflicted: Mapping[str, int]
) -> dict[str, int]:
    """Adds harm that cannot be refused. An injury with no room left is a wound."""
    injuries = taken.get("injuries", 0) + inflicted.get("injuries", 0)
    borne = min(injuries, harm.room_for(sheet, "injuries"))
    wounds = taken.get("wounds", 0) + inflicted.get("wounds", 0) + injuries - borne
    return taken | {"injuries": borne, "wounds": min(wounds, harm.room_for(sheet, "wounds"))}


def _after(sheet: Sheet, taken: Mapping[str, int]) -> Derived:
    conditions = {
        slug: sheet.conditions.get(slug, 0) + taken.get(slug, 0) for slug in sheet.book.conditions
    }
    damage = sheet.damage + taken.get("damage", 0)
    influence = sheet.influence + taken.get("influence", 0)
    return Derived(replace(sheet, conditions=conditions, damage=damage, influence=influence))
