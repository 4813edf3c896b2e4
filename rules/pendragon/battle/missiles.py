"""The enemy's volley before the first charge."""

from dice.core.source import Dice
from rules.pendragon import harm
from rules.pendragon.battle.foes import FOE, IN_BATTLE
from rules.pendragon.catalog import Foe, Horse
from rules.pendragon.combat import hits
from rules.pendragon.combat.catalog import Weapon
from rules.pendragon.combat.clash import Clash
from rules.pendragon.combat.fighters import Declared, Fighter
from rules.pendragon.combat.modifiers import d20_of
from rules.pendragon.combat.outcomes import Exchange
from rules.pendragon.foes import fighter_of
from rules.pendragon.rulebook import Rulebook


def missile_of(foe: Foe, book: Rulebook) -> Weapon | None:
    return next((book.weapons[each] for each in foe.weapons if book.weapons[each].is_missile), None)


def shoot(foe: Foe, knight: Fighter, horse: Horse | None, dice: Dice) -> Exchange:
    """`horse` is the type that the knight rides. An odd d20 that succeeds hits it."""
    book, weapon = knight.book, missile_of(foe, knight.book)
    assert weapon
    attack = book.tactics["attack"]
    shot = Declared(fighter_of(foe, book, FOE), weapon, attack, (knight.key,))
    target = Declared(knight, None, book.tactics["busy"])
    clash = Clash((shot.fighter, knight), dice, IN_BATTLE)
    rolled = clash.roll(FOE, d20_of(shot, target), shot.stat.key)
    if not rolled.succeeds:
        clash.say(FOE, "{who} shoots at {foe}, and misses.", foe=knight.key)
        return clash.finish()
    damage = clash.throw(FOE, "Damage", *hits.damage_of(shot, target))
    if hits.is_doubled(attack, rolled):
        damage = hits.doubled(weapon, damage)
    if horse and rolled.face % 2:
        clash.say(FOE, f"{{who}} shoots {{foe}}’s horse for {damage}.", foe=knight.key)
        _hit_the_horse(clash, knight.key, horse, damage)
    else:
        clash.say(FOE, f"{{who}} shoots {{foe}} for {damage}.", foe=knight.key)
        clash.knock(knight.key, damage)
        clash.strike(knight.key, damage, weapon.name)
    return clash.finish()


def _hit_the_horse(clash: Clash, rider: str, horse: Horse, damage: int) -> None:
    """A sheet keeps no wounds for a horse, so only a Major Wound changes anything."""
    wound = harm.wound_from(damage, horse.armor)
    if wound >= horse.attributes["con"]:
        clash.say(rider, f"The horse takes a Major Wound of {wound}, and falls.")
        clash.fall(rider)
    else:
        taken = f"takes a wound of {wound}, and goes on" if wound else "is not wounded"
        clash.say(rider, f"The horse {taken}.")
