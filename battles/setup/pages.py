"""What the setup and the Narrator's reinforcements show."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from battles.models import Battle, BattleUnit, Host, Leader
from battles.people import posts
from battles.setup import banners, beginning, forms, leaders, units
from campaigns.models import Seat, is_listed
from campaigns.text import by_name
from characters.models import Character, Rank
from houses.models import House, HouseHolding
from rules.sifrp.catalog.warfare import HostKind
from rules.sifrp.houses import units as unit_rules
from rules.sifrp.houses.estate import Unit
from rules.sifrp.ranks import free_rank
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.warfare import hosts
from rules.store import catalog_key


@dataclass(frozen=True)
class ShownUnit:
    row: BattleUnit
    unit: Unit
    book: Rulebook

    @property
    def power(self) -> int:
        return unit_rules.power(self.unit)

    @property
    def profile(self) -> unit_rules.Profile:
        return unit_rules.profile(self.unit)

    @property
    def ranks(self) -> list[tuple[Any, int]]:
        keys = unit_rules.key_abilities(self.unit, self.book)
        return [(self.book.abilities[slug], unit_rules.rank(self.unit, slug)) for slug in keys]

    @property
    def most_ranks(self) -> int:
        return self.unit.training.xp // max(self.book.figure("unit-rank-xp"), 1)


@dataclass
class ShownHost:
    setup: "Setup"
    host: Host

    @cached_property
    def units(self) -> list[ShownUnit]:
        """A house's units are shown as they are today, which is how they will begin."""
        book, held = self.setup.book, {each.pk: each for each in self.setup.held}
        return [
            ShownUnit(
                row,
                units.unit_of(held[row.holding_key], book)
                if row.holding_key in held
                else row.plain(book),
                book,
            )
            for row in self.host.units.filter(cadre_of=None).select_related("house")
        ]

    @property
    def power(self) -> int:
        return sum(each.power for each in self.units)

    @property
    def power_to_match(self) -> int:
        gap = max(each.power for each in self.setup.hosts) - self.power
        return min(gap, forms.MOST_POWER) or 10

    @property
    def key(self) -> str:
        return str(self.host.pk)

    @property
    def leaders(self) -> list[Leader]:
        return [each for each in self.setup.leaders if each.host == self.host and each.has_command]

    @property
    def commander(self) -> Leader | None:
        return next((each for each in self.leaders if each.is_commander), None)

    @property
    def has_lost_commander(self) -> bool:
        return self.setup.battle.is_under_way and not self.commander

    @property
    def sub_commanders(self) -> list[Leader]:
        return [each for each in self.leaders if not each.is_commander]

    @cached_property
    def most_sub_commanders(self) -> int:
        return posts.most_sub_commanders(self.host)

    @property
    def people(self) -> list[tuple[str, list[tuple[Character, int]]]]:
        """Those who lead nothing yet, with their Warfare, under headings."""
        groups: dict[str, list[tuple[Character, int]]] = {"house": [], "party": [], "cast": []}
        leading = {each.character_id for each in self.setup.leaders}
        for each in self.setup.people:
            is_of_house = self.host.house_id and each.house_id == self.host.house_id
            if each.pk not in leading:
                group = "house" if is_of_house else "party" if each.player_id else "cast"
                groups[group].append((each, self.setup.warfare(each)))
        headings = str(self.host.house), "Players’ characters", "NPCs"
        return [pair for pair in zip(headings, groups.values(), strict=True) if pair[1]]

    @cached_property
    def at_home(self) -> list[tuple[House, HouseHolding, str, Unit]]:
        book, free = self.setup.book, units.could_join(self.host, self.setup.held)
        return [(e.house, e, str(e.plain(book)), units.unit_of(e, book)) for e in free]

    @cached_property
    def banners(self) -> list[banners.Banner]:
        return banners.banners(self.host, self.setup.held, self.setup.book)


@dataclass
class Setup:
    """For the Narrator only."""

    battle: Battle
    seat: Seat
    book: Rulebook

    usual_training = hosts.USUAL_TRAINING
    most_power = forms.MOST_POWER
    most_units = units.MOST_UNITS

    @cached_property
    def hosts(self) -> list[ShownHost]:
        return [ShownHost(self, each) for each in self.battle.hosts.select_related("house")]

    @cached_property
    def held(self) -> list[HouseHolding]:
        return units.held_units(self.battle)

    @cached_property
    def leaders(self) -> list[Leader]:
        found = Leader.objects.filter(host__battle=self.battle).select_related("host", "character")
        return list(found)

    @cached_property
    def people(self) -> list[Character]:
        return by_name(leaders.could_lead(self.seat).filter(is_listed()).defer("entry"))

    @cached_property
    def warfare_ranks(self) -> dict[Any, int]:
        entry = catalog_key(self.seat.campaign, "abilities", "warfare")
        ranks = Rank.objects.filter(character__campaign=self.seat.campaign_id, entry=entry)
        return dict(ranks.values_list("character", "value"))

    def warfare(self, character: Character) -> int:
        return self.warfare_ranks.get(character.pk, free_rank("warfare"))

    @property
    def warfare_of_leaders(self) -> dict[Any, int]:
        return {each.pk: self.warfare(each.character) for each in self.leaders}

    @cached_property
    def why_not(self) -> list[str]:
        return beginning.why_not(self.battle, self.held)

    @property
    def usual_kind(self) -> HostKind:
        return self.book.host_kinds[hosts.USUAL_KIND]

    @property
    def to_reveal(self) -> list[House]:
        return beginning.to_reveal([each.host for each in self.hosts])

    @property
    def houses(self) -> list[House]:
        return by_name(forms.houses_in_play(self.seat).values())

    @property
    def banners_are_unconfirmed(self) -> bool:
        return any(self.book.figures[slug].unconfirmed for slug in banners.FIGURES)
