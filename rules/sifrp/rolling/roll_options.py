"""The options of a roll: just those situations that could change it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from campaigns.problems import Refusal
from campaigns.words import listed
from rules.sifrp.catalog.effects import EffectTarget, Situation
from rules.sifrp.character.active_effects import ActiveEffect, EffectContext
from rules.sifrp.character.sheet import MOUNTED, Sheet
from rules.sifrp.combat.riding import keeps_on_foot
from rules.sifrp.rolling.plans import PreparedRoll, situations_from_opponent
from rules.sifrp.rolling.pools import Built, Forbidden

STAGES = list(EffectTarget)
ON_DICE = {
    *STAGES[STAGES.index(EffectTarget.DICE) : STAGES.index(EffectTarget.DAMAGE_FROM)],
    EffectTarget.REMIND,
}
ON_A_BLOW = set(
    STAGES[STAGES.index(EffectTarget.DAMAGE_FROM) : STAGES.index(EffectTarget.INFLUENCE)]
)
ON_A_TECHNIQUE = {EffectTarget.INFLUENCE, EffectTarget.THEIR_DISPOSITION}
REFUSABLE = {EffectTarget.EXCHANGE, EffectTarget.SET_ASIDE, EffectTarget.TRADE, EffectTarget.FORBID}


@dataclass(frozen=True)
class RollOption:
    key: str
    situation: Situation
    label: str
    sources: tuple[str, ...]  # The character's own qualities and weapon that it switches on.
    most: int
    barred: str  # Why it cannot be had now.


def offered(prepared: PreparedRoll, kinds: tuple[str, ...] = ("tick", "state")) -> list[RollOption]:
    """The character's own come first."""
    if prepared.special_test and not prepared.special_test.tests:
        return []
    found: dict[str, list[tuple[Situation, ActiveEffect]]] = {}
    for situation, active in _deciding_situations(prepared):
        if situation.kind in kinds:
            found.setdefault(situation.key(active.choice), []).append((situation, active))
    options = []
    for pairs in found.values():
        active_effects = [active for _, active in pairs]
        option = roll_option(prepared.sheet, pairs[0][0], active_effects)
        if option.barred:
            options.append(option)
        elif not _is_wasted(prepared, option):
            barred = _obstacle(prepared, option, active_effects)
            options.append(replace(option, most=_most_of_use(prepared, option), barred=barred))
    return sorted(options, key=lambda each: not each.sources)


def roll_option(
    sheet: Sheet, situation: Situation, active_effects: list[ActiveEffect]
) -> RollOption:
    choice = active_effects[0].choice if active_effects else ""
    key, most, barred = situation.key(choice), situation.most, ""
    if situation.costs == "glory":
        most, barred = min(most, sheet.glory), "" if sheet.glory else "No Glory"
    elif situation.costs == "influence":
        most = min(most, sheet.intrigue_dice)
        barred = "" if most else "No house Influence has been spent on this"
    elif situation.costs and not sheet.destiny:
        barred = "No Destiny available"
    elif situation.per and key in sheet.used:
        barred = "Used today" if situation.per == "day" else "Used in this scene"
    # What only forbids an option does not make it one of the character's own.
    own = (e for e in active_effects if not e.is_common and e.effect.target != EffectTarget.FORBID)
    sources = dict.fromkeys(each.source for each in own)
    label = situation.name.replace("{choice}", choice)
    return RollOption(key, situation, label, tuple(sources), most, barred)


def check(prepared: PreparedRoll) -> list[tuple[RollOption, int]]:
    """The plan's options with their numbers. Refuses any that is not on offer."""
    on_offer = {each.key: each for each in offered(prepared)}
    taken = []
    for key, count in prepared.plan.roll_options.items():
        if not (each := on_offer.get(key)):
            raise Refusal("A ticked option does not apply to this roll. Open the panel again.")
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


def _deciding_situations(prepared: PreparedRoll) -> Iterator[tuple[Situation, ActiveEffect]]:
    setup, context = prepared.setup, prepared.built.context
    targets = set(ON_DICE)
    if setup.arm or setup.technique:
        targets |= {EffectTarget.ON_SUCCESS, *(ON_A_BLOW if setup.arm else ON_A_TECHNIQUE)}
    settled = {*situations_from_opponent(prepared.sheet, prepared.opponent, prepared.plan)}
    settled |= context.situations.keys() - prepared.plan.roll_options.keys()
    settled_groups = {_group_of(prepared, key) for key in settled} - {""}
    for target in sorted(targets, key=STAGES.index):
        for active in filter(context.concerns, context.by_target.get(target, ())):
            for slug in (*active.effect.when, *active.effect.unless):
                situation = context.sheet.book.situations[slug]
                key = situation.key(active.choice)
                if (
                    key not in settled
                    and situation.group not in settled_groups
                    and (not situation.within or situation.within in context.situations)
                    and _depends_on(context, active, key)
                    # The healer rolls, and neither of the two spends anything for the other.
                    and not (prepared.healer and (situation.per or situation.costs))
                ):
                    yield situation, active


def _depends_on(context: EffectContext, active: ActiveEffect, key: str) -> bool:
    """Whether this situation decides if the effect applies, and the effect is worth anything."""
    there, elsewhere = context.during({key: 1}), context.during({key: 0})
    if there.applies(active) == elsewhere.applies(active):
        return False
    # What a success brings may hang on its degrees, which are not known yet.
    return active.effect.target == EffectTarget.ON_SUCCESS or bool(there.worth(active))


def _group_of(prepared: PreparedRoll, key: str) -> str:
    situation = prepared.sheet.book.situations.get(key.partition(":")[0])
    return situation.group if situation else ""


def _instead(prepared: PreparedRoll, option: RollOption, count: int) -> Built:
    """The test with this number for the option, and no other of its group ticked."""
    plan, group = prepared.plan, option.situation.group
    others = {
        k: n for k, n in plan.roll_options.items() if not group or _group_of(prepared, k) != group
    }
    return prepared.but(replace(plan, roll_options=others).ticking(option.key, count)).built


def _obstacle(
    prepared: PreparedRoll, option: RollOption, active_effects: list[ActiveEffect]
) -> str:
    """Why the roll would be refused with this option ticked."""
    if source := prepared.built.context.source_of(EffectTarget.BAR, option.key):
        return f"Not possible with {source}"
    if MOUNTED in (option.key, option.situation.implies) and not prepared.sheet.is_mounted:
        if state := keeps_on_foot(prepared.sheet):
            return f"Not possible while {state}"
        if prepared.plan.must_mount_first:
            return "Mount first"
    if option.key not in prepared.plan.roll_options and any(
        b.effect.target in REFUSABLE for b in active_effects
    ):
        try:
            _instead(prepared, option, 1)
        except Forbidden as refusal:
            return refusal.reason.removesuffix(".")
        except Refusal as refusal:
            return str(refusal).removesuffix(".")
    return ""


def _most_of_use(prepared: PreparedRoll, option: RollOption) -> int:
    """Dice bought with Influence stop at the cap, unlike Glory's."""
    if option.situation.costs != "influence":
        return option.most
    return next(
        (n for n in range(1, option.most) if _is_wasted(prepared, option, n + 1)), option.most
    )


def _is_wasted(prepared: PreparedRoll, option: RollOption, nth: int = 1) -> bool:
    """Whether that point would be spent on the dice and change none of them."""
    if not option.situation.costs or option.situation.kind == "after":
        return False
    try:
        unspent, spent = (_instead(prepared, option, count) for count in (nth - 1, nth))
    except Refusal:
        return False  # Another option depends on this one.
    same_pool = unspent.test.pool == spent.test.pool
    same_trade = unspent.context.measures == spent.context.measures
    return (same_pool and same_trade) or bool(spent.test.doomed)
