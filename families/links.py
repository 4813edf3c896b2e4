"""What a seat can do with a person, for their page and the tree's panel. It makes no query."""

from collections.abc import Container
from functools import partial
from urllib.parse import urlencode
from uuid import UUID

from django.urls import reverse

from campaigns.models import Seat
from families import kinds
from families.kin import Kin, Relative
from families.kinds import Link


def links_for(
    person: Relative, kin: Kin, seat: Seat, kept: Container[UUID], next_url: str = ""
) -> list[Link]:
    """`kept` is `kin.kept_by(seat)`. Each form leads back to `next_url`, or else to the person."""
    of_the_game = [
        link for offer in kinds.LINKS[seat.campaign.game] for link in offer(person, kin, seat)
    ]
    if person.id not in kept or seat.campaign.is_archived:
        return of_the_game

    link = partial(_link, person, seat, next_url)
    links = [
        link("Add a spouse", "person-relative", "spouse", is_common=not kin.spouse(person.id)),
        link("Add a child", "person-relative", "child", is_common=True),
    ]
    if len(person.parent_ids) < 2:
        links.append(link("Add a parent", "person-relative", "parent", is_common=True))
    links.append(link("Add a sibling", "person-relative", "sibling"))
    if not person.is_dead:
        links.append(link("Add a ward", "person-relative", "ward"))
        if not kin.guardian(person.id):
            links.append(link("Add a guardian", "person-relative", "guardian"))
    if not person.is_dead and may_end_life(person, seat):
        links.append(link("Record a death", "person-death"))
    return [*links, *of_the_game]


def edit_link(
    person: Relative, seat: Seat, kept: Container[UUID], next_url: str = ""
) -> Link | None:
    may_edit = person.id in kept and not seat.campaign.is_archived
    return _link(person, seat, next_url, "Edit", "person-edit") if may_edit else None


def may_end_life(person: Relative, seat: Seat) -> bool:
    """Of someone whom the seat keeps. A sheet's life and death are the Narrator's."""
    return seat.is_narrator or not person.sheet


def _link(
    person: Relative,
    seat: Seat,
    next_url: str,
    label: str,
    name: str,
    *args: str,
    is_common: bool = False,
) -> Link:
    url = reverse(name, args=[seat.campaign_id, person.id, *args])
    return Link(label, f"{url}?{urlencode({'next': next_url})}" if next_url else url, is_common)
