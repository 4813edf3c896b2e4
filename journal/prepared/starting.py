"""Starting a prepared scene, as one action, and ending one that has no turns."""

from uuid import UUID

from django.utils import timezone

from campaigns import ledger
from campaigns.actions import lock, one_action
from campaigns.models import Seat
from campaigns.problems import Refusal
from campaigns.services import calendar
from campaigns.services.log import record
from campaigns.words import listed
from characters.models import Character
from journal.models import Page, PreparedScene
from journal.pages import revealing
from journal.prepared import finding, reveals
from journal.prepared.cast import Cast, party_of
from journal.prepared.events import ReadAloud, ReadAloudWithNoTurns, SceneClosed, SceneOpened
from journal.text.linking.links import every_player
from journal.text.plain import text_as_plain
from knights.models import Knight
from scenes.melee import setup
from scenes.models import Scene, Side
from scenes.services.setup import scene_setup, side_setup


@one_action()
def start(prepared: PreparedScene, ending: UUID | None = None, *, by: Seat) -> list[str]:
    """`ending` is the open scene that the Narrator has agreed to end. Returns who is left out."""
    lock(by)
    prepared.refresh_from_db()
    if prepared.started_at:
        raise Refusal(f"“{prepared}” has already started. To play it again, copy it.")
    if open_scene := finding.open_scene_of(by):
        if open_scene.pk != ending:
            raise Refusal(f"The {open_scene.kind} is still running. End it first.")
        calendar.end_scene(by=by)
    stop_running(by)
    cast = Cast.of(prepared, party_of(by))
    if prepared.has_turns:
        cast = _able_to_take_turns(cast, by)
    _reveal(cast, by)
    if prepared.has_turns:
        sides = side_setup.named_sides(prepared.side_names, prepared.shows_sides)
        side_of = {each.pk: sides[colour] for each, colour in cast.colours.items()}
        prepared.scene = _begin(prepared, side_of, by)
    else:
        prepared.is_running = True
        record(by, SceneOpened(name=prepared.name), f"The scene “{prepared}” starts.")
    prepared.started_at = timezone.now()
    ledger.save(prepared, "started_at", "scene", "is_running", by=by)
    if prepared.logs_read_aloud and prepared.read_aloud:
        words = text_as_plain(prepared.read_aloud, every_player(by.campaign_id))
        record(by, ReadAloud() if prepared.has_turns else ReadAloudWithNoTurns(), words)
    return cast.left_out


@one_action()
def end(prepared: PreparedScene, *, by: Seat) -> None:
    """No time passes, and nothing is restored."""
    lock(by)
    prepared.refresh_from_db()
    if not prepared.is_running:
        raise Refusal(f"“{prepared}” has already ended.")
    ledger.put(prepared, "is_running", False, by=by)
    record(by, SceneClosed(), f"The scene “{prepared}” ends.")


def stop_running(by: Seat) -> None:
    """The next scene, or time passing, ends one that has no turns."""
    for each in by.campaign.prepared_scenes.filter(is_running=True):
        ledger.put(each, "is_running", False, resets=True, by=by)


def _begin(prepared: PreparedScene, side_of: dict[UUID, Side], by: Seat) -> Scene:
    """Everyone is read afresh, since some have just been revealed."""
    if by.campaign.game == "pendragon":
        knights = Knight.objects.in_bulk(side_of)
        return setup.begin(prepared.name, {knights[pk]: e for pk, e in side_of.items()}, by=by)
    fresh = Character.objects.in_bulk(side_of)
    cast = {fresh[pk]: side for pk, side in side_of.items()}
    return scene_setup.begin(prepared.kind, prepared.name, list(cast), cast, by=by)


def _able_to_take_turns(cast: Cast, by: Seat) -> Cast:
    kind, chosen = cast.prepared.kind, [each.pk for each in cast.colours]
    is_sifrp = by.campaign.game == "sifrp"
    unfit = scene_setup.unfit_for(kind, chosen, by) if is_sifrp else setup.unfit(chosen, by)
    able = Cast(
        cast.prepared,
        {each: colour for each, colour in cast.colours.items() if each.pk not in unfit},
        [
            *cast.left_out,
            *(f"{each} {unfit[each.pk]}" for each in cast.colours if each.pk in unfit),
        ],
    )
    if able.needs:
        why = f" {listed(able.left_out)}." if able.left_out else ""
        raise Refusal(f"This {kind} needs {able.needs}.{why} Edit the scene’s cast.")
    return able


def _reveal(cast: Cast, by: Seat) -> None:
    pages = reveals.chosen_for(cast.prepared, by)
    if cast.prepared.reveals_cast:
        theirs = Page.objects.seen_by(by).filter(subject__in=list(cast.colours))
        pages += theirs.select_related("subject").order_by("subject__created_at")
    for each in dict.fromkeys(pages):
        if not each.is_for_everyone:
            revealing.reveal(each, by=by)
