"""What a change to the field means for the characters on it, and for siege equipment."""

from collections.abc import Sequence

from battles.models import Battle, BattleHit, BattleUnit
from battles.people import posts, roster
from battles.people.events import CadreLost
from battles.people.roster import Place, update
from battles.people.telling import tell
from battles.siege import stock
from campaigns import ledger
from campaigns.events import Harmed
from campaigns.models import ScenePart, Seat
from campaigns.models import State as SubjectState
from campaigns.services.log import record
from characters.ledger import Ledger
from characters.services.growth import qualities
from characters.services.play.harm_and_healing import suffer
from rules.sifrp.combat import damage_responses
from rules.sifrp.combat.damage_responses import Answer, Hit
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.warfare.field import Field, State
from rules.sifrp.warfare.happenings import Happening, Played
from rules.sifrp.warfare.people import cadres, casualties
from scenes.services import defeats


def follow(
    battle: Battle, before: Field, after: Field, happenings: Sequence[Happening], *, by: Seat
) -> Played | None:
    """Call it once the change is written. What it returns must be written and followed in turn."""
    _rely_on_the_attached(battle, before, after, happenings, by)
    hits = casualties.hits(before, after, happenings)
    gone = [
        key
        for key, each in before.units.items()
        if each.is_on_the_field and not after.units[key].is_on_the_field
    ]
    touched = {*gone, *(key for key, _ in hits)}
    if with_characters := [key for key in touched if before.units[key].has_character]:
        for combatant in roster.present(battle).filter(unit__in=with_characters):
            key = str(combatant.unit_id)
            for amount in (amount for unit, amount in hits if unit == key):
                _hurt(roster.place_of(combatant, battle, after.book), amount, by)
            if key in gone and combatant.unit:
                _part_from_unit(roster.place_of(combatant, battle, after.book), by)
    if destroyed := [key for key in gone if after.units[key].state == State.DESTROYED]:
        for unit in BattleUnit.objects.filter(pk__in=destroyed, cadre_of__isnull=False):
            _mourn(unit, after.book, by)
    return stock.follow(battle, before, after, [key for key, _ in hits], by=by)


def answers(place: Place, amount: int) -> list[tuple[Answer, int]]:
    """Each way to take the damage, with how much of it then gets through."""
    return damage_responses.offered(place.own, Hit("fight", amount, {}))


def take(place: Place, amount: int, by: Seat, *, injuries: int = 0, wound: bool = False) -> None:
    character = place.combatant.character
    met = damage_responses.answer(
        place.own, Hit("fight", amount, {}), softened=injuries, wound=wound
    )
    text = f"{character} is hit for {amount} damage with their unit, past armor."
    suffer(Ledger(character, by, place.book), met.taken, text)
    defeats.follow_sheet(character, by)
    if met.defeats:
        ledger.relies_on(character, "damage", "wounds", by=by)
        fall(place, by)


def fall(place: Place, by: Seat) -> None:
    """Someone who is retired or archived only leaves."""
    combatant = place.combatant
    leaves = combatant.character.state in (SubjectState.RETIRED, SubjectState.ARCHIVED)
    shows = place.leads or bool(combatant.unit and not combatant.unit.is_hidden)
    for waiting in combatant.hits.all():
        ledger.delete(waiting, by=by)
    update(combatant, by, unit=None, is_detaching=False, has_left=leaves)
    if place.battle.step in roster.PHASES:
        place.spend(0, is_done=True, by=by)
    if leaves:
        tell(combatant, "leaves the battle", by, shows=shows)
    else:
        tell(combatant, "falls in the battle", by, shows=shows, part=ScenePart.RESULT)
    posts.give_up(place, by)


def _rely_on_the_attached(
    battle: Battle, before: Field, after: Field, happenings: Sequence[Happening], by: Seat
) -> None:
    """They change their unit's Discipline and attacks, and share its hits."""
    named = {key for each in happenings for key in each.units}
    involved = [
        key
        for key, each in before.units.items()
        if each.has_character and (key in named or each != after.units[key])
    ]
    for combatant in roster.present(battle).filter(unit__in=involved) if involved else ():
        ledger.relies_on(combatant, "unit", by=by)


def _hurt(place: Place, amount: int, by: Seat) -> None:
    """Only a hit that would defeat them waits for a choice, and only if there is one to make."""
    combatant = place.combatant
    if place.is_down:
        return
    plain, *others = (answer for answer, _ in answers(place, amount))
    if combatant.hits.exists() or (plain.defeats and not all(each.defeats for each in others)):
        ledger.save(BattleHit(combatant=combatant, amount=amount), by=by)
        text = f"{combatant} is hit for {amount} damage, and must choose how to take it."
        record(by, Harmed(), text, subject=combatant.character)
    else:
        take(place, amount, by)


def _part_from_unit(place: Place, by: Seat) -> None:
    """They go with a unit that leaves the field, and outlive one that is Destroyed."""
    combatant = place.combatant
    unit = combatant.unit
    assert unit
    # Someone who has still to take a hit stays, so that they can.
    leaves = unit.state != State.DESTROYED and not combatant.hits.exists()
    update(combatant, by, unit=None, is_detaching=False, has_left=leaves)
    does = "leaves the field with" if leaves else "is no longer with"
    tell(combatant, does, by, unit=unit, shows=leaves and place.leads)
    if leaves:
        posts.give_up(place, by)


def _mourn(cadre: BattleUnit, book: Rulebook, by: Seat) -> None:
    """The benefit goes, and the Destiny Point invested in it does not come back."""
    assert cadre.cadre_of
    if held := cadres.benefit(cadre.cadre_of.sheet(book)):
        own = Ledger(cadre.cadre_of, by, book)
        qualities.lose(own, held)
        text = f"{own.character} loses the {held.quality}, and the Destiny Point invested in it."
        own.record(CadreLost(), text, for_player=False)
