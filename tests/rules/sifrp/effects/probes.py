"""Things to look at on a character. Each is a function of the sheet, for the tables of cases."""

from dataclasses import dataclass, replace

from campaigns.problems import Refusal
from rules.sifrp.character.active_effects import EffectContext
from rules.sifrp.character.derived import Derived
from rules.sifrp.combat import damage, dispositions
from rules.sifrp.rolling import roll_changes
from tests.rules.sifrp.effects.hero import (
    KEYS,
    hero,
    loaded,
    on_offer,
    planned,
    ready,
    shown,
    thrown,
)

REFUSED = "refused"


@dataclass(frozen=True)
class Case:
    quality: str
    look: object
    without: object
    with_it: object
    setting: dict

    @property
    def slug(self):
        return self.quality.partition("=")[0]

    def character(self, has_it):
        setting = dict(self.setting)
        return hero(*setting.pop("also", "").split(), *[self.quality] * has_it, **setting)

    def seen_on(self, character):
        try:
            return self.look(character)
        except Refusal:
            return REFUSED


def case(quality, look, without=False, with_it=True, **setting):
    """What `look` shows on a hero in this setting, without the quality and with it."""
    return Case(quality, look, without, with_it, setting)


def on_a_roll(read):
    """Like a player, it ticks the named boxes only if they are there to be ticked."""

    def look(test, *boxes, facing=False, **plan):
        def see(character):
            # When facing, a plain hero makes the roll against this character.
            roller, more = (hero(), {"opponent": character}) if facing else (character, {})
            ticked = []
            for box in boxes:
                offer = on_offer(planned(roller, test, *ticked, **plan, **more))
                if (found := offer.get(box.partition("=")[0])) and not found.barred:
                    ticked.append(box)
            return read(ready(roller, test, *ticked, **plan, **more))

        return see

    return look


pool = on_a_roll(shown)
shots = on_a_roll(lambda prepared: prepared.shots)
difficulty = on_a_roll(lambda prepared: prepared.difficulty)
fails = on_a_roll(lambda prepared: bool(prepared.test.doomed))
reach = on_a_roll(lambda prepared: prepared.setup.arm.reach)
# Damage or Influence at one, two, three and four degrees.
dealt = on_a_roll(lambda prepared: [damage.blow(prepared, n).amount for n in (1, 2, 3, 4)])


def trait(weapon, slug):
    """Its level, or None if the weapon lacks it."""
    return on_a_roll(lambda prepared: prepared.setup.arm.traits.get(slug))(weapon)


def reminds(words, *roll, **plan):
    def read(prepared):
        return any(words in str(line) for line in prepared.test.reminders)

    return on_a_roll(read)(*roll, **plan)


def announces(words, *roll, **plan):
    """The degrees, from a miss up, at which these words come with the result."""

    def read(prepared):
        said = ((n, damage.extra_effects(prepared, n)) for n in range(5))
        return [n for n, lines in said if any(words in str(line) for line in lines)]

    return on_a_roll(read)(*roll, **plan)


def degrees(digits, *roll, **plan):
    """A smaller pool takes the first of these faces."""

    def read(prepared):
        return prepared.test.roll(loaded(digits), prepared.difficulty).degrees

    return on_a_roll(read)(*roll, **plan)


def comes(what, digits, *roll, **plan):
    """One part of a roll's effects: "pay", "states" or "outcomes"."""
    return on_a_roll(lambda prepared: getattr(thrown(prepared, digits)[1], what))(*roll, **plan)


def amended(key, test, first, second=""):
    """The total, once this amendment has been taken if it is offered."""

    def read(prepared):
        result = prepared.test.roll(loaded(first), 9)
        for each in roll_changes.offered(prepared, result, []):
            if each.key == key:
                result = roll_changes.amend(prepared, result, each, loaded(second))
        return result.total

    return on_a_roll(read)(test)


def steps_won(technique):
    return lambda character: dispositions.steps_won(character.book.techniques[technique], character)


def starts(usual, their_status):
    return lambda character: dispositions.at_the_start(usual, character, hero(status=their_status))


def number(name, *situations):
    return lambda character: Derived(character, situations).numbers[name].value


def passive(test, *situations):
    return lambda character: Derived(character, situations).passive(KEYS[test]).value


def has(target, word):
    return lambda character: bool(EffectContext.of(character).source_of(target, word))


def having_used(key, look):
    return lambda character: look(replace(character, used=frozenset([key])))
