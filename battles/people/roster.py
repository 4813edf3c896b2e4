"""The characters in a battle: where each stands, and who has still to act."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Any
from uuid import UUID

from django.db.models import Exists, OuterRef, QuerySet

from battles.models import Battle, BattleHit, Combatant, Leader, Step
from campaigns import ledger
from campaigns.models import Seat, State
from campaigns.models.queries import built_once, ids
from characters.models.character import RARE_ROWS, has_rare_rows, prefetch_sheets
from rules.sifrp.catalog.battle_actions import Phase
from rules.sifrp.character.derived import Derived
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.warfare.people import actions

PHASES: dict[str, Phase] = {Step.FIRST_CHARACTERS: "first", Step.SECOND_CHARACTERS: "second"}
# No phase waits for a leader, who may act as in the first until giving an order.
BEFORE_ORDERS = (Step.INITIATIVE, Step.SIEGE, Step.ORDERS)


@dataclass
class Place:
    """One character's, at this moment."""

    battle: Battle
    combatant: Combatant
    leader: Leader | None  # Also once they have lost command.
    book: Rulebook

    @cached_property
    def own(self) -> Derived:
        return Derived(self.combatant.character.sheet(self.book))

    @property
    def leads(self) -> bool:
        return bool(self.leader and self.leader.has_command)

    @property
    def has_given_order(self) -> bool:
        return bool(self.leader and self.leader.orders_used)

    @property
    def is_down(self) -> bool:
        return not self.combatant.character.in_play or actions.is_down(self.own)

    @property
    def phase(self) -> Phase | None:
        if self.leads and self.battle.step in BEFORE_ORDERS:
            return "first"
        return PHASES.get(self.battle.step)

    @property
    def has_begun_phase(self) -> bool:
        return self.combatant.acted_in == moment(self.battle)

    @property
    def rounds_used(self) -> int:
        return self.combatant.rounds_used if self.has_begun_phase else 0

    @property
    def is_done(self) -> bool:
        return self.has_begun_phase and self.combatant.is_done

    @property
    def seen(self) -> str:
        """A page sends this back, so that a second tab cannot act on an earlier moment."""
        return f"{moment(self.battle)} {self.rounds_used} {self.leads:d}"

    def person(self, *, has_vacancy: bool = False) -> actions.Person:
        return actions.Person(
            self.own,
            str(self.combatant.host_id),
            str(self.combatant.unit_id or ""),
            self.leads,
            self.has_given_order,
            actions.ROUNDS_IN_A_PHASE if self.is_done else self.rounds_used,
            has_vacancy,
        )

    def spend(self, rounds: int, *, is_done: bool, by: Seat) -> None:
        used = self.rounds_used + rounds
        update(self.combatant, by, acted_in=moment(self.battle), rounds_used=used, is_done=is_done)


def moment(battle: Battle) -> str:
    return f"{battle.round} {battle.step}"


def present(battle: Battle) -> QuerySet[Combatant]:
    return _present(battle.pk)


def count_present(battle: Battle) -> int:
    return len(_ids_present(battle.pk))


@built_once
def _ids_present(battle: UUID) -> QuerySet[Combatant, UUID]:
    return ids(_present(battle))


@built_once
def _present(battle: UUID) -> QuerySet[Combatant]:
    found = Combatant.objects.filter(host__battle=battle, has_left=False)
    return found.select_related("character", "host", "unit")


def combatants(battle: Battle) -> list[Combatant]:
    found = present(battle).order_by()
    return sorted(found, key=lambda each: (each.host.place, each.character.created_at))


def leaders(battle: Battle) -> list[Leader]:
    """Also those who have lost command."""
    found = _leaders(battle.pk)
    for leader, name in product(found, RARE_ROWS):
        setattr(leader.character, name, getattr(leader, name))
    return sorted(found, key=lambda e: (e.host.place, not e.is_commander, e.character.created_at))


@built_once
def _leaders(battle: UUID) -> QuerySet[Leader]:
    found = Leader.objects.filter(host__battle=battle).select_related("host", "character")
    return found.annotate(**has_rare_rows("character")).order_by()


def hits(battle: Battle) -> QuerySet[BattleHit]:
    """Those that are still to be taken."""
    return _hits(battle.pk)


@built_once
def _hits(battle: UUID) -> QuerySet[BattleHit]:
    return BattleHit.objects.filter(combatant__host__battle=battle)


def places(battle: Battle, book: Rulebook) -> list[Place]:
    found = combatants(battle)
    prefetch_sheets([each.character for each in found])
    return places_of(found, leaders(battle), battle, book) if found else []


def places_of(
    found: Sequence[Combatant], leading: Iterable[Leader], battle: Battle, book: Rulebook
) -> list[Place]:
    posts = {(each.host_id, each.character_id): each for each in leading}
    return [
        Place(battle, each, posts.get((each.host_id, each.character_id)), book) for each in found
    ]


def place_of(combatant: Combatant, battle: Battle, book: Rulebook) -> Place:
    posts = Leader.objects.filter(host=combatant.host_id, character=combatant.character_id)
    return Place(battle, combatant, posts.first(), book)


def awaited(battle: Battle) -> QuerySet[Combatant]:
    """Those who neither lead nor are attached, and have not finished this phase."""
    leads = Leader.objects.filter(
        host=OuterRef("host"), character=OuterRef("character"), has_command=True
    )
    free = present(battle).filter(~Exists(leads), unit=None, character__state=State.APPROVED)
    found = free.exclude(acted_in=moment(battle), is_done=True)
    return found if battle.step in PHASES else found.none()


def update(row: Combatant | Leader, by: Seat, **columns: Any) -> None:
    """Only these columns, since one action often holds the same row twice."""
    for column, value in columns.items():
        setattr(row, column, value)
    ledger.save(row, *columns, by=by)
