"""A roll as the scene sees it: who makes it, at whom, and as what."""

from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from django.db.models import QuerySet

from characters.models import Character
from characters.services.play.settings import Others
from rules.sifrp.catalog.scenes import Move
from rules.sifrp.combat import turns_and_criticals
from rules.sifrp.rolling.plans import PreparedRoll
from scenes.models import Participant
from scenes.services import holds
from scenes.services.common import on_stage

HELD_ATTACK = "countering"


@dataclass(frozen=True)
class Act:
    roller: Participant
    target: Participant | None
    prepared: PreparedRoll

    @classmethod
    def of(cls, character: Character, others: Others, prepared: PreparedRoll) -> "Act | None":
        """None for someone who is not in the scene."""
        if character.pk not in cast_of(character.campaign_id):
            return None
        opponent = others.opponent.pk if others.opponent else None
        parties = on_stage().filter(character__in=[character.pk, opponent])
        found: dict[UUID | None, Participant] = {each.character_id: each for each in parties}
        return cls(found[character.pk], found.get(opponent), prepared)

    @cached_property
    def move(self) -> Move | None:
        kind, test = self.roller.scene.kind, self.prepared.plan.test
        here = (each for each in self.prepared.sheet.book.moves.values() if each.scene == kind)
        return next((each for each in here if test == f"deed:{each.special_test}"), None)

    @cached_property
    def grip(self) -> holds.Grip | None:
        """The hold that the move is about."""
        if not (self.move and self.move.holding):
            return None
        return holds.grip(self.roller, self.move.holding, self.target)

    @property
    def is_initiative(self) -> bool:
        return (
            self.prepared.plan.test
            == f"deed:{turns_and_criticals.INITIATIVE[self.roller.scene.kind]}"
        )

    @property
    def is_blow(self) -> bool:
        setup = self.prepared.setup
        means = setup.arm if self.roller.scene.is_fight else setup.technique
        return bool(self.target and means)

    @property
    def is_free(self) -> bool:
        return not turns_and_criticals.cost_of_blow(self.prepared)

    @property
    def actions(self) -> int:
        """What a blow takes. The rest of a divided attack, or one held back, is paid for."""
        is_paid_for = self.roller.attacks_left or HELD_ATTACK in self.prepared.sheet.states
        return 0 if is_paid_for else turns_and_criticals.cost_of_blow(self.prepared)


def part_of(character: Character) -> Participant | None:
    """In the open scene, as it stands now."""
    if character.pk not in cast_of(character.campaign_id):
        return None
    return on_stage().get(character=character)


def cast_of(campaign: UUID) -> list[UUID]:
    """The characters in its open scene."""

    return [each.character_id for each in _participants(campaign)]


def _participants(campaign: UUID) -> QuerySet[Participant]:
    here = on_stage().filter(scene__campaign=campaign)
    return here.select_related(None).order_by().only("character")
