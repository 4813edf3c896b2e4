"""A battle as one seat sees it: what every part of its page reads."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from battles import field as fields
from battles.models import Battle, Host, Leader
from battles.orders import secrets, turns
from campaigns.models import Seat
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.warfare.field import Field, Square


@dataclass(frozen=True)
class Lit:
    """What a tap on the field does just now. Units are named by their keys."""

    chosen: tuple[str, ...] = ()  # The selected unit, then any others in its order.
    links: Mapping[str, str] = field(default_factory=dict)  # Where a tap on each unit leads.
    # A tap on one of these posts the form `give-order`, with `target` or `square`.
    targets: Mapping[str, str] = field(default_factory=dict)  # With a word on each, such as "72%".
    squares: frozenset[Square] = frozenset()


@dataclass
class Page:
    battle: Battle
    seat: Seat
    book: Rulebook

    @cached_property
    def whole_field(self) -> Field:
        """With its hidden units, so never for showing."""
        return fields.read(self.battle, self.book)

    @cached_property
    def field(self) -> Field:
        whole = self.whole_field
        if self.seat.is_narrator:
            return whole
        return replace(whole, units={k: u for k, u in whole.units.items() if not u.is_hidden})

    @cached_property
    def hosts(self) -> dict[str, Host]:
        """By the `side` of their units."""
        return {str(each.pk): each for each in self.battle.hosts.select_related("house")}

    @cached_property
    def leaders(self) -> list[Leader]:
        return turns.leaders_of(self.battle)

    @cached_property
    def closed(self) -> frozenset[str]:
        """The units whose numbers this seat may not see."""
        return frozenset() if self.seat.is_narrator else secrets.closed_units(self.battle)
