"""A battle's result: what it would do to houses and characters."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple
from uuid import UUID

from battles.ending import survivors
from battles.models import Battle, Combatant, Host, Leader
from battles.setup.units import held_units, unit_of
from characters.models import Character
from houses.models import House, HouseHolding
from rules.sifrp.catalog.holdings import Training
from rules.sifrp.houses.estate import moved
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.warfare import rewards
from rules.sifrp.warfare.field import State
from scenes.services.common import in_open_scenes

Spoils = Mapping[UUID, Mapping[str, int]]  # By house, then by resource.


class Retrained(NamedTuple):
    holding: HouseHolding
    name: str
    before: Training
    after: Training | None
    is_hidden: bool


@dataclass
class Share:
    """What the result does to one house."""

    house: House
    host: Host
    spoils: Mapping[str, int] = field(default_factory=dict)  # As suggested.
    units: list[Retrained] = field(default_factory=list)  # Those whose training changes.
    is_unseen: bool = False  # An ally whose units all stayed hidden.

    def scores(self, spoils: Mapping[str, int], book: Rulebook) -> list[tuple[str, int, int]]:
        """Each resource that would change, before and after."""
        before: Mapping[str, int] = {slug: getattr(self.house, slug) for slug in book.resources}
        after = before
        for each in (each for each in self.units if not each.after):
            after = moved(after, {slug: -points for slug, points in each.holding.invested.items()})
        after = moved(after, spoils)
        changed = (slug for slug in before if before[slug] != after[slug])
        return [(book.resources[slug].name, before[slug], after[slug]) for slug in changed]


class Remark(NamedTuple):
    """Why a unit's die does not do to its house what the survivors show."""

    house: House
    unit: str
    text: str


class Deed(NamedTuple):
    character: Character
    host: Host
    role: str
    glory: int  # As suggested.


@dataclass
class Result:
    battle: Battle
    book: Rulebook

    @cached_property
    def hosts(self) -> list[Host]:
        return list(self.battle.hosts.select_related("house"))

    @cached_property
    def rolled(self) -> list[survivors.Survivors]:
        return survivors.of_battle(self.battle, self.book)

    @cached_property
    def held(self) -> dict[UUID, HouseHolding]:
        return {each.pk: each for each in held_units(self.battle)}

    @cached_property
    def shares(self) -> list[Share]:
        """The two houses, and any ally whose units fought. A die counts from today's training."""
        found = {
            host.house.pk: Share(host.house, host, self._spoils(host))
            for host in self.hosts
            if host.house and host.house.in_play
        }
        hosts = {each.pk: each for each in self.hosts}
        seen = {each.row.house_id for each in self.rolled if not each.row.is_hidden}
        for each in self.rolled:
            if not (each.row.holding_key and (holding := self.held.get(each.row.holding_key))):
                continue
            is_unseen = holding.house_id not in seen
            ally = Share(holding.house, hosts[each.row.host_id], is_unseen=is_unseen)
            share = found.setdefault(holding.house_id, ally)
            before = unit_of(holding, self.book).training
            if (after := each.training_after(before)) != before:
                share.units.append(
                    Retrained(holding, each.row.name, before, after, each.row.is_hidden)
                )
        return list(found.values())

    @cached_property
    def remarks(self) -> list[Remark]:
        found = []
        for row in (each.row for each in self.rolled):
            if not (row.holding_key and row.house):
                continue
            if not (holding := self.held.get(row.holding_key)):
                why = "no longer has it" if row.house.in_play else "is not in play"
                found.append(Remark(row.house, row.name, f"is passed over: its house {why}"))
            elif (today := unit_of(holding, self.book).training).slug != row.training:
                text = f"is {today} by now, so its die counts from that"
                found.append(Remark(row.house, row.name, text))
        return found

    @cached_property
    def resting(self) -> list[Character]:
        """Those whose damage is healed. Anyone who is in a scene must wait for its end."""
        fought = Combatant.objects.filter(host__battle=self.battle).select_related("character")
        fought = fought.exclude(character__in=in_open_scenes().values("character"))
        return [each.character for each in fought if each.character.in_play]

    @cached_property
    def deeds(self) -> list[Deed]:
        """Everyone who took part and can still earn Glory, leaders first."""
        hosts, found = {each.pk: each for each in self.hosts}, dict[UUID, Deed]()
        usual = rewards.others_glory(self.book)

        def add(row: Leader | Combatant, role: str, glory: int) -> None:
            host, who = hosts[row.host_id], row.character
            if who.in_play and not who.beast:
                found.setdefault(who.pk, Deed(who, host, role, glory * self._has_won(host)))

        for leader in Leader.objects.filter(host__battle=self.battle).select_related("character"):
            if leader.is_commander:
                own = sum(each.row.host_id == leader.host_id for each in self.rolled)
                glory = rewards.commanders_glory(own, len(self.rolled) - own, self.book)
                add(leader, "Commander", glory)
            else:
                add(leader, "Sub-commander" if leader.has_command else "Led for a time", usual)
        for each in Combatant.objects.filter(host__battle=self.battle).select_related("character"):
            add(
                each,
                "Attached to a unit" if each.was_attached else "Took part",
                usual * each.was_attached,
            )
        return sorted(found.values(), key=lambda each: not self._has_won(each.host))

    @property
    def version(self) -> str:
        """Names what a preview showed, so that no other result is written."""
        units = [(e.holding.pk, str(e.before), str(e.after)) for s in self.shares for e in s.units]
        people = [each.character.pk for each in self.deeds]
        houses = [each.house.pk for each in self.shares]
        remarks = [(each.unit, each.text) for each in self.remarks]
        shown = self.battle.stop_id, self.battle.winner, units, people, houses, remarks
        return hashlib.sha256(repr(shown).encode()).hexdigest()[:16]

    @property
    def is_unconfirmed(self) -> bool:
        return any(self.book.figures[slug].unconfirmed for slug in rewards.FIGURES)

    def _has_won(self, host: Host) -> bool:
        return host.place == self.battle.winner

    def _spoils(self, host: Host) -> dict[str, int]:
        enemy = (each.row for each in self.rolled if each.row.host_id != host.pk)
        destroyed = sum(each.state == State.DESTROYED for each in enemy)
        return rewards.spoils(destroyed, self.book) if self._has_won(host) else {}
