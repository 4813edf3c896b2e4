"""Reading prepared scenes. A player finds none."""

from django.db.models import Prefetch, Q, QuerySet

from campaigns.models import Seat, Subject
from campaigns.models.subjects import for_a_list
from journal.models import PreparedScene
from scenes.models import Scene


def prepared_for(seat: Seat) -> QuerySet[PreparedScene]:
    scenes = PreparedScene.objects.filter(campaign=seat.campaign_id, is_deleted=False)
    return scenes if seat.is_narrator else scenes.none()


def waiting(seat: Seat) -> QuerySet[PreparedScene]:
    return prepared_for(seat).filter(started_at=None)


def running(seat: Seat, open_scene: Scene | None) -> QuerySet[PreparedScene]:
    """An intrigue's notes last through the fight that it turns into."""
    keys = [each for each in (open_scene.pk, open_scene.began_as_id) if each] if open_scene else []
    return prepared_for(seat).filter(Q(is_running=True) | Q(scene__in=keys)).order_by("-started_at")


def open_scene_of(seat: Seat) -> Scene | None:
    return seat.campaign.scenes.filter(is_open=True).first()


def with_cast(scenes: QuerySet[PreparedScene]) -> QuerySet[PreparedScene]:
    return scenes.prefetch_related(Prefetch("cast__subject", for_a_list(Subject.objects.all())))
