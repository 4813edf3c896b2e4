"""Viewing as a player, every page is that player's, nothing is stored, and no action is taken."""

import re
from io import BytesIO
from zipfile import ZipFile, is_zipfile

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from campaigns.services import log
from tests.routes import IN_A_CAMPAIGN, OF_PENDRAGON, VISITS
from tests.seats import RoundTable, Stage
from tests.table import text

pytestmark = [
    pytest.mark.django_db,
    pytest.mark.slow,
    pytest.mark.filterwarnings("ignore:StreamingHttpResponse"),
]

# The bar, the Narrator's name, what would mark a page as read, and what differs at each request.
NOT_CONTENT = re.compile(
    r'<head>.*?</head>|<body[^>]*>|<aside id="view-as".*?</aside>|<a class="who".*?</a>'
    r"|<form[^>]* data-unread.*?</form>"
    r"|:\w{6}:[\w-]{43}"  # A signature, with its time.
    r'|name="(csrfmiddlewaretoken|key)" value="[^"]*"|data-(account|draft)="[^"]*"',
    re.DOTALL,
)


def content(response, seat):
    body = b"".join(response)
    if is_zipfile(BytesIO(body)):
        with ZipFile(BytesIO(body)) as archive:
            return {each: archive.read(each) for each in archive.namelist()}
    if "html" not in response["Content-Type"]:
        return body
    return without_the_view(NOT_CONTENT.sub("", body.decode()), seat).split()


def without_the_view(html, seat):
    return re.sub(f"as={seat.pk}&(amp;)?", "", html).replace(f"?as={seat.pk}", "")


def compare(stage, player, url, query):
    with CaptureQueriesContext(connection) as made:
        viewed = stage.nora.client.get(url, query | {"as": player.seat.pk})
        shown = content(viewed, player.seat)
    assert not [each for each in made if each["sql"].startswith(("INSERT", "UPDATE", "DELETE"))]
    own = player.client.get(url, query)
    assert viewed.status_code == own.status_code
    if "Location" in own:
        assert f"?as={player.seat.pk}" in viewed["Location"]
        assert without_the_view(viewed["Location"], player.seat) == own["Location"]
    elif own.status_code in (403, 404):
        assert f"{player.seat} cannot" in text(viewed)
    else:
        assert shown == content(own, player.seat)


@pytest.mark.parametrize("setting", [Stage, RoundTable], ids=["sifrp", "pendragon"])
def test_every_address_is_the_players_and_changes_nothing(setting):
    stage, faults = setting(), {}
    log.write_note("Nightjar", "secret", by=stage.nora.seat)
    log.write_note("Samphire", "private", by=stage.ben.seat)
    for name in sorted(IN_A_CAMPAIGN & VISITS.keys() - {"stream"}):
        line, is_ours = VISITS[name], (name in OF_PENDRAGON) == (setting is RoundTable)
        if not (is_ours or (line.method == "get" and not line.arguments)):
            continue
        with transaction.atomic():
            visit = line.on(stage) if is_ours else None
            for each in (stage.nora, stage.ada):  # Setting a line up can leave a notice waiting.
                each.cookies.pop("messages", None)
            url = reverse(name, args=[stage.campaign.pk, *(visit.arguments if visit else ())])
            try:
                if line.method == "get":
                    compare(stage, stage.ada, url, visit.data if visit else {})
                else:
                    is_refused(stage, url, visit.data)
            except AssertionError as fault:
                faults[name] = str(fault)[:400]
            transaction.set_rollback(True)
    assert not faults, "\n".join(f"{name}: {fault}" for name, fault in faults.items())


def is_refused(stage, url, form):
    answer = stage.nora.client.post(
        f"{url}?as={stage.ada.seat.pk}", form, headers={"HX-Request": "true"}
    )
    assert answer.status_code == 422
    assert text(answer).startswith("You are viewing as Ada")
