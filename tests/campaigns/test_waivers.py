from dataclasses import replace

import pytest

from campaigns.problems import Problem
from campaigns.services import waivers
from knights.models import Knight
from knights.services.creation import builder
from tests.characters.growth_helpers import knight, now
from tests.houses.holding_helpers import granted
from tests.knights.drafts import finished, submitted
from tests.table import KNIGHT, broken, hidden, text, validation


@pytest.fixture
def youth(table):
    draft = table.blank()
    table.ada.does("draft-age", draft, age="youth")
    return draft


@pytest.fixture
def rule(table, youth):
    """As the refusal hands it to the page: a Youth's ranks stop at 4."""
    return hidden(table.ada.post("draft-rank", youth, set="fighting=5"), "rule")


def test_a_player_asks_where_they_are_stopped_and_the_narrator_grants_it(table, youth, rule):
    table.ada.does("waive", youth, rule=rule, reason="A prodigy.")
    table.ada.is_refused("draft-rank", youth, set="fighting=5")
    table.nora.does("answer", youth.requests.get(), answer="grant", version=0)
    table.ada.does("draft-rank", youth, set="fighting=5")
    assert broken(youth) == set()
    assert youth.waivers.get().reason == "A prodigy."


def test_a_waiver_is_logged_and_shows_on_the_sheet(table, youth, rule):
    table.nora.does("waive", youth, rule=rule, reason="A prodigy.")
    assert table.last_event.note == "A prodigy."
    sheet = table.ben.reads("character", youth)
    said = "Fighting cannot be 5. A Youth character starts with ranks of 4"
    assert f"Rules that the Narrator waived {said}" in sheet


def test_a_waiver_needs_a_reason(table, youth, rule):
    assert "Reason" in table.nora.is_refused("waive", youth, rule=rule, reason=" ")


def test_a_waiver_names_one_rule_on_one_character(table, youth, rule):
    table.nora.does("waive", youth, rule=rule, reason="A prodigy.")
    said = "Will cannot be 5. A Youth character starts with ranks of 4"
    assert said in table.ada.is_refused("draft-rank", youth, set="will=5")
    assert "not a rule" in table.nora.is_refused("waive", table.blank(), rule=rule, reason="Too.")


def test_a_rule_is_asked_for_once_and_waiving_it_answers_the_request(table, youth, rule):
    form = {"rule": rule, "reason": "A prodigy."}
    table.ada.does("waive", youth, **form)
    assert "already waiting" in table.ada.is_refused("waive", youth, **form)
    table.nora.does("waive", youth, **form)
    assert youth.requests.get().answer == "granted"
    assert "already waived" in table.ada.is_refused("waive", youth, **form)


def test_taking_a_waiver_back_flags_the_rule_and_changes_nothing(table, youth, rule):
    table.nora.does("waive", youth, rule=rule, reason="A prodigy.")
    table.ada.does("draft-rank", youth, set="fighting=5")
    table.nora.does("revoke-waiver", youth.waivers.get())
    assert broken(youth) == {"ability-cap:fighting"}
    assert validation(youth).sheet.rank("fighting") == 5


def test_an_abandoned_draft_leaves_nothing_on_the_desk(table, youth, rule):
    table.ada.does("waive", youth, rule=rule, reason="A prodigy.")
    table.ada.does("abandon", youth)
    assert "abandoned" in table.ada.is_refused("waive", youth, rule=rule, reason="Please.")
    assert "No requests are waiting" in table.nora.reads("requests")


def test_no_waiver_is_offered_for_coin_that_is_not_there(table):
    refusal = table.ada.post("draft-buy", table.draft(), set="armor/full-plate=common")
    assert "but you have only 12 gd" in text(refusal)
    assert "waiver" not in text(refusal)


def refusal_form(response):
    return {name: hidden(response, name) for name in ("rule", "change")} | {"reason": "Please."}


def ask(table, subject, action, **sent):
    """Ada is stopped, and asks from the refusal."""
    table.ada.does("waive", subject, **refusal_form(table.ada.post(action, subject, **sent)))
    return subject.requests.last()


def grant(table, asked, **more):
    table.nora.does("answer", asked, answer="grant", version=0, **more)
    return table.ada.reads("request", asked)


def test_a_waiver_covers_only_the_amount_that_the_narrator_saw(table):
    adult = table.draft()
    grant(table, ask(table, adult, "draft-rank", set="cunning=3"))
    assert broken(adult) == set()
    assert "cost 230 XP" in table.ada.is_refused("draft-rank", adult, set="deception=3")
    grant(table, ask(table, adult, "draft-rank", set="deception=3"))
    assert "cost 240 XP" in table.ada.is_refused("draft-rank", adult, set="healing=3")
    table.ada.does("submit", adult)
    page = table.nora.reads("request", adult.requests.last())
    assert "No rule is broken" not in page
    assert "Waived: The abilities cost 230 XP, but only 210 XP is available." in page
    assert "Abilities230 XPof 210" in page
    assert "Specialties80 XPof 80" in page


def test_a_waiver_for_one_rank_too_many_does_not_allow_two(table, youth):
    grant(table, ask(table, youth, "draft-rank", set="fighting=5"))
    said = "Fighting cannot be 6. A Youth character starts with ranks of 4"
    assert said in table.ada.is_refused("draft-rank", youth, set="fighting=6")


def test_granting_a_waiver_makes_the_refused_change(table, youth):
    asked = ask(table, youth, "draft-rank", set="fighting=5")
    assert validation(youth).sheet.rank("fighting") == 2
    assert "The change is made." in grant(table, asked)
    assert validation(youth).sheet.rank("fighting") == 5


def test_the_narrator_who_waives_from_a_refusal_gets_the_change(table, youth):
    form = refusal_form(table.nora.post("draft-rank", youth, set="fighting=5"))
    table.nora.does("waive", youth, **form)
    assert validation(youth).sheet.rank("fighting") == 5


def test_a_change_that_a_second_rule_stops_is_reported_and_the_waiver_stands(table):
    adult = table.draft()
    page = grant(table, ask(table, adult, "draft-rank", set="endurance=8"))
    assert "The change was not made. The abilities cost" in page
    assert "The change was not made." in table.ada.reads("log")
    assert validation(adult).sheet.rank("endurance") == 3
    assert adult.waivers.get().key == "ability-cap:endurance"


def test_no_change_is_made_for_someone_who_no_longer_plays_the_character(table, youth):
    asked = ask(table, youth, "draft-rank", set="fighting=5")
    table.nora.does("hand-over", youth, player=table.ben.seat.pk)
    assert "The change was not made. Wyl is not yours to change." in grant(table, asked)
    assert validation(youth).sheet.rank("fighting") == 2


def test_a_change_is_good_only_for_the_character_that_it_was_refused_for(table, youth):
    other = table.draft()
    change = hidden(table.ada.post("draft-rank", other, set="cunning=3"), "change")
    form = refusal_form(table.ada.post("draft-rank", youth, set="fighting=5")) | {"change": change}
    assert "not a change" in table.ada.is_refused("waive", youth, **form)


def test_waiving_less_than_was_asked_for_leaves_the_request_waiting(table, youth, rule):
    asked = ask(table, youth, "draft-rank", set="fighting=6")
    table.nora.does("waive", youth, rule=rule, reason="Five, not six.")
    asked.refresh_from_db()
    assert asked.is_waiting


def test_a_waived_requirement_does_not_cover_falling_further_short(table):
    draft = table.blank()
    table.ada.does("draft-rank", draft, set="stealth=3")
    table.ada.does("draft-rank", draft, set="stealth.sneak=1")
    grant(table, ask(table, draft, "draft-take", quality="furtive"))
    assert [each.slug for each in draft.qualities.all()] == ["furtive"]
    assert broken(draft) == set()
    table.ada.does("draft-rank", draft, set="stealth=2")
    assert broken(draft) == {"requirement:furtive"}


def test_a_waiver_of_the_starting_cap_does_not_lift_the_cap_of_seven(table):
    aldo = table.character()
    grant_at_creation = Problem("ability-cap:fighting", "Fighting 5 is above 4.", total=5)
    waivers.waive(aldo, grant_at_creation, "A prodigy.", by=table.nora.seat)
    aldo.set_rank("fighting", 8)
    assert broken(aldo) == {"ability-cap:fighting"}


def test_a_waiver_for_a_fourth_benefit_does_not_allow_a_fifth(table):
    draft = table.draft(replace(KNIGHT, qualities=["flaw=thievery", "sponsor", "wealthy", "fast"]))
    grant(table, ask(table, draft, "draft-take", quality="lucky"))
    assert draft.qualities.filter(entry__slug="lucky").exists()
    assert "not 5" in table.ada.is_refused("draft-take", draft, quality="blood-of-the-wildlings")


def test_a_rank_bought_by_a_waiver_in_play_is_paid_for_once_and_can_be_undone(table):
    aldo = knight(table, xp=60)
    grant(table, ask(table, aldo, "growth-rank", set="status=5", price=30))
    assert (now(aldo).rank("status"), now(aldo).xp) == (5, 30)
    table.nora.does("undo-event", table.last_event, reason="Too soon.")
    assert (now(aldo).rank("status"), now(aldo).xp) == (4, 60)


def test_a_waiver_builds_the_refused_holding_and_covers_no_second(table):
    house, port = table.house, {"holding": "port", "domain": granted(table, "plains").pk}
    port["reason"] = "A river port."
    form = refusal_form(table.nora.post("holding-grant", house, **port))
    table.nora.does("waive", house, **form)
    assert house.holdings.filter(entry__slug="port").count() == 1
    assert "Needs" in table.nora.is_refused("holding-grant", house, **port)


def test_a_waiver_for_one_point_of_a_knights_does_not_allow_two(round_table):
    round_table.ada.does("knight-begin", name="Sir Bryn")
    bryn, placing = Knight.objects.get(), {"pool": "skills"}
    size = builder.draft_of(bryn).pools["skills"].size
    round_table.ada.does("knight-draft-place", bryn, **placing, set=f"skill:read={size}")
    grant(
        round_table, ask(round_table, bryn, "knight-draft-place", **placing, set="skill:dancing=1")
    )
    assert builder.draft_of(Knight.objects.get()).pools["skills"].left == -1
    refusal = round_table.ada.is_refused(
        "knight-draft-place", bryn, **placing, set="skill:dancing=2"
    )
    assert f"this would use {size + 2}" in refusal


def test_a_knights_approval_page_gives_the_points_placed(round_table):
    asked = submitted(round_table, finished(round_table))
    assert ": 6 of 6" in round_table.nora.reads("request", asked)
