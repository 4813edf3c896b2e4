"""The log as people read it: a scene, a battle or a tourney is one entry, at its latest event."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db.models import OuterRef, Q, Subquery
from django.db.models.lookups import IsNull

from campaigns.models import Event, ScenePart, Seat
from campaigns.models.events import IS_A_MILESTONE, EventQuerySet
from campaigns.models.queries import built_once
from campaigns.payloads import KINDS

LINES_UNDER_WAY = 20  # Of a scene that is under way. Earlier ones are a tap away.


@dataclass(frozen=True)
class Entry:
    latest: Event
    lines: Sequence[Event] = ()  # Only a scene has any: its newest, newest first.
    results: Sequence[Event] = ()
    is_under_way: bool = False

    @property
    def has_earlier(self) -> bool:
        return self.lines[-1].pk != self.lines[-1].scene_id


def scene_under_way(campaign: UUID, action: UUID) -> tuple[UUID | None, str]:
    """Its first event and its name. The action that ends a scene is still part of it.

    Read from the log itself, so that undoing a start or an end needs nothing more.
    """
    edge = _starts_and_ends(campaign).first()
    if edge and (edge.scene_part == ScenePart.START or edge.action == action):
        return edge.scene_id, edge.scene_name
    return None, ""


@built_once
def _starts_and_ends(campaign: UUID) -> EventQuerySet:
    edges = Event.objects.filter(
        campaign=campaign, undone_by=None, scene_part__in=[ScenePart.START, ScenePart.END]
    )
    edges = edges.exclude(topic__in=_topics_beside_scenes())
    return edges.only("scene_part", "action", "scene", "scene_name")


def runs_beside_scenes(start: UUID) -> bool:
    return Event.objects.filter(pk=start, topic__in=_topics_beside_scenes()).exists()


def _topics_beside_scenes() -> set[str]:
    return {each.topic.key for each in KINDS.values() if each.topic.runs_beside_scenes}


def is_under_way(start: UUID) -> bool:
    edges = Event.objects.filter(
        IS_A_MILESTONE, scene=start, undone_by=None, scene_part__in=[ScenePart.START, ScenePart.END]
    )
    return edges.values_list("scene_part", flat=True).first() == ScenePart.START


def entries(seat: Seat, size: int, *, before: int = 0, within: Q | None = None) -> list[Entry]:
    """Newest first."""
    seen = Event.objects.seen_by(seat)
    listed = seen.filter(within) if within else seen
    later = listed.filter(scene=OuterRef("scene"), number__gt=OuterRef("number"))
    # A subquery, since PostgreSQL may answer EXISTS by reading every scene.
    is_last = IsNull(Subquery(later.order_by("number").values("pk")[:1]), True)
    found = listed.filter(Q(scene=None) | Q(is_last))
    latest = list((found.filter(number__lt=before) if before else found).to_show()[:size])
    scenes = {each.scene_id for each in latest if each.scene_id}
    if not scenes:
        return [Entry(each) for each in latest]
    marks = seen.filter(IS_A_MILESTONE, scene__in=scenes, undone_by=None).order_by("number")
    milestones = list(marks.only("scene", "scene_part", "text"))
    shown = seen.to_show()
    return [_scene(each, milestones, shown) if each.scene_id else Entry(each) for each in latest]


def _scene(latest: Event, milestones: list[Event], shown: EventQuerySet) -> Entry:
    own = [each for each in milestones if each.scene_id == latest.scene_id]
    parts = {each.scene_part for each in own}
    results = [each for each in own if each.scene_part != ScenePart.START]
    if ScenePart.END in parts or ScenePart.START not in parts:
        return Entry(latest, [latest], results)
    # Bounded, since the live log goes on from `latest`, and must not get a line twice.
    lines = shown.filter(scene=latest.scene_id, number__lte=latest.number)
    return Entry(latest, list(lines[:LINES_UNDER_WAY]), results, is_under_way=True)
