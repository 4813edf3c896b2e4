"""The tree's page, and the panel that a tap on someone opens."""

from urllib.parse import urlencode
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from campaigns.models import Role, Seat
from campaigns.text import by_name
from campaigns.views.decorators import page
from families.kin import Kin
from families.links import edit_link, links_for
from families.tree.drawn import draw
from families.tree.scope import Families

EVERYONE = "everyone"


@page
def tree(request: HttpRequest, seat: Seat) -> HttpResponse:
    """Someone who is hidden, removed or merged gives the usual family, and the same notice."""
    asked = request.GET.get("of", "")
    pk = _id(asked)
    is_handout = seat.is_narrator and request.GET.get("for") == "players"
    families = Families.of(
        Seat(campaign=seat.campaign, role=Role.PLAYER) if is_handout else seat, pk
    )
    found = families.everyone() if asked == EVERYONE else pk and families.scope(pk)
    scope = found or families.at_first()
    add = reverse("person-new", args=[seat.campaign_id])
    may_add = families.seat.is_narrator and not seat.campaign.is_archived
    context = {
        "scope": scope,
        "tree": draw(families, scope) if scope.people else None,
        "is_missing": asked and not found,
        "is_handout": is_handout,
        "has_secrets": families.has_secrets,
        "address": _address(seat, pk if is_handout else scope.of),
        "everyone": by_name(families.kin.people.values()),
        "choices": families.choices,
        "add_url": f"{add}?{urlencode({'next': _address(seat, None)})}" if may_add else "",
    }
    return render(request, "families/tree/page.html", context)


@page
def panel(request: HttpRequest, seat: Seat) -> HttpResponse:
    """Its forms lead back to the view of the tree that is named by `of`."""
    pk = _id(request.GET.get("person", ""))
    kin = Kin.of(seat, pk)
    if not (person := pk and kin.find(pk)):
        raise Http404
    of = _id(request.GET.get("of", ""))
    kept, back = kin.kept_by(seat), _address(seat, of)
    links = links_for(person, kin, seat, kept, back)
    guardian = kin.guardian(person.id)
    relatives = {
        "Parents": kin.parents(person.id),
        "True parents (secret)": kin.in_order(person.true_parent_ids),
        "Married": kin.spouses(person.id),
        "Children": kin.children(person.id),
        "Ward of": [guardian] if guardian else [],
        "Wards": kin.wards(person.id),
    }
    context = {
        "person": person,
        "age": kin.age_shown(person.id),
        "is_aged_early": kin.is_aged_early(person.id),
        "edit": edit_link(person, seat, kept, back),
        "is_central": of == person.id,
        "relatives": {words: people for words, people in relatives.items() if people},
        "common": [each for each in links if each.is_common],
        "rare": [each for each in links if not each.is_common],
    }
    return render(request, "families/tree/panel.html", context)


def _address(seat: Seat, of: UUID | None) -> str:
    return f"{reverse('family-tree', args=[seat.campaign_id])}?of={of or EVERYONE}"


def _id(text: str) -> UUID | None:
    try:
        return UUID(text)
    except ValueError:
        return None
