"""Preparing is no part of play, so only deleting is logged."""

from collections.abc import Collection, Mapping
from typing import Any
from uuid import uuid4

from django.db.models import Max

from campaigns import ledger
from campaigns.actions import lock, one_action
from campaigns.live import edits
from campaigns.models import Audience, Seat, Subject
from campaigns.problems import Refusal
from campaigns.services.log import record
from journal.models import CastMember, Page, PageToReveal, PreparedScene
from journal.prepared import finding, links, reveals
from journal.prepared.cast import party_of
from journal.prepared.events import PreparedSceneDeleted
from journal.text.linking.syntax import tidy
from journal.text.saving import check_limits
from scenes.services.setup import side_setup
from scenes.services.setup.opening import MOST_PARTICIPANTS

MOST_WAITING = 50
MOST_REVEALS = 20
LONGEST_NAME = 80
LONGEST_NOTES = 10_000
LONGEST_READ_ALOUD = 2_000


@one_action()
def create(
    cast: Mapping[Subject, str], pages: Collection[Page] = (), *, by: Seat, **values: Any
) -> PreparedScene:
    """`cast` gives each one's side, by its colour. It goes to the end of the list."""
    lock(by)
    prepared = PreparedScene(campaign=by.campaign, place=_next_place(by))
    _fill(prepared, values, (), by)
    _save(prepared, cast, pages, by)
    return prepared


@one_action()
def change(
    prepared: PreparedScene,
    seen: int,
    cast: Mapping[Subject, str],
    pages: Collection[Page] = (),
    *,
    versions: Collection[str] = (),
    by: Seat,
    **values: Any,
) -> None:
    """`versions` say how the text boxes showed each link."""
    lock(by)
    prepared.refresh_from_db()
    if seen != prepared.version:
        raise Refusal(
            "This scene was changed in another tab. Copy what you typed, then reload this page."
        )
    _fill(prepared, values, versions, by)
    prepared.version += 1
    _save(prepared, cast, pages, by)


@one_action()
def copy(original: PreparedScene, *, by: Seat) -> PreparedScene:
    lock(by)
    made, suffix = PreparedScene.objects.get(pk=original.pk), " (copy)"
    made.pk, made.place, made.version = uuid4(), _next_place(by), 0
    made.started_at, made.scene, made.is_running = None, None, False
    made.name = made.name.removesuffix(suffix)[: LONGEST_NAME - len(suffix)] + suffix
    cast = {each.subject: each.side for each in original.cast.select_related("subject")}
    links.copy(original, made)
    _save(made, cast, reveals.chosen_for(original, by), by)
    return made


@one_action()
def move(prepared: PreparedScene, steps: int, *, by: Seat) -> None:
    """Down the list, or up below zero. It stops at either end."""
    lock(by)
    order = list(finding.waiting(by).only("place"))
    if prepared not in order:
        raise Refusal(f"“{prepared}” has already started.")
    # The same places are dealt again, so a scene that an undo brings back returns to its own.
    places, at = [each.place for each in order], order.index(prepared)
    order.insert(max(at + steps, 0), order.pop(at))
    for each, place in zip(order, places, strict=True):
        each.place = place
    PreparedScene.objects.bulk_update(order, ["place"])
    _announce(by)


@one_action()
def delete(prepared: PreparedScene, *, by: Seat) -> None:
    lock(by)
    if prepared in finding.running(by, finding.open_scene_of(by)):
        raise Refusal(f"“{prepared}” is running. End the scene first.")
    ledger.put(prepared, "is_deleted", True, by=by)
    text = f"The prepared scene “{prepared}” is deleted."
    record(by, PreparedSceneDeleted(), text, audience=Audience.SECRET)


def _next_place(by: Seat) -> int:
    if finding.waiting(by).count() >= MOST_WAITING:
        raise Refusal(f"You can have at most {MOST_WAITING} prepared scenes. Start or delete one.")
    last: int = by.campaign.prepared_scenes.aggregate(last=Max("place", default=0))["last"]
    return last + 1


def _fill(
    prepared: PreparedScene, values: Mapping[str, Any], versions: Collection[str], by: Seat
) -> None:
    for name, value in values.items():
        if name in links.TEXTS:
            check_limits(tidy(value))
            setattr(prepared, name, links.from_box(prepared, name, value, versions, by))
        else:
            setattr(prepared, name, value)


def _save(
    prepared: PreparedScene, cast: Mapping[Subject, str], pages: Collection[Page], by: Seat
) -> None:
    if (count := len({*cast, *(party_of(by) if prepared.party_side else ())})) > MOST_PARTICIPANTS:
        raise Refusal(
            f"A scene can have at most {MOST_PARTICIPANTS} characters. This one has {count}."
        )
    if len(pages) > MOST_REVEALS:
        raise Refusal(f"A scene can reveal at most {MOST_REVEALS} pages.")
    if prepared.has_turns:
        sides = side_setup.named_sides(prepared.side_names, prepared.shows_sides)
        used = [side for key, side in sides.items() if key in (prepared.party_side, *cast.values())]
        for at, side in enumerate(used):
            side_setup.check_differs(side, used[:at])
    prepared.save()
    links.save(prepared, by)
    prepared.cast.all().delete()
    prepared.reveals.all().delete()
    CastMember.objects.bulk_create(
        CastMember(prepared=prepared, subject=each, side=side) for each, side in cast.items()
    )
    PageToReveal.objects.bulk_create(PageToReveal(prepared=prepared, page=each) for each in pages)
    _announce(by)


def _announce(by: Seat) -> None:
    edits.send(edits.Edit(by.campaign_id, "prepared-scene", is_public=False))
