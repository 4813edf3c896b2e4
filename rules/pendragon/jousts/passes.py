"""Two knights meet once at a tourney: in a pass, with swords, or in a round of the melee."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from dice.core.d20 import Grade, Rolled, Verdict
from dice.core.source import Dice
from rules.pendragon.combat import hits
from rules.pendragon.combat.arms import shatter
from rules.pendragon.combat.choices import usual_weapon
from rules.pendragon.combat.exchange import Round, Swing, resolve
from rules.pendragon.combat.fighters import IN_EARNEST, Declared, Fighter, Terms
from rules.pendragon.combat.outcomes import Exchange, Fate
from rules.pendragon.jousts.catalog import JOUST
from rules.pendragon.rulebook import Rulebook

BLUNTED = Terms(is_blunted=True)


class Way(StrEnum):
    PASS = "pass"
    ON_FOOT = "on-foot"
    CHARGE = "charge"  # A melee's first round.
    MOUNTED = "mounted"  # Its later ones.


@dataclass(frozen=True)
class Run:
    """One knight's part of it. Anyone watching sees all of this but the criticals."""

    skill: str  # Its key.
    wins: bool = False
    breaks_lance: bool = False
    falls: bool = False
    is_out: bool = False  # Unconscious, or will not go on.
    criticals: tuple[str, ...] = ()

    @property
    def is_beaten(self) -> bool:
        return self.falls or self.is_out


@dataclass(frozen=True)
class Outcome:
    way: Way
    runs: tuple[Run, Run]


def why_not(fighter: Fighter, way: Way = Way.PASS) -> str:
    """The sponsor lends lances and swords, but no horse."""
    if fighter.is_unconscious:
        return f"{fighter.name} is unconscious."
    if way != Way.ON_FOOT and not (fighter.horse and fighter.horse.dice):
        return f"{fighter.name} needs a war horse, such as a charger."
    return ""


def declare(way: Way, fighter: Fighter, foe: str, rerolls: bool = False) -> Declared:
    """Two charges cancel each other's bonus, so a pass has none."""
    book = fighter.book
    weapon, tactic = book.weapons["sword"], book.tactics["attack"]
    if way in (Way.PASS, Way.CHARGE):
        weapon, tactic = book.weapons["lance"], book.tactics["charge"]
    elif way == Way.ON_FOOT:
        fighter = replace(fighter, horse=None)
    elif (own := usual_weapon(fighter)) and not (own.is_missile or own.is_lance):
        weapon = own
    return Declared(fighter, weapon, tactic, (foe,), rerolls=rerolls)


def meet(
    way: Way, pair: Sequence[Declared], dice: Dice, typed: Mapping[str, Dice] | None = None
) -> tuple[Exchange, Outcome]:
    """`typed` has the real dice of any who rolled their own, by key."""
    if way == Way.PASS:
        exchange = _Pass(pair, dice, IN_EARNEST, typed or {}).play()
    else:
        exchange = resolve(pair, dice, BLUNTED, typed)
    first, second = (_run(way, each, exchange.fates[each.key]) for each in pair)
    return exchange, Outcome(way, (first, second))


def fumbler_falls(book: Rulebook, rolled: Rolled) -> bool:
    return rolled.grade == Grade.FUMBLE and book.contests[JOUST].fumbler_falls


class _Pass(Round):
    """A lance only knocks down, unless the roll is a critical."""

    def settle(self, swings: Sequence[Swing]) -> None:
        for swing in swings:
            mine, rules = swing.mine, swing.mine.fighter.book.contests[JOUST]
            assert swing.other
            if hits.wins(swing.rolled, swing.other):
                self.clash.note(mine.key, hit=(swing.theirs.key,), broken=mine.weapon)
                self._hit(swing, swing.other)
            elif swing.rolled.against(swing.other) == Verdict.TIE and rules.tie_breaks_lances:
                shatter(self.clash, mine)
        for swing in swings:
            who = swing.mine.key
            if fumbler_falls(swing.mine.fighter.book, swing.rolled) and self.clash[who].horse:
                self.clash.say(who, "{who} fumbles.")
                self.clash.fall(who)

    def _hit(self, swing: Swing, other: Rolled) -> None:
        mine, theirs, clash = swing.mine, swing.theirs, self.clash
        wanted, lines = hits.damage_of(mine, theirs)
        damage = clash.throw(mine.key, "Damage", wanted, lines, self.own[mine.key].damage)
        clash.say(mine.key, f"{{who}} breaks a lance on {{foe}}, for {damage}.", foe=theirs.key)
        if mine.fighter.book.contests[JOUST].any_hit_unhorses:
            clash.fall(theirs.key)
        elif not (fumbler_falls(mine.fighter.book, other) or clash.knock(theirs.key, damage)):
            clash.say(theirs.key, "{who} stays in the saddle.")
        if swing.rolled.grade == Grade.CRITICAL:
            clash.strike(theirs.key, damage, "Lance", theirs.shield if other.succeeds else 0)


def _run(way: Way, declared: Declared, fate: Fate) -> Run:
    return Run(
        declared.stat.key,
        wins=bool(fate.hit),
        breaks_lance=way == Way.PASS and bool(fate.broken),
        falls=fate.is_down,
        is_out=bool(fate.out),
        criticals=fate.criticals,
    )
