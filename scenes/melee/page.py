"""The fight as one seat sees it."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from uuid import UUID

from django.db.models import prefetch_related_objects

from campaigns.models import Seat
from rules.pendragon import harm
from rules.pendragon.combat.fighters import Fighter
from rules.pendragon.combat.odds import odds
from scenes.melee.acting import Acting
from scenes.melee.field import ATTACK, Field
from scenes.models import Combatant, Scene, Side
from scenes.pages.scene import Group
from scenes.services import sides


@dataclass(frozen=True)
class Card:
    """For a player, a hidden combatant's holds only what anyone could see."""

    combatant: Combatant
    side: Side
    is_mine: bool
    doing: str
    notes: list[str]
    fighter: Fighter | None

    @property
    def share_left(self) -> Fraction:
        assert self.fighter
        return harm.share_left(self.fighter.derived, self.fighter.wounds)


@dataclass(frozen=True)
class Melee:
    """One against one, or one against several."""

    left: list[Card]
    right: list[Card]
    first: Combatant
    version: str  # Empty once it has been resolved in this round.
    chances: tuple[Fraction, Fraction] | None  # Of a hit by each, for the Narrator.


class FightPage:
    def __init__(self, scene: Scene, seat: Seat, asked_for: UUID | None) -> None:
        self.scene, self.seat, self.asked_for = scene, seat, asked_for
        prefetch_related_objects([scene], "sides")
        self.field = Field(scene, seat.campaign)
        self.everyone = self.field.everyone
        by_id = {side.pk: side for side in scene.sides.all()}
        for each in self.everyone:
            each.side = by_id[each.side_id]
        self.public = sides.as_players_see(scene, self.everyone)
        self.cards = {each.key: self._card(each) for each in self.everyone}

    @cached_property
    def mine(self) -> list[Combatant]:
        return [each for each in self.everyone if each.character.is_run_by(self.seat)]

    @cached_property
    def acting(self) -> Acting | None:
        """The one asked for. Else a player's own that is due, or in melee, or still in."""
        field, found = self.field, [each for each in self.mine if each.pk == self.asked_for]
        if not self.seat.is_narrator:
            found += sorted(
                self.mine,
                key=lambda e: (e not in field.waiting_for, not field.opponents(e), e.is_out),
            )
        return Acting(found[0], field, self.seat) if found else None

    @cached_property
    def melees(self) -> list[Melee]:
        return [self._melee(first, others) for first, *others in self.field.melees]

    @property
    def free(self) -> list[Card]:
        return [self.cards[each.key] for each in self.field.free]

    @property
    def out(self) -> list[Card]:
        return [card for card in self.cards.values() if card.combatant.is_out]

    @property
    def waiting_for(self) -> list[str]:
        field = self.field
        narrator = ["the Narrator"] * (
            not field.turns_left or not all(map(field.awaited, field.turns_left))
        )
        return [*map(str, field.waiting_for), *narrator]

    @property
    def verdict(self) -> str:
        return sides.verdict(self.scene, self.everyone)

    @property
    def has_closed_foes(self) -> bool:
        return not all(each.character.is_open for each in self.field.standing)

    @property
    def groups(self) -> list[Group]:
        """For the Narrator's forms."""
        return [Group.for_narrator(side, [], self.public) for side in self.scene.sides.all()]

    @property
    def pairs_to_change(self) -> list[tuple[Combatant, str, list[Combatant]]]:
        """Each with the key of their foe, and all who could be."""
        foes = self.field.pairing.foes
        return [(e, foes.get(e.key, ""), self.field.foes(e)) for e in self.field.standing]

    def _melee(self, first: Combatant, others: list[Combatant]) -> Melee:
        """The earlier side is always on the left."""
        field, chances = self.field, None
        left, right = sorted([[first], others], key=lambda half: self._place(half[0]))
        is_due = bool(field.turn_of(first))
        if self.seat.is_narrator and is_due and len(others) == 1:
            found = odds(field.declared(left[0]), field.declared(right[0]))
            chances = found.hits, found.is_hit
        halves = ([self.cards[each.key] for each in half] for half in (left, right))
        return Melee(next(halves), next(halves), first, field.version(first) * is_due, chances)

    def _place(self, each: Combatant) -> int:
        return list(self.public.values()).index(self.public[each.side_id])

    def _card(self, each: Combatant) -> Card:
        field, is_narrator = self.field, self.seat.is_narrator
        declared = field.declared(each)
        doing = [declared.weapon.name if declared.weapon else "No weapon"]
        if chore := field.chore(each):
            doing = [str(chore.label)]
        elif field.opponents(each) and declared.tactic.slug != ATTACK:
            doing.append(declared.tactic.name)
        elif not field.opponents(each):
            doing += [f"aimed at {target}" for target in field.faced_by(each)]
        doing += ["mounted"] * bool(declared.fighter.horse)
        notes = ["Knocked down"] * each.is_down + [modifier.name for modifier in declared.chosen]
        if declared.fighter.sheet.is_a_knight and not declared.weapon:
            notes += ["Add a weapon on the sheet"] * (is_narrator and not each.dropped)
        return Card(
            each,
            each.side if is_narrator else self.public[each.side_id],
            each in self.mine,
            ", ".join(doing),
            notes,
            declared.fighter if is_narrator or each.character.is_open else None,
        )
