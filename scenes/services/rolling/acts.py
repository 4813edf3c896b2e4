"""A roll as the scene sees it: who makes it, at whom, and as what."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple
from uuid import UUID

from characters.models import Character
from characters.services.play.preparing import Others
from rules.sifrp.catalog.scenes import Move
from rules.sifrp.combat.turns import INITIATIVE, cost_of_blow
from rules.sifrp.rolling.plans import SPECIAL_TEST, PreparedRoll
from scenes.models import Hold, Participant
from scenes.services import holds
from scenes.services.common import in_open_scenes, is_in_open_scene

HELD_ATTACK = "countering"


class Parties(NamedTuple):
    roller: Participant
    target: Participant | None


def parties_to(character: Character, others: Others) -> Parties | None:
    """As they stand now. None for someone who is not in the open scene."""
    if not is_in_open_scene(character.pk):
        return None
    opponent = others.opponent.pk if others.opponent else None
    here = in_open_scenes().filter(character__in=[character.pk, opponent])
    found: dict[UUID | None, Participant] = {each.character_id: each for each in here}
    roller = found.get(character.pk)
    return Parties(roller, found.get(opponent)) if roller else None


@dataclass(frozen=True)
class Act:
    roller: Participant
    target: Participant | None
    prepared: PreparedRoll

    @cached_property
    def move(self) -> Move | None:
        kind, test = self.roller.scene.kind, self.prepared.plan.test
        here = (each for each in self.prepared.sheet.book.moves.values() if each.scene == kind)
        return next((each for each in here if test == SPECIAL_TEST + each.special_test), None)

    @cached_property
    def hold(self) -> Hold | None:
        """The hold that the move is about."""
        if not (self.move and self.move.holding):
            return None
        return holds.find(self.roller, self.move.holding, self.target)

    @property
    def is_initiative(self) -> bool:
        return self.prepared.plan.test == SPECIAL_TEST + INITIATIVE[self.roller.scene.kind]

    @property
    def is_blow(self) -> bool:
        setup = self.prepared.setup
        means = setup.arm if self.roller.scene.is_fight else setup.technique
        return bool(self.target and means)

    @property
    def is_free(self) -> bool:
        return not cost_of_blow(self.prepared)

    @property
    def actions(self) -> int:
        """What a blow takes. The rest of a divided attack, or one held back, is paid for."""
        is_paid_for = self.roller.attacks_left or HELD_ATTACK in self.prepared.sheet.states
        return 0 if is_paid_for else cost_of_blow(self.prepared)


def part_of(character: Character) -> Participant | None:
    """In the open scene, as it stands now."""
    return in_open_scenes().filter(character=character).first()


def characters_in_scene(campaign: UUID) -> list[UUID]:
    here = Participant.objects.filter(scene__is_open=True, scene__campaign=campaign)
    return list(here.order_by().values_list("character", flat=True))
