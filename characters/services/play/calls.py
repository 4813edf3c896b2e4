"""A called roll is an ordinary test, whose difficulty the call settles."""

from dataclasses import replace

from campaigns import kinds
from campaigns.models import Call, Event, Seat
from campaigns.services import calls
from characters.models import Character
from characters.services.play.settings import Others, Setting
from dice import old_records as records
from dice.core.outcomes import USUAL_DIFFICULTY, named
from rules.sifrp.rolling.plans import Plan, PreparedRoll
from rules.store import rulebook

HARDEST_CALLED = 40  # As far as a sheet's own list goes.


class CallSetting(Setting):
    def frame(self, character: Character, bare: PreparedRoll, others: Others) -> Plan:
        if not bare.plan.call:
            return bare.plan
        call = calls.awaiting(character, bare.plan.call)
        return replace(
            bare.plan,
            test=call.test,
            using="" if call.test in bare.sheet.book.specialties else bare.plan.using,
            # A hidden one never enters the roll: total and degrees together would give it away.
            difficulty=None if call.is_veiled else call.number,
            is_veiled=call.is_veiled,
        )


def tests(seat: Seat) -> dict[str, dict[str, str]]:
    book = rulebook(seat.campaign)
    return {
        ability.name: {
            key: book.test_name(key) for key in (slug, *(s.slug for s in book.specialties_of[slug]))
        }
        for slug, ability in book.abilities.items()
    }


def verdict(call: Call, event: Event) -> tuple[str, bool]:
    judged = replace(records.to_result(event.details["roll"]), difficulty=call.number)
    roll = records.of_test(judged)
    which = "" if roll["name"] == call.name else f" with {roll['name']}"
    return f"{roll['total']}{which}, {roll['outcome'].lower()}", judged.degrees > 0


CALL_RULES = kinds.CallRules(
    tests,
    term="Difficulty",
    numbers={number: named(number) for number in range(HARDEST_CALLED + 1)},
    usual=USUAL_DIFFICULTY,
    field="test",
    verdict=verdict,
)
