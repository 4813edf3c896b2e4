"""Two knights in a scene. Each has Defense 9, armor 5, Health 9 and a sword of damage 5."""

import re

from campaigns.live.stale import Stale
from campaigns.models import Event
from rules.sifrp.character.derived import Derived
from scenes.models import Blow, Participant
from scenes.services import turns
from scenes.services.setup import scene_setup
from tests.characters.in_play_helpers import improved, now
from tests.table import rolling, validation

TWO_DEGREES = (3, 3, 3, 3, 3, 1, 1, 2)  # 10 damage, less 5 for mail, against Health 9.


def knights(table):
    """Ada's and Ben's. These tests' own table has them ready."""
    return getattr(table, "knights", None) or (table.character(), table.character(player=table.ben))


def duel(table, *qualities, kind="fight", foe=(), hidden=False, **numbers):
    """Ada's knight goes first, against Ben's or a hidden one of the Narrator's."""
    mine, theirs = knights(table)
    mine = improved(mine, *qualities, **numbers)
    player = None if hidden else table.ben.seat
    theirs = improved(
        theirs, *foe, name="The Foe", visibility="hidden" if hidden else "open", player=player
    )
    scene_setup.begin(kind, "", [mine, theirs], by=table.nora.seat)
    for character, initiative in ((mine, 12), (theirs, 5)):
        turns.set_initiative(part(character), initiative, table.nora.seat)
    return now(mine), now(theirs)


def part(character):
    return Participant.objects.get(character=character, scene__is_open=True)


def waiting():
    return Blow.objects.get(is_answered=False)


def roll(person, character, test, target, *faces, **more):
    with rolling(*faces):
        return person.does("character-roll", character, test=test, opponent=target.pk, **more)


def end_turn(table):
    turns.end_turn(table.campaign.scenes.get(is_open=True).turns, by=table.nora.seat)


def defense(character):
    return Derived(validation(character).sheet).combat_defense.value


def armed(character, weapon, **more):
    """The attack of a weapon that they now carry."""
    item = character.items.create(entry_id=f"sifrp/weapons/{weapon}", **more)
    return f"attack:{item.pk}/0"


def last_roll():
    return Event.objects.in_force().filter(topic="rolls").first()


def strike(table, event):
    table.nora.does("undo-event", event, reason="A slip")


def undo_with_the_rest(table, event):
    """As the Narrator does from the list of what depends on it. Returns those lines."""
    page = table.nora.post("undo-event", event, reason="A slip").content.decode()
    also = re.findall(r"also=([\da-f-]+)", page)
    plan = table.nora.get("event", event, also=also).context["plan"]
    table.nora.does("undo-event", event, reason="A slip", also=also, seen_plan=plan.version)
    return [each.text for each in plan.others]


def latest(text):
    return Event.objects.in_force().filter(text__contains=text).first()


def go_back(table):
    table.nora.does("scene-go-back", turn=table.campaign.scenes.get(is_open=True).turns)


def tags_for(person, since):
    events = list(Event.objects.filter(number__gt=since.number).reverse())
    stale = Stale.after(events)
    return set().union(*(stale.tags(each, person.seat) for each in events))
