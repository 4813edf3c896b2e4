"""What pages of the apps below show of the open scene."""

from dataclasses import dataclass

from django import template

from campaigns.models import Campaign
from characters.models import Character
from scenes.models import Participant, Scene
from scenes.services import sides
from scenes.services.common import in_open_scenes, is_in_open_scene

register = template.Library()


@dataclass(frozen=True)
class Part:
    me: Participant
    target: Participant | None
    others: list[Participant]

    @property
    def disposition(self) -> str:
        return self.me.disposition_toward(self.target)


@register.simple_tag
def part_in_scene(character: Character) -> Part | None:
    if not is_in_open_scene(character.pk):
        return None
    among = list(in_open_scenes().filter(scene__participants__character=character))
    me = next((each for each in among if each.character_id == character.pk), None)
    if not me:
        return None
    return Part(me, sides.current_target(me, among), [each for each in among if each != me])


@register.simple_tag
def scene_warning(campaign: Campaign, question: str = "") -> str | None:
    """What to ask before time passes, since that ends the open scene."""
    if not (scene := campaign.scenes.filter(is_open=True).first()):
        return question or None
    return ending_warning(scene, question)


@register.filter
def ending_warning(scene: Scene | None, question: str = "") -> str | None:
    if not scene:
        return None
    loss = "" if scene.campaign.game == "sifrp" else ", with no Glory for it"
    asked = question or "Continue?"
    return f"The {scene.kind} is still running, and this will end it{loss}. {asked}"
