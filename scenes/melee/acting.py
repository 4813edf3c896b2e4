"""What one combatant can do, their odds, and what has just happened to them."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from campaigns.models import Change, ChangeType, Event, ScenePart, Seat
from dice.core.d20 import D20, WINS, Grade
from dice.core.plain import Sum
from knights.melee_events import BlowsExchanged
from knights.services import melee
from rules.entries import Entry
from rules.pendragon import stats
from rules.pendragon.combat import choices, hits, modifiers
from rules.pendragon.combat.catalog import CombatModifier
from rules.pendragon.combat.fighters import Declared
from rules.pendragon.combat.odds import Odds, odds
from rules.pendragon.combat.real_dice import faces_wanted
from rules.pendragon.stats import Stat
from scenes.events import InScene
from scenes.melee.choosing import why_not_pair, within_reach
from scenes.melee.field import ATTACK, Field
from scenes.models import Combatant

YARDSTICKS = (10, 15, 20)  # A foe's values, for when the true one is secret.


@dataclass(frozen=True)
class Option:
    value: str
    label: str
    is_chosen: bool = False
    why_not: str = ""


@dataclass(frozen=True)
class Prospect:
    """Against one foe. Without `odds`, nothing in it depends on that foe's numbers."""

    foe: Combatant
    test: D20 | None
    is_opposed: bool
    odds: Odds | None
    share: int

    @property
    def succeeds(self) -> Fraction:
        assert self.test
        return self.test.success()

    @property
    def critical(self) -> Fraction:
        return self._chances[Grade.CRITICAL]

    @property
    def fumbles(self) -> Fraction:
        return self._chances[Grade.FUMBLE]

    @property
    def yardsticks(self) -> list[tuple[int, Fraction]]:
        assert self.test
        against = ((value, self.test.chances_against(D20("", value))) for value in YARDSTICKS)
        return [(value, sum((found[e] for e in WINS), Fraction())) for value, found in against]

    @cached_property
    def _chances(self) -> dict[Grade, Fraction]:
        assert self.test
        return self.test.chances()


class Acting:
    def __init__(self, me: Combatant, field: Field, seat: Seat) -> None:
        self.me, self.field, self.seat = me, field, seat
        self.declared, self.chore = field.declared(me), field.chore(me)
        self.fighter = self.declared.fighter
        self.opponents, self.turn = field.opponents(me), field.turn_of(me)
        self.version = field.version(me)

    @property
    def is_due(self) -> bool:
        return bool(self.turn) and (self.seat.is_narrator or self.me in self.field.waiting_for)

    @property
    def has_played(self) -> bool:
        return self.field.has_played(self.me)

    @property
    def has_no_choice(self) -> bool:
        return not (self.opponents or self.weapons or self.field.chores(self.me))

    @property
    def verb(self) -> str:
        declared = self.declared
        if self.chore:
            return str(self.chore.label)
        if declared.is_idle or not declared.foes:
            return "Take the blows" if self.opponents else "Wait"
        if declared.tactic.slug != ATTACK:
            return f"Roll: {declared.tactic}"
        return "Shoot" if declared.shoots else "Strike"

    @cached_property
    def prospects(self) -> list[Prospect]:
        mine, found = self.declared, []
        shares = dict(zip(mine.foes, modifiers.shares_of(mine), strict=True))
        for foe in self.field.faced_by(self.me):
            theirs = self._as_seen(foe)
            is_opposed = modifiers.are_opposed(mine, theirs)
            test = modifiers.d20_of(mine, theirs) if is_opposed or mine.attacks(theirs) else None
            chances = odds(mine, theirs) if self.seat.is_narrator or foe.character.is_open else None
            found.append(Prospect(foe, test, is_opposed, chances, shares.get(foe.key, 0)))
        return found

    @property
    def damage(self) -> Sum | None:
        declared = self.declared
        if declared.is_idle or declared.tactic.evades or not self.prospects:
            return None
        first = self.prospects[0]
        return hits.damage_of(declared, self._as_seen(first.foe) if first.odds else None)[0]

    @property
    def shares(self) -> range:
        """What one foe's can be, if the skill is split."""
        if len(self.declared.foes) < 2 or self.declared.is_idle:
            return range(0)
        return range(modifiers.skill_to_split(self.fighter, self.declared.stat) + 1)

    @property
    def weapons(self) -> list[Option]:
        return [
            Option(
                each.slug,
                f"{each} {self.fighter.skill_with(each).value}",
                each == self.declared.weapon,
                choices.why_not_weapon(self.fighter, each),
            )
            for each in choices.weapons_of(self.fighter)
        ]

    @property
    def tactics(self) -> list[Option]:
        field, me, declared = self.field, self.me, self.declared
        found = []
        for each in field.book.tactics.values():
            is_chosen = each == declared.tactic and not self.chore
            why = field.why_not(me, field.weapon_for(me, each, declared.weapon), each)
            if is_chosen or not each.is_idle:
                found.append(Option(each.slug, each.name, is_chosen, "" if is_chosen else why))
        return found + [Option(e.value, str(e.label), e == self.chore) for e in field.chores(me)]

    @property
    def targets(self) -> list[Option]:
        """Whom they could try to hurt, if there is a choice."""
        faced = self.field.faced_by(self.me)
        among = self.opponents or (self.field.foes(self.me) if faced else [])
        return [Option(e.key, str(e), e == faced[0]) for e in among] if len(among) > 1 else []

    @property
    def to_close_with(self) -> list[Option]:
        foes = within_reach(self.field, self.me, self.seat)
        foes.sort(key=lambda each: len(self.field.opponents(each)))
        return [Option(e.key, str(e), why_not=why_not_pair(self.field, self.me, e)) for e in foes]

    @property
    def in_use(self) -> list[Entry]:
        """The catalog's entries that this round follows."""
        declared = self.declared
        return [each for each in (declared.tactic, declared.weapon, *declared.chosen) if each]

    @property
    def dropped(self) -> list[Entry]:
        return [each for each in choices.weapons_of(self.fighter) if each.slug in self.me.dropped]

    @property
    def lacks(self) -> list[str]:
        """What the sheet does not have, which may only be named in a way that is not understood."""
        gear = self.fighter.gear
        wanted = {"weapon": gear.weapons, "armor": gear.armor.points}
        is_expected = self.fighter.sheet.is_a_knight or self.opponents
        return [name for name, has in wanted.items() if is_expected and not has]

    @property
    def may_reroll(self) -> bool:
        return hits.may_reroll(self.declared)

    @property
    def passions(self) -> list[Stat]:
        return [each for each in stats.of(self.fighter.sheet).values() if each.kind == "passion"]

    @property
    def modifiers(self) -> list[CombatModifier]:
        return [each for each in self.field.book.combat_modifiers.values() if each.is_chosen]

    @property
    def faces_wanted(self) -> str:
        return faces_wanted(self.declared, self.field.declared_in(self.turn))

    @cached_property
    def latest(self) -> list[Event]:
        """Their own last exchange, and any missiles since. The newest action comes first."""
        rounds = Change.objects.in_force().filter(row_id=str(self.me.pk), key="played_round")
        if own := rounds.exclude(type=ChangeType.RELIANCE).last():
            rounds = rounds.filter(number__gte=own.number)
        told = Event.objects.seen_by(self.seat).in_force().exclude(scene_part=ScenePart.TURN)
        told = told.filter(
            action__in=rounds.values("action"), kind__in=(BlowsExchanged.kind, InScene.kind)
        )
        events = list(told.to_show())
        actions = [each.action for each in events]
        return sorted(events, key=lambda e: (actions.index(e.action), not e.scene_part, e.number))

    def _as_seen(self, foe: Combatant) -> Declared:
        theirs = self.field.declared(foe) if self.opponents else self.field.as_a_target(foe)
        if foe.character.is_run_by(self.seat):
            return theirs
        known = melee.as_known(foe.character, theirs.fighter)
        is_same = known.sheet == theirs.fighter.sheet
        return theirs if is_same else replace(theirs, fighter=known, shares=(), rerolls=False)
