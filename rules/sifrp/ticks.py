"""The boxes to tick on a roll: just those situations that could change it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from campaigns.problems import Refusal
from campaigns.words import listed
from rules.sifrp.bearing import Bearing, Moment
from rules.sifrp.catalog.effects import Situation, Touch
from rules.sifrp.plans import Prepared, sized_up
from rules.sifrp.pools import Built
from rules.sifrp.sheet import Sheet

STAGES = list(Touch)
ON_DICE = {*STAGES[STAGES.index(Touch.DICE) : STAGES.index(Touch.DAMAGE_FROM)], Touch.REMIND}
ON_A_BLOW = set(STAGES[STAGES.index(Touch.DAMAGE_FROM) : STAGES.index(Touch.INFLUENCE)])
ON_A_TECHNIQUE = {Touch.INFLUENCE, Touch.THEIR_DISPOSITION}
REFUSABLE = {Touch.EXCHANGE, Touch.SET_ASIDE, Touch.TRADE, Touch.FORBID}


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
    ticks = []
    for pairs in found.values():
        bearings = [bearing for _, bearing in pairs]
        box = tick(prepared.sheet, pairs[0][0], bearings)
        if box.barred:
            ticks.append(box)
        elif not _is_wasted(prepared, box):
            barred = _obstacle(prepared, box, bearings)
            ticks.append(replace(box, most=_most_of_use(prepared, box), barred=barred))
    return sorted(ticks, key=lambda each: not each.sources)


def tick(sheet: Sheet, situation: Situation, bearings: list[Bearing]) -> Tick:
    choice = bearings[0].choice if bearings else ""
    key, most, barred = situation.key(choice), situation.most, ""
    if situation.costs == "glory":
        most, barred = min(most, sheet.glory), "" if sheet.glory else "No Glory"
    elif situation.costs == "influence":
        most = min(most, sheet.intrigue_dice)
        barred = "" if most else "No Influence has been spent for it"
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
    attempt, moment = prepared.attempt, prepared.built.moment
    touches = set(ON_DICE)
    if attempt.arm or attempt.technique:
        touches |= {Touch.ON_SUCCESS, *(ON_A_BLOW if attempt.arm else ON_A_TECHNIQUE)}
    settled = {*sized_up(prepared.sheet, prepared.opponent)}
    settled |= moment.situations.keys() - prepared.plan.ticks.keys()
    settled_groups = {_group_of(prepared, key) for key in settled} - {""}
    for touch in sorted(touches, key=STAGES.index):
        for bearing in filter(moment.concerns, moment.by_touch.get(touch, ())):
            for slug in (*bearing.effect.when, *bearing.effect.unless):
                situation = moment.sheet.book.situations[slug]
                key = situation.key(bearing.choice)
                if (
                    key not in settled
                    and situation.group not in settled_groups
                    and (not situation.within or situation.within in moment.situations)
                    and _turns_on(moment, bearing, key)
                    # The healer rolls, and neither of the two spends anything for the other.
                    and not (prepared.healer and (situation.per or situation.costs))
                ):
                    yield situation, bearing


def _turns_on(moment: Moment, bearing: Bearing, key: str) -> bool:
    """Whether this situation decides if the effect applies, and the effect is worth anything."""
    there, elsewhere = moment.during({key: 1}), moment.during({key: 0})
    if there.applies(bearing) == elsewhere.applies(bearing):
        return False
    # What a success brings may hang on its degrees, which are not known yet.
    return bearing.effect.touch == Touch.ON_SUCCESS or bool(there.worth(bearing))


def _group_of(prepared: Prepared, key: str) -> str:
    situation = prepared.sheet.book.situations.get(key.partition(":")[0])
    return situation.group if situation else ""


def _instead(prepared: Prepared, box: Tick, count: int) -> Built:
    """The test with this number in the box, and none of its rivals ticked."""
    plan, group = prepared.plan, box.situation.group
    others = {k: n for k, n in plan.ticks.items() if not group or _group_of(prepared, k) != group}
    return prepared.but(replace(plan, ticks=others).ticking(box.key, count)).built


def _obstacle(prepared: Prepared, box: Tick, bearings: list[Bearing]) -> str:
    """Why the roll would be refused with this box ticked."""
    if source := prepared.built.moment.source_of(Touch.BAR, box.key):
        return f"Ruled out by {source}"
    if box.key not in prepared.plan.ticks and any(b.effect.touch in REFUSABLE for b in bearings):
        try:
            _instead(prepared, box, 1)
        except Refusal as refusal:
            return str(refusal).removesuffix(".")
    return ""


def _most_of_use(prepared: Prepared, box: Tick) -> int:
    """Dice bought with Influence stop at the cap, unlike Glory's."""
    if box.situation.costs != "influence":
        return box.most
    return next((n for n in range(1, box.most) if _is_wasted(prepared, box, n + 1)), box.most)


def _is_wasted(prepared: Prepared, box: Tick, nth: int = 1) -> bool:
    """Whether that point would be spent on the dice and change none of them."""
    if not box.situation.costs or box.situation.kind == "after":
        return False
    try:
        unspent, spent = (_instead(prepared, box, count) for count in (nth - 1, nth))
    except Refusal:
        return False  # Another box depends on this one.
    same_pool = unspent.test.pool == spent.test.pool
    same_trade = unspent.moment.measures == spent.moment.measures
    return (same_pool and same_trade) or bool(spent.test.doomed)
