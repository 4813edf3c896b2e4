"""A battle's characters, as one seat sees them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from battles.models import BattleHit, BattleUnit, Host, Step, UnitFight
from battles.orders.page import Page
from battles.people import acting, aftermath, fights, joining, roster
from battles.people.roster import Place
from campaigns.text import alphabetical
from characters.models import Character
from rules.sifrp.catalog.battle_actions import BattleAction
from rules.sifrp.combat.damage_responses import Answer
from rules.sifrp.warfare.people import actions, cadres, men


@dataclass
class Row:
    place: Place
    page: Page

    @property
    def character(self) -> Character:
        return self.place.combatant.character

    @property
    def is_mine(self) -> bool:
        return self.character.is_run_by(self.page.seat)

    @property
    def is_for_a_player(self) -> bool:
        """The Narrator may act for them, but they are their player's first."""
        return self.page.seat.is_narrator and bool(self.character.player_id)

    @property
    def shows_numbers(self) -> bool:
        return self.page.seat.is_narrator or self.character.is_open

    @property
    def health(self) -> int:
        return max(self.place.own.health.value - self.character.damage, 0)

    @property
    def has_cadre(self) -> bool:
        return self.shows_numbers and bool(cadres.benefit(self.place.own.sheet))

    @property
    def unit(self) -> BattleUnit | None:
        unit = self.place.combatant.unit
        return unit if unit and str(unit.pk) in self.page.field.units else None

    @property
    def is_awaited(self) -> bool:
        place = self.place
        is_free = not (place.leads or place.combatant.unit_id) and self.character.in_play
        return is_free and place.battle.step in roster.PHASES and not place.is_done

    @property
    def attacks_left(self) -> int:
        return actions.ROUNDS_IN_A_PHASE - self.place.rounds_used

    @cached_property
    def options(self) -> list[tuple[BattleAction, str]]:
        """Each with why it cannot be done."""
        place, field = self.place, self.page.field
        if not (self.is_mine and place.phase) or place.is_down:
            return []
        found = actions.open_to(field, place.person(), place.phase)
        return [(each, acting.why_not(place, field, each)) for each in found]

    @property
    def later(self) -> list[BattleAction]:
        """What must wait for another character phase."""
        place, field = self.place, self.page.field
        if not self.is_mine or place.is_down:
            return []
        now = [each for each, _ in self.options]
        open_to = (actions.open_to(field, place.person(), e) for e in roster.PHASES.values())
        return list({e.slug: e for found in open_to for e in found if e not in now}.values())

    @property
    def barred(self) -> list[tuple[BattleAction, str]]:
        return [(each, why) for each, why in self.options if why]


@dataclass
class PeoplePage:
    page: Page
    most_rounds = men.MOST_ROUNDS

    @cached_property
    def rows(self) -> list[Row]:
        page = self.page
        every = (Row(each, page) for each in page.places)
        return [each for each in every if page.seat.is_narrator or each.character.is_known]

    @property
    def count(self) -> int:
        """Of the `rows`. While their fold is closed, a Narrator's page needs no more of them."""
        page = self.page
        return roster.count_present(page.battle) if page.seat.is_narrator else len(self.rows)

    @cached_property
    def acting(self) -> list[Row]:
        """This seat's own characters that the phase waits for."""
        if self.page.battle.step not in roster.PHASES:
            return []
        mine = (each for each in self.rows if each.is_mine and each.is_awaited)
        return sorted(mine, key=lambda each: each.is_for_a_player)

    @property
    def awaited(self) -> list[Character]:
        return [each.character for each in self.rows if each.is_awaited]

    def hits(self) -> Iterator[tuple[BattleHit, Row, list[tuple[Answer, int]]]]:
        """One at a time for each character, since each changes what the next would do."""
        if not (waiting := roster.hits(self.page.battle)):
            return
        for row in (each for each in self.rows if each.is_mine):
            own = (each for each in waiting if each.combatant_id == row.place.combatant.pk)
            if hit := next(own, None):
                yield hit, row, aftermath.answers(row.place, hit.amount)

    @cached_property
    def fight(self) -> UnitFight | None:
        found = fights.under_way(self.page.battle)
        return found if found and self.rows else None

    @cached_property
    def hosts(self) -> list[Host]:
        page = self.page
        return joining.hosts_for(page.battle, page.hosts.values(), page.seat)

    @cached_property
    def could_join(self) -> list[tuple[UUID, str]]:
        """Ids and names. The players' characters come first."""
        found = joining.could_join(self.page.battle, self.page.seat)
        rows = sorted(
            found.values_list("pk", "name", "player"),
            key=lambda each: (not each[2], alphabetical(each[1])),
        )
        return [(pk, name) for pk, name, _ in rows]

    @property
    def invites(self) -> bool:
        """Whether this is a player with nobody in the battle, who could join it."""
        if self.page.seat.is_narrator or any(each.is_mine for each in self.rows):
            return False
        return bool(self.could_join and self.hosts)

    @property
    def fold_size(self) -> int:
        """A large battle leaves its characters out until asked, unless their fold starts open."""
        return 0 if self.invites else len(self.page.field.units)

    @property
    def cadre_is_unconfirmed(self) -> bool:
        return any(self.page.book.figures[f"cadre-{each}"].unconfirmed for each in cadres.RANKS)

    @property
    def is_setup(self) -> bool:
        return self.page.battle.step == Step.SETUP
