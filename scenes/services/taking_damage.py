"""How a blow's target answers it, and how a fumble is suffered."""

from campaigns.actions import one_action
from campaigns.ledger import save
from campaigns.models import Event, ScenePart, Seat
from campaigns.problems import Refusal
from characters.events.gear import GearChanged
from characters.events.play import DestinyUsed
from characters.ledger import Ledger
from characters.services.gear import items
from characters.services.horses import harm as horse_harm
from characters.services.horses.riding import unhorse
from characters.services.play import spending_destiny
from characters.services.play.harm_and_healing import say_softened, suffer
from dice.core.source import Dice, fair
from rules.sifrp.character import horses
from rules.sifrp.character.derived import Derived
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.combat import criticals, damage_responses, damaged_gear
from rules.sifrp.combat.riding import UNHORSED
from rules.sifrp.combat.weapons_and_armor import weapon_of
from rules.store import rulebook
from scenes.models import Blow, Participant
from scenes.services import defeats, holds, riding, states
from scenes.services.common import announce, derived, locked, update


@one_action()
def answer(blow: Blow, *, softened: int = 0, wound: bool = False, by: Seat) -> None:
    """`softened` is the injuries, or the frustration, taken in its place."""
    target = _answering(blow, by)
    if blow.kind == Blow.Kind.FUMBLE:
        raise Refusal("Accept the fumble, or spend Destiny to reduce it.")
    if wound and blow.kind != Blow.Kind.DAMAGE:
        raise Refusal("A wound can be taken only in place of damage.")
    if blow.kind == Blow.Kind.MISHAP:
        if not _harm_weapon(blow, blow.mishap, by):
            announce(f"{target} no longer has that weapon.", by)
        return
    ledger = Ledger.in_play(target.character, by)
    if blow.horse:
        _answer_for_horse(blow, target, ledger, softened=softened, wound=wound)
        return
    own = derived(target, by)
    met = damage_responses.answer(own, blow.hit, softened=softened, wound=wound)
    origin = "a fumble" if blow.source == target else blow.source
    what = f"{blow.amount} {blow.kind}" if blow.amount else f"no {blow.kind}"
    text = f"{target} takes {what} from {origin}.{_what_stops(own, blow, met)}"
    dents = blow.inflicted.get(damaged_gear.DENTED)
    if dents and own.sheet.beast and (benefit := target.character.serves):
        _shatter_barding(blow, Ledger.of(benefit.character, by), own.sheet)
    elif dents:
        text = f"{text} {items.shatter(ledger, dents, own.sheet)}".strip()
    if UNHORSED in blow.inflicted:
        text = f"{blow.source} pulls {target} down. {unhorse(ledger)}".strip()
    suffer(ledger, met.taken, text, follows=blow.roll)
    if UNHORSED in blow.inflicted:
        riding.tell_of_change(target, own.sheet.is_mounted, by)
    _harm_weapon(blow, blow.mishap, by)
    falls = met.defeats and not target.is_out
    _inflict(blow, target, is_out=falls or target.is_out, by=by)
    if falls:
        defeats.defeat(target, blow, is_fatal=met.is_fatal, by=by)
    elif not target.character.is_open and not target.is_out:
        announce(f"{target} is still in the {target.scene.kind}.", by, ScenePart.TURN)


def _what_stops(own: Derived, blow: Blow, met: damage_responses.Answer) -> str:
    if met.wound:
        return " Taking a wound stops all of it."
    condition = "injuries" if blow.kind == Blow.Kind.DAMAGE else "frustration"
    return say_softened(own, condition, met.softened, blow.amount)


def _answer_for_horse(
    blow: Blow, rider: Participant, ledger: Ledger, *, softened: int, wound: bool
) -> None:
    """States and holds are for fighters, so a horse takes only the harm."""
    by, sheet = ledger.by, ledger.character.sheet(ledger.book)
    if not (horse := horses.find(sheet, blow.horse)) or horse.thing.is_out_of_play:
        announce(f"{rider} no longer has that horse.", by)
        return
    own = Derived(horse.sheet)
    met = damage_responses.answer(own, blow.hit, softened=softened, wound=wound)
    text = f"{horse.sheet.name} takes {blow.amount or 'no'} damage from {blow.source}."
    text += _what_stops(own, blow, met)
    _shatter_barding(blow, ledger, horse.sheet)
    horse_harm.suffer(ledger, horse, met.taken, text, blow.roll, is_fatal=met.is_fatal)
    _harm_weapon(blow, blow.mishap, by)
    if met.defeats:
        fate = "kills" if met.is_fatal else "brings down"
        announce(f"{blow.source} {fate} {rider}’s horse.", by, ScenePart.RESULT)
    riding.follow_animals(rider.character, by)
    riding.tell_of_change(rider, sheet.is_mounted, by)


def _shatter_barding(blow: Blow, owner: Ledger, horse: Sheet) -> None:
    """It is the rider's possession, even on a horse that has its own sheet."""
    dents = blow.inflicted.get(damaged_gear.DENTED)
    if dents and (dented := items.shatter(owner, dents, horse)):
        owner.record(GearChanged(), dented, for_player=False, follows=blow.roll)


@one_action()
def suffer_fumble(blow: Blow, *, with_destiny: bool, by: Seat, dice: Dice = fair) -> None:
    """A spent point of Destiny moves it one row up the table."""
    roller, book = _answering(blow, by), rulebook(by.campaign)
    if blow.kind != Blow.Kind.FUMBLE:
        raise Refusal("That is not a fumble.")
    critical_or_fumble = criticals.fumble(book, blow.amount, "")
    if with_destiny:
        ledger = Ledger.in_play(roller.character, by)
        is_moved, line = spending_destiny.use_point(ledger, "spend", derived(roller, by), dice)
        text = f"{roller} spends Destiny to reduce a fumble. {line}".strip()
        ledger.record(DestinyUsed(holds=is_moved), text, follows=blow.roll)
        if is_moved:
            critical_or_fumble = criticals.fumble(book, blow.amount - 1, blow.make)
    if not critical_or_fumble:
        announce(f"{roller} avoids the fumble.", by)
        return
    announce(f"{roller} fumbles. {criticals.described(critical_or_fumble, dice)}", by)
    _harm_weapon(blow, critical_or_fumble.weapon, by)
    if critical_or_fumble.gives:
        states.begin(roller, {critical_or_fumble.gives: 1}, by)
    if critical_or_fumble.hits_self:
        _hit_self(blow, by)


@one_action()
def set_aside(blow: Blow, *, by: Seat) -> None:
    _answering(blow, by)
    announce(f"The Narrator cancels {blow.source}’s {blow.name}.", by)


def _answering(blow: Blow, by: Seat) -> Participant:
    target = locked(blow.target, by)
    if not Blow.objects.filter(pk=blow.pk, is_answered=False).exists():
        raise Refusal("That hit was already taken or cancelled, or its roll was changed.")
    update(blow, by, is_answered=True)
    return target


def _inflict(blow: Blow, target: Participant, *, is_out: bool, by: Seat) -> None:
    book = rulebook(by.campaign)
    lasting = book.situations.keys() - book.holds.keys()
    states.begin(target, {key: n for key, n in blow.inflicted.items() if key in lasting}, by)
    if is_out:
        holds.part_with(target, by)
        return
    for hold in (book.holds[key] for key in blow.inflicted if key in book.holds):
        if not (hold.needs_holder and blow.source.is_out):
            holds.take(blow.source, target, hold.slug, blow.attack, by)
            announce(f"{target} is {hold.name.lower()} by {blow.source}.", by)


def _harm_weapon(blow: Blow, mishap: str, by: Seat) -> Event | None:
    """The one that made the attack, unless it is a fist or is gone since."""
    if not mishap:
        return None
    ledger = Ledger.of(blow.source.character, by)
    if not (text := items.befall(ledger, weapon_of(blow.attack), mishap)):
        return None
    return ledger.record(GearChanged(), text, for_player=False, follows=blow.roll)


def _hit_self(fumble: Blow, by: Seat) -> None:
    roller, amount = fumble.target, fumble.self_damage
    if roller.character.is_open and not amount:
        announce(f"{roller} takes no damage from the fumble.", by)
        return
    blow = Blow(roll=fumble.roll, source=roller, target=roller, foe=fumble.foe)
    blow.kind, blow.amount = Blow.Kind.DAMAGE, amount
    save(blow, by=by)
