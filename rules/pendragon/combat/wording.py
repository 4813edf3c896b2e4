"""The numbers of weapons, armor, tactics and combat modifiers, in words."""

from campaigns.words import counted
from rules.pendragon.combat.catalog import Armor, CombatModifier, Tactic, Weapon
from rules.pendragon.rulebook import Rulebook

SHIELDS = {"": "", "rolled": "A shield stops only 1d6.", "ignored": "It ignores shields."}
HONOR = {
    "": "",
    "in-battle": "Each shot in a battle costs 1 Honor.",
    "outside-hunts": "Each shot costs 1 Honor, except at a beast.",
}


def sentences(entry: Weapon | Armor | Tactic | CombatModifier, book: Rulebook) -> list[str]:
    """Some are empty."""
    match entry:
        case Weapon():
            return _of_a_weapon(entry, book)
        case Armor():
            return [f"Stops {entry.points} damage.", f"DEX {entry.dex:+}." if entry.dex else ""]
        case Tactic():
            bonus = f"{entry.feint:+} to your roll, or {2 * entry.feint:+} on a critical"
            return [
                f"If the foe wears none, it gives {bonus}." if entry.feint else "",
                "If it fails, you deal no damage." if entry.failure_forfeits else "",
                "If you lose, you are hit." if entry.evades and entry.loss_is_a_hit else "",
                *_of_modifiers(entry),
            ]
    return [*_of_modifiers(entry), "Foes strike unopposed." if entry.is_idle else ""]


def _of_modifiers(entry: Tactic | CombatModifier) -> list[str]:
    return [
        f"Your roll has {entry.own:+}." if entry.own else "",
        f"The foe’s roll has {entry.foes:+}." if entry.foes else "",
    ]


def _of_a_weapon(weapon: Weapon, book: Rulebook) -> list[str]:
    if weapon.own_dice:
        bonus = f"{weapon.own_bonus:+}" if weapon.own_bonus else ""
        damage = f"Always {weapon.own_dice}d6{bonus} damage."
    else:
        damage = "" if weapon.dice or weapon.is_lance else "Normal damage."
    against = "a shield" if weapon.good_against == "shield" else weapon.good_against
    said = {
        damage: True,
        f"{weapon.dice:+}d6 damage.": weapon.dice,
        f"A win deals {weapon.blows} blows.": weapon.blows > 1,
        "Used on horseback. In a charge it deals the horse’s damage.": weapon.is_lance,
        f"+1d6 against {against}.": against,
        SHIELDS[weapon.shield]: True,
        f"{weapon.against_riders:+} against riders.": weapon.against_riders,
        "A lance charge has no bonus against it.": weapon.stops_charge,
        "A natural 1 hits the user.": weapon.hits_user,
        "It breaks other weapons on a tie, and a fumble only drops it.": weapon.is_sword,
        "Two-handed: no shield.": weapon.is_two_handed,
        "Only on foot.": weapon.is_for_foot,
        "A missile.": weapon.is_missile,
        f"Range {weapon.yards} yards.": weapon.yards,
        f"Reloading takes {counted(weapon.reload, 'round')}.": weapon.reload,
        HONOR[weapon.costs_honor]: True,
    }
    other = book.weapons.get(weapon.serves_as)
    serves = f"It also serves as a {other.name.lower()}." if other else ""
    return [*(text for text, holds in said.items() if holds), serves]
