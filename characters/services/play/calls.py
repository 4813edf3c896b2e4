"""A called roll is an ordinary test, whose difficulty the call settles."""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace

from campaigns import kinds
from campaigns.actions import filed_under
from campaigns.models import Call, CallAnswer, Event, Seat, Subject
from campaigns.services import calls
from characters.events.play import TestRolled
from characters.models import Character
from dice.core.outcomes import USUAL_DIFFICULTY, named
from dice.records import RollRecord
from rules.sifrp.rolling.plans import Plan
from rules.sifrp.rulebook import Rulebook
from rules.store import rulebook

HARDEST_CALLED = 40  # As far as a sheet's own list goes.


def as_called(character: Character, plan: Plan, book: Rulebook) -> Plan:
    call = calls.awaiting(character, plan.call)
    return replace(
        plan,
        test=call.test,
        using="" if call.test in book.specialties else plan.using,
        # A hidden one never enters the roll: total and degrees together would give it away.
        difficulty=None if call.hides_number or call.is_opposed else call.number,
        hides_number=call.hides_number,
    )


def in_the_log(plan: Plan) -> AbstractContextManager[None]:
    """A roll that a tourney asks for is part of the tourney's entry."""
    asking = Call.objects.select_related("filed_under")
    start = asking.get(pk=plan.call).filed_under if plan.call else None
    return filed_under(start.pk, start.scene_name) if start else nullcontext()


def is_final(roll: Event) -> bool:
    return CallAnswer.objects.filter(roll=roll, call__is_final=True).exists()


def answer_with(roll: Event, plan: Plan, replaces: Event | None, by: Seat) -> None:
    """If it was called for. A changed roll answers the call that the earlier one did."""
    if plan.call:
        calls.answer(plan.call, roll, by)
    elif replaces and (answered := CallAnswer.objects.filter(roll=replaces).first()):
        calls.answer(answered.call_id, roll, by)


def tests(seat: Seat) -> dict[str, dict[str, str]]:
    book = rulebook(seat.campaign)
    return {
        ability.name: {
            key: book.test_name(key) for key in (slug, *(s.slug for s in book.specialties_of[slug]))
        }
        for slug, ability in book.abilities.items()
    }


def verdict(call: Call, event: Event) -> tuple[str, bool]:
    result = event.payload_as(TestRolled).roll.to_result()
    if call.is_opposed:
        return str(result.total), False
    judged = replace(result, difficulty=call.number)
    roll = RollRecord.of_test(judged)
    which = "" if roll.name == call.name else f" with {roll.name}"
    return f"{roll.total}{which}, {roll.outcome.lower()}", judged.degrees > 0


def can_roll(subject: Subject, test: str) -> bool:
    beast = Character.beasts().filter(pk=subject.pk).first()
    return not beast or beast.sheet(rulebook(beast.campaign)).has(test)


CALL_RULES = kinds.CallRules(
    tests,
    term="Difficulty",
    numbers={number: named(number) for number in range(HARDEST_CALLED + 1)},
    usual=USUAL_DIFFICULTY,
    field="test",
    verdict=verdict,
    can_roll=can_roll,
)
