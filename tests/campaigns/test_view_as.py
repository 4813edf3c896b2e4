"""The Narrator views the campaign as a player."""

import pytest
from django.urls import reverse

from campaigns.models import Event
from campaigns.services import log, seats
from tests.table import text

AS_A_BROWSER = {"Accept": "text/html"}


def as_(person):
    return {"as": person.seat.pk}


def from_the_view(table, person):
    return {"Referer": f"http://testserver{table.nora.url('journal')}?as={person.seat.pk}"}


def test_the_view_has_the_players_secrets_and_no_others_and_other_tabs_are_unchanged(table):
    log.write_note("Nightjar", "secret", by=table.nora.seat)
    log.write_note("Samphire", "private", by=table.ben.seat)
    as_ben, as_ada = (table.nora.reads("log", **as_(each)) for each in (table.ben, table.ada))
    assert "Viewing as Ben" in as_ben
    assert "Samphire" in as_ben
    assert "Nightjar" not in as_ben
    assert "Viewing as Ada" in as_ada
    assert "Samphire" not in as_ada
    own = table.nora.reads("log")
    assert "Nightjar" in own
    assert "Viewing as" not in own


def test_links_carry_the_view_and_stop_ends_it(table):
    nora, log_page = table.nora, table.nora.url("log")
    html = nora.get("log", q="raven", **as_(table.ada)).text
    assert f'href="{nora.url("journal")}?as={table.ada.seat.pk}"' in html
    assert f'href="{log_page}?q=raven&amp;as=" rel="noreferrer"' in html
    stopped = nora.client.get(f"{log_page}?q=raven&as=", headers=AS_A_BROWSER)
    assert stopped["Location"] == f"{log_page}?q=raven"


def test_a_form_or_a_script_on_a_viewed_page_stays_in_the_view(table):
    log.write_note("Nightjar", "secret", by=table.nora.seat)
    nora, headers = table.nora, from_the_view(table, table.ada)
    sent = nora.client.get(nora.url("log"), {"q": "jar"}, headers=headers | AS_A_BROWSER)
    assert sent["Location"] == f"{nora.url('log')}?as={table.ada.seat.pk}&q=jar"
    assert "Nightjar" not in text(nora.client.get(nora.url("log"), headers=headers))


def test_a_change_from_a_viewed_page_is_refused(table):
    note, before = {"text": "Hello", "audience": "public"}, Event.objects.count()
    headers = from_the_view(table, table.ada) | {"HX-Request": "true"}
    answer = table.nora.client.post(table.nora.url("note"), note, headers=headers)
    assert answer.status_code == 422
    assert text(answer) == "You are viewing as Ada, so nothing can be changed. Press Stop first."
    assert Event.objects.count() == before


@pytest.mark.parametrize(
    ("name", "status", "words"),
    [("narrator", 403, "Ada cannot open this page"), ("event", 404, "Ada cannot see this page")],
)
def test_a_page_that_the_player_cannot_see_says_so_under_the_bar(table, name, status, words):
    log.write_note("Nightjar", "secret", by=table.nora.seat)
    answer = table.nora.get(name, *[table.last_event] * (name == "event"), **as_(table.ada))
    assert answer.status_code == status
    assert words in text(answer)
    assert "Viewing as Ada" in text(answer)


def test_only_this_campaigns_narrator_can(table):
    assert table.otto.get("campaign", **as_(table.ada)).status_code == 404
    for other in (table.ben, table.nora):
        answer = table.ada.get("campaign", **as_(other))
        assert answer.status_code == 403
        assert "Only the Narrator can view as a player" in text(answer)


def test_a_player_who_is_sent_the_address_of_their_own_view_gets_their_own_page(table):
    assert "Viewing as" not in table.ada.reads("campaign", **as_(table.ada))


def test_only_a_present_player_can_be_viewed_as(table):
    seats.remove_seat(table.ben.seat, by=table.nora.seat)
    table.nora.does("change-role", table.ada.seat, role="narrator")
    for wanted in (table.ben.seat.pk, table.ada.seat.pk, table.otto.seat.pk, "½\0"):
        answer = table.nora.get("campaign", **{"as": wanted})
        assert answer.status_code == 404
        assert "That person is not a player in this campaign" in text(answer)


def test_it_opens_nothing_of_the_players_account_or_other_campaigns(table):
    elsewhere = table.otto.seat.campaign
    there = elsewhere.seats.create(account=table.ada.seat.account, role="player")
    visit = table.nora.client.get
    for seat in (there, table.ada.seat):
        assert visit(elsewhere.get_absolute_url(), {"as": seat.pk}).status_code == 404
        home = text(visit(reverse("home"), {"as": seat.pk}, follow=True))
        assert "Nora" in home
        assert "Elsewhere" not in home
