import pytest

from tests.table import broken, hidden, standing, text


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
    assert "Waived by the Narrator Fighting 5 is above 4" in sheet


def test_a_waiver_needs_a_reason(table, youth, rule):
    assert "Reason" in table.nora.is_refused("waive", youth, rule=rule, reason=" ")


def test_a_waiver_names_one_rule_on_one_character(table, youth, rule):
    table.nora.does("waive", youth, rule=rule, reason="A prodigy.")
    assert "Will 5 is above 4" in table.ada.is_refused("draft-rank", youth, set="will=5")
    assert "not a rule" in table.nora.is_refused("waive", table.blank(), rule=rule, reason="Too.")


def test_a_rule_is_asked_for_once_and_waiving_it_answers_the_request(table, youth, rule):
    form = {"rule": rule, "reason": "A prodigy."}
    table.ada.does("waive", youth, **form)
    assert "already been asked" in table.ada.is_refused("waive", youth, **form)
    table.nora.does("waive", youth, **form)
    assert youth.requests.get().answer == "granted"
    assert "already waived" in table.ada.is_refused("waive", youth, **form)


def test_taking_a_waiver_back_flags_the_rule_and_changes_nothing(table, youth, rule):
    table.nora.does("waive", youth, rule=rule, reason="A prodigy.")
    table.ada.does("draft-rank", youth, set="fighting=5")
    table.nora.does("revoke-waiver", youth.waivers.get())
    assert broken(youth) == {"ability-cap:fighting"}
    assert standing(youth).sheet.rank("fighting") == 5


def test_an_abandoned_draft_leaves_nothing_on_the_desk(table, youth, rule):
    table.ada.does("waive", youth, rule=rule, reason="A prodigy.")
    table.ada.does("abandon", youth)
    assert "abandoned" in table.ada.is_refused("waive", youth, rule=rule, reason="Please.")
    assert "Nothing waits" in table.nora.reads("desk")


def test_no_waiver_is_offered_for_coin_that_is_not_there(table):
    refusal = table.ada.post("draft-buy", table.draft(), set="armor/full-plate=common")
    assert "of only 12 gd" in text(refusal)
    assert "waiver" not in text(refusal)
