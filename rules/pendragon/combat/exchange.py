"""One round between fighters who have all declared."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, permutations

from campaigns.problems import Refusal
from dice.core.d20 import SUCCESSES, Grade, Rolled, Verdict
from dice.core.plain import Sum
from dice.core.source import Dice, fair
from dice.core.typed import are_real
from rules.pendragon.combat import arms, hits
from rules.pendragon.combat.choices import why_not
from rules.pendragon.combat.clash import Clash, best_of
from rules.pendragon.combat.fighters import IN_EARNEST, Declared, Terms
from rules.pendragon.combat.modifiers import are_opposed, d20_of, dex_test, tactic_of
from rules.pendragon.combat.outcomes import Exchange
from rules.pendragon.combat.real_dice import OwnDice
from rules.pendragon.table_rolls import ONE_D6


@dataclass(frozen=True)
class Swing:
    mine: Declared
    theirs: Declared
    rolled: Rolled
    other: Rolled | None = None  # The foe's, if it opposes this.


def resolve(
    declared: Sequence[Declared],
    dice: Dice = fair,
    terms: Terms = IN_EARNEST,
    typed: Mapping[str, Dice] | None = None,
) -> Exchange:
    """Two who name each other roll opposed. A foe who is named but absent still takes a share.

    All roll before anyone is hurt, except that a berserker waits for the blows.
    `typed` has the real dice of any who rolled their own, by key.
    """
    for each in declared:
        if why := why_not(each):
            raise Refusal(why)
    return Round(declared, dice, terms, typed or {}).play()


class Round:
    """The rolls of one exchange. A joust has its own way to `settle` them."""

    def __init__(
        self, declared: Sequence[Declared], dice: Dice, terms: Terms, typed: Mapping[str, Dice]
    ) -> None:
        self.declared = declared
        self.clash = Clash((each.fighter for each in declared), dice, terms)
        self.own = {
            each.key: OwnDice(each, declared, typed.get(each.key), self.clash.dice)
            for each in declared
        }
        self.clash.has_real_dice = any(map(are_real, typed.values()))
        self.feints: dict[str, Grade] = {}

    def play(self) -> Exchange:
        for each in self.declared:
            if each.tactic.feint and any(each.attacks(other) for other in self.declared):
                test = replace(dex_test(each.fighter), name="DEX to feint")
                rolled = self.clash.roll(each.key, test, "attribute:dex", self.own[each.key].d20)
                self.feints[each.key] = rolled.grade
        pairs = [pair for pair in combinations(self.declared, 2) if are_opposed(*pair)]
        swings = [swing for pair in pairs for swing in self._opposed(*pair)]
        lone = [
            (mine, theirs)
            for mine, theirs in permutations(self.declared, 2)
            if mine.attacks(theirs) and not are_opposed(mine, theirs)
        ]
        last = [pair for pair in lone if tactic_of(*pair).strikes_last]
        swings += [self._unopposed(*pair) for pair in lone if pair not in last]
        self.settle(swings)
        self.settle([self._unopposed(*pair) for pair in last if self._still_stands(*pair)])
        for each in self.declared:
            self._evade(each, swings)
        if not self.clash.steps:
            self.clash.say(self.declared[0].key, "No blow is struck.")
        return self.clash.finish()

    def _roll(self, mine: Declared, theirs: Declared, is_again: bool = False) -> Rolled:
        test = d20_of(mine, theirs, self.feints.get(mine.key))
        if is_again:
            test = replace(test, name=f"{test.name}, Romantic re-roll")
            self.clash.note(mine.key, has_rerolled=True)
            self.clash.change(mine.key, has_rerolled=True)
        dice = None if is_again else self.own[mine.key].d20
        foe = theirs.key if len(mine.foes) > 1 else ""
        return self.clash.roll(mine.key, test, mine.stat.key, dice, foe)

    def _opposed(self, one: Declared, other: Declared) -> list[Swing]:
        first, second = self._roll(one, other), self._roll(other, one)
        if hits.loses(first, second) and hits.will_reroll(one, other):
            first = self._roll(one, other, is_again=True)
        elif hits.loses(second, first) and hits.will_reroll(other, one):
            second = self._roll(other, one, is_again=True)
        verdict = first.against(second)
        if verdict in (Verdict.TIE, Verdict.NEITHER):
            how = "tie" if verdict == Verdict.TIE else "both fail"
            self.clash.say(one.key, f"{{who}} and {{foe}} {how}.", foe=other.key)
        return [Swing(one, other, first, second), Swing(other, one, second, first)]

    def _unopposed(self, mine: Declared, theirs: Declared) -> Swing:
        rolled = self._roll(mine, theirs)
        if hits.loses(rolled, None) and hits.will_reroll(mine, theirs):
            rolled = self._roll(mine, theirs, is_again=True)
        if not rolled.succeeds:
            self.clash.say(mine.key, "{who} misses {foe}.", foe=theirs.key)
        return Swing(mine, theirs, rolled)

    def _still_stands(self, mine: Declared, theirs: Declared) -> bool:
        fate = self.clash.fates[mine.key]
        if fate.out or fate.is_down:
            self.clash.say(mine.key, "{who} cannot strike {foe}.", foe=theirs.key)
        return not (fate.out or fate.is_down)

    def settle(self, swings: Sequence[Swing]) -> None:
        # Of several foes who are beaten, the one named first is hurt.
        for swing in sorted(swings, key=lambda each: each.mine.foes.index(each.theirs.key)):
            mine, rolled = swing.mine, swing.rolled
            grade = best_of([self.clash.fates[mine.key].grade, rolled.grade])
            self.clash.note(mine.key, skill=mine.stat.key, grade=grade)
            if hits.wins(rolled, swing.other):
                self._win(swing)
            elif swing.other and rolled.against(swing.other) == Verdict.TIE:
                self._tie(swing)
            if hits.hits_its_user(mine, rolled):
                self._hit_self(mine)
            arms.after_use(self.clash, mine, swing.theirs, rolled)

    def _win(self, swing: Swing) -> None:
        mine, theirs, clash = swing.mine, swing.theirs, self.clash
        tactic, feint = tactic_of(mine, theirs), self.feints.get(mine.key)
        if tactic.evades:
            return
        by_now = replace(mine, has_struck=mine.has_struck or bool(clash.fates[mine.key].hit))
        if why := hits.why_harmless(by_now, theirs, swing.rolled, feint):
            clash.say(mine.key, f"{{who}} wins against {{foe}}, but {why}.", foe=theirs.key)
            return
        assert mine.weapon
        was_out = clash.fates[theirs.key].out
        for _ in range(mine.weapon.blows):
            self._blow(swing, hits.is_doubled(tactic, swing.rolled), feint in SUCCESSES)
        is_beaten = clash.fates[theirs.key].out and not was_out
        clash.note(mine.key, hit=(theirs.key,), beat=(theirs.key,) if is_beaten else ())

    def _blow(self, swing: Swing, is_doubled: bool, halves_armor: bool) -> None:
        mine, theirs, clash, weapon = swing.mine, swing.theirs, self.clash, swing.mine.weapon
        assert weapon
        wanted, lines = hits.damage_of(mine, theirs)
        rolled = clash.throw(mine.key, "Damage", wanted, lines, self.own[mine.key].damage)
        damage = hits.doubled(weapon, rolled) if is_doubled else rolled
        how = ", doubled by a critical" if is_doubled else ""
        clash.say(mine.key, f"{{who}} hits {{foe}} for {damage}{how}.", foe=theirs.key)
        if mine.tactic.charges and rolled % 2:
            arms.shatter(clash, mine)
        clash.knock(theirs.key, damage)
        clash.strike(theirs.key, damage, weapon.name, self._shield(swing), halves_armor)

    def _shield(self, swing: Swing) -> int:
        """Only a partial success puts it in the way."""
        weapon, points = swing.mine.weapon, swing.theirs.shield
        assert weapon
        if not (points and swing.other and swing.other.succeeds) or weapon.shield == "ignored":
            return 0
        if weapon.shield == "rolled":
            who, name = swing.theirs.key, f"Shield against {weapon}"
            return min(points, self.clash.throw_unconfirmed(who, name, ONE_D6, weapon.unconfirmed))
        return points

    def _tie(self, swing: Swing) -> None:
        """What it does to this side. The foe's swing does the same for the other."""
        mine, theirs, clash = swing.mine, swing.theirs, self.clash
        if mine.tactic.evades or theirs.tactic.evades:
            return
        arms.after_tie(clash, mine, theirs)
        assert swing.other
        die = mine.fighter.book.figures["two-criticals-die"]
        if die.value and swing.rolled.grade == swing.other.grade == Grade.CRITICAL:
            wanted = Sum(((1, die.value),))
            rolled = clash.throw_unconfirmed(mine.key, "Two criticals", wanted, die.unconfirmed)
            if (size := min(rolled, clash[mine.key].hit_points - 1)) > 0:
                clash.wound(mine.key, size, "Two criticals", " from two criticals")

    def _hit_self(self, mine: Declared) -> None:
        assert mine.weapon
        damage = self.clash.throw(mine.key, "Damage", *hits.damage_of(mine, mine))
        text = f"{{who}} is hit by their own {mine.weapon.name.lower()}"
        self.clash.say(mine.key, f"{text} for {damage}.", f"{text}.")
        self.clash.knock(mine.key, damage)
        self.clash.strike(mine.key, damage, f"Own {mine.weapon.name.lower()}")

    def _evade(self, mine: Declared, swings: Sequence[Swing]) -> None:
        """It takes a win against every foe who opposes it."""
        fate = self.clash.fates[mine.key]
        if not mine.tactic.evades or mine.is_idle or fate.out or fate.is_down:
            return
        if all(hits.wins(each.rolled, each.other) for each in swings if each.mine is mine):
            self.clash.note(mine.key, has_evaded=True)
            self.clash.say(mine.key, "{who} evades, and gets away.")
