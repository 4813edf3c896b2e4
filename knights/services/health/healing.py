"""First Aid, Chirurgery, rest and exertion."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import prefetch_related_objects

from campaigns.actions import lock, one_action, separate_action
from campaigns.events import Harmed
from campaigns.ledger import relies_on
from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from campaigns.services.drafts import text_version
from campaigns.text import by_name
from campaigns.words import counted
from dice.core.d20 import D20, Grade
from dice.core.source import Dice, fair
from dice.core.typed import for_the_rest
from knights.ledger import KnightLedger
from knights.models import NUMBER_ROWS, Knight
from knights.services.health.harm import health, need_chirurgery
from knights.services.health.healers import Healer
from knights.services.health.recovery import Recovery
from knights.services.rewards import in_play
from rules.pendragon import healing
from rules.pendragon.derived import derive
from rules.pendragon.harm import hit_points_left
from rules.pendragon.healing import CHIRURGERY, FIRST_AID
from rules.store import pendragon

OUTLOOK = {
    Grade.CRITICAL: "The coming week heals twice as much, with no deterioration.",
    Grade.SUCCESS: "The coming week brings no deterioration.",
    Grade.FAILURE: "The coming week brings deterioration.",
    Grade.FUMBLE: "The coming week brings deterioration.",
}


@one_action()
def give_first_aid(
    knight: Knight, wound: UUID, healer: Healer, *, by: Seat, dice: Dice = fair
) -> list[Event]:
    patient = Recovery(knight, by)
    row = patient.wound(wound)
    if why := row.why_no_first_aid(by.campaign.day):
        raise Refusal(why)
    if healer.knight == knight:
        raise Refusal("Nobody can give First Aid to themselves. Choose another healer.")
    grade, roll = healer.roll(FIRST_AID, knight, by, dice)
    done = healing.first_aid(grade, row.left, patient.ledger.book, dice := for_the_rest(dice))
    patient.mend(row, row.left - done.healed, ends_first_aid=True)
    did = f"heals {counted(done.healed, 'Hit Point')}" if done.healed else "does not help"
    text = f"{healer} gives First Aid to {knight}. It {did}."
    if done.damage:
        patient.worsen(done.damage, "Fumbled First Aid")
        need_chirurgery(patient.ledger)
        text = f"{healer} fumbles First Aid. {knight} takes {done.damage} damage."
    return [roll, patient.record(text, done.rolls, dice, for_player=False)]


@one_action()
def give_chirurgery(knight: Knight, healer: Healer, *, by: Seat, dice: Dice = fair) -> list[Event]:
    """For the coming week of rest."""
    patient = Recovery(knight, by)
    patient.check_needs_chirurgery()
    if knight.chirurgery_roll:
        raise Refusal(f"{knight} has had Chirurgery for this week. Rest for a week first.")
    grade, roll = healer.roll(CHIRURGERY, knight, by, dice)
    done = healing.blunder(grade, patient.ledger.book, dice := for_the_rest(dice))
    patient.worsen(done.damage, "Fumbled Chirurgery")
    patient.ledger.alter("This week’s Chirurgery", grade.lower(), knight, chirurgery_roll=grade)
    hurt = f" {knight} takes {done.damage} damage." if done.damage else ""
    text = f"{healer} gives Chirurgery to {knight}.{hurt} {OUTLOOK[grade]}"
    return [roll, patient.record(text, done.rolls, dice, for_player=False)]


@one_action()
def rest(
    knight: Knight,
    weeks: int,
    healer: Healer | None = None,
    *,
    seen: int | None = None,
    by: Seat,
    dice: Dice = fair,
) -> Event:
    """The `healer` rolls Chirurgery each week. `seen` is the Hit Points that the page showed."""
    test = healer.test(CHIRURGERY, by) if healer and knight.needs_chirurgery else None
    patient = Recovery(knight, by)
    if not patient.wounds:
        raise Refusal(f"{knight} has no wound to heal.")
    if seen not in (None, patient.hit_points):
        raise Refusal(f"{knight} now has {patient.hit_points} Hit Points. Check, and tap again.")
    if patient.hit_points <= 0 and not by.is_narrator:
        raise Refusal(f"{knight} is dying, and needs First Aid. Only the Narrator can allow rest.")
    return _rest(patient, weeks, healer, test, dice)


@one_action()
def rest_the_party(
    weeks: int, healer: Healer | None, *, seen: str, by: Seat, dice: Dice = fair
) -> list[Event]:
    """The players' wounded characters, but for the dying. Each rest can be undone alone."""
    lock(by)
    test = healer.test(CHIRURGERY, by) if healer else None
    patients = [Recovery(each, by) for each in _wounded_party(by)]
    if seen != party_version(each.knight for each in patients):
        raise Refusal("The party’s wounds have changed. Check them, and tap again.")
    if not (patients := [each for each in patients if each.hit_points > 0]):
        raise Refusal("No player’s character has a wound that rest can heal.")
    events = []
    for patient in patients:
        with separate_action():
            events.append(_rest(patient, weeks, healer, test, dice))
    return events


def party_version(wounded: Iterable[Knight]) -> str:
    """Names the wounds that a page showed."""
    wounds = sorted((each.pk, each.left) for knight in wounded for each in knight.wounds.all())
    return text_version(repr(wounds))


def time_passes(span: str, by: Seat) -> None:
    """Any span wakes those who passed out. A new day is the end for the dying."""
    for knight in in_play(by).filter(has_passed_out=True):
        ledger = KnightLedger(knight, by)
        knight.has_passed_out = False
        ledger.record(
            Harmed(), f"Time passes for {knight}. {health(ledger)}", for_player=False, resets=True
        )
    for knight in _dying_party(by) if span != "scene" else ():
        text = f"Midnight has passed, and the Narrator decides whether {knight} has died."
        Recovery(knight, by).record(text, (), fair, for_player=False)


def _dying_party(by: Seat) -> list[Knight]:
    book, wounded = pendragon(by.campaign), _wounded_party(by)
    prefetch_related_objects(wounded, "wounds", *NUMBER_ROWS)
    return [
        each
        for each in wounded
        if hit_points_left(derive(each.sheet(book)), [e.left for e in each.wounds.all()]) <= 0
    ]


def _wounded_party(by: Seat) -> list[Knight]:
    return by_name(in_play(by).exclude(player=None).filter(wounds__isnull=False).distinct())


@one_action()
def heal_by_hand(knight: Knight, wound: UUID, points: int, *, by: Seat, dice: Dice = fair) -> Event:
    patient = Recovery(knight, by)
    row = patient.wound(wound)
    healed = min(points, row.left)
    patient.mend(row, row.left - healed)
    return patient.record(f"{knight} heals {counted(healed, 'Hit Point')}.", (), dice)


@one_action()
def exert(knight: Knight, effort: str, *, by: Seat) -> Event:
    patient = Recovery(knight, by)
    patient.check_needs_chirurgery()
    damage = healing.exertion(effort, patient.ledger.book)
    patient.worsen(damage, cause := f"{effort.capitalize()} exertion")
    return patient.record(f"{cause}: {knight} takes {damage} damage.", (), fair)


@one_action()
def set_need(knight: Knight, is_needed: bool, *, by: Seat) -> Event:
    """The Narrator says when Chirurgery is no longer needed, or is needed for another reason."""
    patient = Recovery(knight, by)
    if not is_needed:
        patient.check_needs_chirurgery()
        patient.end_chirurgery()
    elif knight.needs_chirurgery:
        raise Refusal(f"{knight} already needs Chirurgery.")
    elif not patient.wounds:
        raise Refusal(f"{knight} has no wound to heal.")
    else:
        need_chirurgery(patient.ledger)
    text = f"{knight} {'takes a turn for the worse' if is_needed else 'is out of danger'}."
    return patient.record(text, (), fair, for_player=False)


def _rest(
    patient: Recovery, weeks: int, healer: Healer | None, test: D20 | None, dice: Dice
) -> Event:
    knight, ledger = patient.knight, patient.ledger
    relies_on(knight, "needs_chirurgery", "chirurgery_roll", by=ledger.by)
    done = healing.rest(
        ledger.sheet,
        [each.left for each in patient.wounds],
        weeks,
        dice,
        needs_chirurgery=knight.needs_chirurgery,
        rolled=Grade(knight.chirurgery_roll) if knight.chirurgery_roll else None,
        healer=test,
    )
    for wound, left in zip(list(patient.wounds), done.wounds, strict=True):
        patient.mend(wound, left, ends_first_aid=True)
    patient.worsen(done.deterioration, "Deterioration")
    knight.chirurgery_roll, knight.weeks_tended = "", knight.weeks_tended + done.weeks_tended
    text = f"{knight} rests for {counted(len(done.weeks), 'week')}."
    if tended := [each.tending for each in done.weeks if each.tending]:
        text += f" {healer} gives Chirurgery: {', '.join(e.outcome.lower() for e in tended)}."
    # The face of a critical is the healer's skill.
    is_secret = healer and healer.knight and not healer.knight.is_open
    rolls = (e for week in done.weeks for e in (None if is_secret else week.tending, *week.rolls))
    return patient.record(text, [each for each in rolls if each], dice)
