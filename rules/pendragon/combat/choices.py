"""What a fighter may declare, and what they declare if nobody says."""

from campaigns.words import counted
from rules.pendragon.combat.catalog import Tactic, Weapon
from rules.pendragon.combat.fighters import Declared, Fighter
from rules.pendragon.combat.modifiers import skill_to_split

MOST_ON_FOOT, MOST_MOUNTED = 3, 2


def weapons_of(fighter: Fighter) -> list[Weapon]:
    """Each kind once, with those that a carried weapon serves as: a spear is a lance too."""
    carried, every = fighter.gear.weapons, fighter.book.weapons
    others = (every[each.serves_as] for each in carried if each.serves_as)
    found: dict[str, Weapon] = {}
    for each in (*carried, *others):
        found.setdefault(each.slug, each)
    return list(found.values())


def why_not_weapon(fighter: Fighter, weapon: Weapon) -> str:
    if weapon.slug in fighter.dropped:
        return f"{weapon} is on the ground. Pick it up first."
    if weapon.is_lance and not fighter.horse:
        return f"{weapon} needs a horse."
    if weapon.is_for_foot and fighter.horse:
        return f"{weapon} cannot be used on horseback."
    if weapon.reload and fighter.reloading:
        return f"{weapon} needs {counted(fighter.reloading, 'more round')} of reloading."
    return ""


def why_not_tactic(fighter: Fighter, weapon: Weapon | None, tactic: Tactic) -> str:
    if tactic.is_idle or tactic.evades:
        return ""
    if not weapon:
        return f"{tactic} needs a weapon."
    if tactic.charges and not (fighter.horse and weapon.is_lance):
        return f"{tactic} needs a horse and a lance."
    if weapon.is_missile and tactic.slug != "attack":
        return f"{tactic} needs a hand weapon."
    if tactic.strikes_last and fighter.is_down:
        return f"{tactic} is only for someone who is standing."
    return ""


def why_not(mine: Declared) -> str:
    """Anyone can be idle, even when unconscious, since anyone can be struck."""
    fighter, weapon, tactic = mine.fighter, mine.weapon, mine.tactic
    if tactic.is_idle or any(each.is_idle for each in mine.chosen):
        return ""
    if fighter.is_unconscious:
        return f"{fighter.name} is unconscious, and cannot fight until healed."
    if weapon and not tactic.evades and (why := why_not_weapon(fighter, weapon)):
        return why
    return why_not_tactic(fighter, weapon, tactic) or _why_not_split(mine)


def usual_weapon(fighter: Fighter) -> Weapon | None:
    """The most skilled hand weapon, or else a missile. A lance is kept for the charge."""
    usable = (each for each in weapons_of(fighter) if not why_not_weapon(fighter, each))

    def worth(weapon: Weapon) -> tuple[bool, bool, int, int]:
        skill = fighter.skill_with(weapon).value
        return skill > 0, not (weapon.is_missile or weapon.is_lance), skill, weapon.dice

    return max(usable, key=worth, default=None)


def _why_not_split(mine: Declared) -> str:
    count = len(mine.foes)
    if count > 1 and mine.shoots:
        return "A missile has one target."
    if count > MOST_ON_FOOT:
        return f"Nobody can fight more than {MOST_ON_FOOT} foes at once."
    if not mine.shares:
        return ""
    skill = skill_to_split(mine.fighter, mine.stat)
    if len(mine.shares) != count or min(mine.shares) < 0 or sum(mine.shares) != skill:
        return f"Give each foe a share of {mine.stat.name}. The shares must total {skill}."
    return ""
