"""A knight of the unit as a seat sees one, with the chances against this round's foe."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from battles.pendragon import fighting
from battles.pendragon.fighting import Duel
from battles.pendragon.state import Member, State
from campaigns.models import Seat
from dice.core.d20 import D20, SUCCESSES
from knights.models import Knight
from rules.pendragon.battle.foes import Way
from rules.pendragon.combat import hits
from rules.pendragon.combat.modifiers import d20_of
from rules.pendragon.combat.odds import Odds, odds
from rules.pendragon.combat.real_dice import faces_wanted


@dataclass(frozen=True)
class Choice:
    """A way to fight, with its chances."""

    duel: Duel
    way: Way
    seat: Seat

    @property
    def sees_the_foe(self) -> bool:
        """Whether the seat may know the foe's numbers, which any chance against it would give."""
        return self.seat.is_narrator or not self.duel.foe.is_secret

    @cached_property
    def test(self) -> D20:
        return d20_of(self.way.declared, self.duel.theirs)

    @property
    def succeeds(self) -> Fraction:
        chances = self.test.chances()
        return sum((chances[each] for each in SUCCESSES), Fraction())

    @cached_property
    def odds(self) -> Odds | None:
        return odds(self.way.declared, self.duel.theirs) if self.sees_the_foe else None

    @property
    def damage(self) -> str:
        mine, theirs = self.way.declared, self.duel.theirs if self.sees_the_foe else None
        return str(hits.damage_of(mine, theirs)[0]) if mine.weapon else ""

    @property
    def theirs(self) -> D20 | None:
        return d20_of(self.duel.theirs, self.way.declared) if self.sees_the_foe else None

    @property
    def faces_wanted(self) -> str:
        return faces_wanted(self.way.declared, [self.duel.theirs])

    @property
    def may_reroll(self) -> bool:
        return hits.may_reroll(self.way.declared)


@dataclass(frozen=True)
class KnightRow:
    state: State
    member: Member
    seat: Seat

    @property
    def knight(self) -> Knight:
        return self.member.knight

    @property
    def is_mine(self) -> bool:
        return self.knight.is_run_by(self.seat)

    @cached_property
    def duel(self) -> Duel | None:
        return fighting.duel_of(self.state, self.member)

    @cached_property
    def choice(self) -> Choice | None:
        """Only for whoever runs the knight, since a chance could betray a private passion roll."""
        duel = self.duel if self.is_mine else None
        return Choice(duel, duel.usual, self.seat) if duel else None

    @property
    def health(self) -> Fraction:
        fighter = self.member.fighter
        return Fraction(max(fighter.hit_points, 0), max(fighter.derived.hit_points, 1))

    @property
    def tags(self) -> list[str]:
        member = self.member
        if not member.is_present:
            return [self.knight.state_for(self.seat) or "Not taking part"]
        out = member.row.out or ("unconscious" if member.fighter.is_unconscious else "")
        return [
            *["Stopped fighting" if out == "stopped" else out.title()] * bool(out),
            *["At the rear"] * member.is_at_the_rear,
            *["On foot"] * (member.can_fight and not member.fighter.horse),
        ]

    @property
    def deeds(self) -> list[str]:
        rows = self.state.tables.deeds
        return [rows[each.result].name for each in self.member.encounters if each.result]

    @property
    def why_not_rejoin(self) -> str:
        return fighting.why_not_rejoin(self.member, self.seat)
