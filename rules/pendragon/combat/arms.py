"""What using a weapon does to the weapon, and to its user's Honor."""

from dice.core.d20 import Grade, Rolled
from rules.pendragon.combat.catalog import Weapon
from rules.pendragon.combat.clash import Clash
from rules.pendragon.combat.fighters import Declared, Terms

HONOR = "Honor"


def honor_cost(weapon: Weapon, terms: Terms, is_at_a_beast: bool = False) -> int:
    costs = {"": False, "in-battle": terms.is_battle, "outside-hunts": not is_at_a_beast}
    return int(costs[weapon.costs_honor])


def after_use(clash: Clash, mine: Declared, theirs: Declared, rolled: Rolled) -> None:
    weapon = mine.weapon
    if not weapon or mine.tactic.evades:
        return
    if mine.shoots:
        clash.note(mine.key, has_shot=True, reloading=weapon.reload)
        clash.change(mine.key, reloading=weapon.reload)
    cost = honor_cost(weapon, clash.terms, theirs.fighter.sheet.is_a_beast)
    if cost and mine.fighter.sheet.passions.get(HONOR):
        clash.note(mine.key, honor=cost)
        clash.say(mine.key, f"{{who}} loses {cost} Honor for using a {weapon.name.lower()}.", "")
    if rolled.grade != Grade.FUMBLE:
        return
    clash.say(mine.key, "{who} fumbles.")
    if not weapon.is_sword:
        shatter(clash, mine)
    elif not clash.fates[mine.key].dropped:
        clash.note(mine.key, dropped=weapon)
        clash.change(mine.key, dropped=(*mine.fighter.dropped, weapon.slug))
        clash.say(mine.key, f"{{who}} drops the {weapon.name.lower()}.")


def after_tie(clash: Clash, mine: Declared, theirs: Declared) -> None:
    if mine.weapon and theirs.weapon and theirs.weapon.is_sword and not mine.weapon.is_sword:
        shatter(clash, mine)


def shatter(clash: Clash, mine: Declared) -> None:
    weapon = mine.weapon
    if weapon and not weapon.is_natural and not clash.fates[mine.key].broken:
        clash.note(mine.key, broken=weapon)
        clash.say(mine.key, f"{{who}}’s {weapon.name.lower()} breaks.")
