"""The boxes to tick on a roll: just those situations that could change it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from campaigns.problems import Refusal
from campaigns.words import listed
from rules.sifrp.bearing import Bearing
from rules.sifrp.catalog.effects import Situation, Touch
from rules.sifrp.plans import Prepared, sized_up
from rules.sifrp.sheet import Sheet

STAGES = list(Touch)
ON_DICE = {*STAGES[STAGES.index(Touch.DICE) : STAGES.index(Touch.DAMAGE_FROM)], Touch.REMIND}
ON_A_BLOW = set(STAGES[STAGES.index(Touch.DAMAGE_FROM) : STAGES.index(Touch.INFLUENCE)])
ON_A_TECHNIQUE = {Touch.INFLUENCE, Touch.THEIR_DISPOSITION}


@dataclass(frozen=True)
class Tick:
    key: str
    situation: Situation
    label: str
    sources: tuple[str, ...]  # The character's own qualities and weapon that wait for it.
    most: int
    barred: str  # Why it cannot be had now.


def offered(prepared: Prepared, kinds: tuple[str, ...] = ("tick", "state")) -> list[Tick]:
    """The character's own come first."""
    if prepared.deed and not prepared.deed.tests:
        return []
    found: dict[str, list[tuple[Situation, Bearing]]] = {}
    for situation, bearing in _awaited(prepared):
        if situation.kind in kinds:
            found.setdefault(situation.key(bearing.choice), []).append((situation, bearing))
    ticks = [
        tick(prepared.sheet, pairs[0][0], [each for _, each in pairs]) for pairs in found.values()
    ]
    return sorted(ticks, key=lambda each: not each.sources)


def tick(sheet: Sheet, situation: Situation, bearings: list[Bearing]) -> Tick:
    choice = bearings[0].choice if bearings else ""
    key, most, barred = situation.key(choice), situation.most, ""
    if situation.costs == "glory":
        most, barred = min(most, sheet.glory), "" if sheet.glory else "No Glory"
    elif situation.costs and not sheet.destiny:
        barred = "No free Destiny"
    elif situation.per and key in sheet.used:
        barred = "Used today" if situation.per == "day" else "Used in this scene"
    sources = dict.fromkeys(each.source for each in bearings if not each.is_common)
    label = situation.name.replace("{choice}", choice)
    return Tick(key, situation, label, tuple(sources), most, barred)


def check(prepared: Prepared) -> list[tuple[Tick, int]]:
    """The plan's ticks with their numbers. Refuses any that is not on offer."""
    on_offer = {each.key: each for each in offered(prepared)}
    taken = []
    for key, count in prepared.plan.ticks.items():
        if not (each := on_offer.get(key)):
            raise Refusal("Something ticked does not apply to this roll. Prepare it again.")
        if each.barred:
            raise Refusal(f"{each.label}: {each.barred[0].lower()}{each.barred[1:]}.")
        if not 0 < count <= each.most:
            raise Refusal(f"{each.label}: at most {each.most}.")
        taken.append((each, count))
    for group, count in Counter(each.situation.group for each, _ in taken).items():
        if group and count > 1:
            rivals = (f"“{each.label}”" for each, _ in taken if each.situation.group == group)
            raise Refusal(f"Choose one of {listed(rivals)}.")
    return taken


def _awaited(prepared: Prepared) -> Iterator[tuple[Situation, Bearing]]:
    attempt, moment, ticks = prepared.attempt, prepared.built.moment, prepared.plan.ticks
    touches = set(ON_DICE)
    if attempt.arm or attempt.technique:
        touches |= {Touch.ON_SUCCESS, *(ON_A_BLOW if attempt.arm else ON_A_TECHNIQUE)}
    settled = sized_up(prepared.sheet, prepared.opponent)
    for touch in sorted(touches, key=STAGES.index):
        for bearing in filter(moment.concerns, moment.by_touch.get(touch, ())):
            for slug in (*bearing.effect.when, *bearing.effect.unless):
                situation = moment.sheet.book.situations[slug]
                key = situation.key(bearing.choice)
                if (
                    key not in settled
                    and (key in ticks or key not in moment.situations)
                    and (not situation.within or situation.within in moment.situations)
                    # A healer's counted uses are not the patient's to spend.
                    and not (prepared.healer and situation.per)
                ):
                    yield situation, bearing
