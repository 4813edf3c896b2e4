"""Founding a house together."""

from campaigns.services.drafts import text_version
from tests.houses.founding_helpers import ARMS, approve, begun, ready, scores, with_history
from tests.table import RESOURCES, hidden, rolling

STEPS = ("realm", "resources", "history", "holdings", "arms", "finish")
BLANK = text_version("")


def test_the_table_rolls_a_house_and_the_narrator_approves_it(table):
    ada, ben, nora = table.ada, table.ben, table.nora
    house = begun(ada)
    with rolling(1, 2, 2):
        ben.does("founding-roll", house, question="realm")
    with rolling(*[3] * 49):
        ada.does("founding-roll", house, question=" ".join(RESOURCES))
    assert scores(house) == (26, 31, 41, 11, 16, 16, 16)
    with rolling(4, 6):
        ada.does("founding-die", house, resource="law")
        nora.does("founding-die", house, resource="wealth", player=ben.seat.pk)
    with rolling(6, 2, 4, 5, 5, 1, 2, 3):  # New, one event, Victory.
        ben.does("founding-roll", house, question="era events event-1")
    ben.does("founding-tell", house, field="event-1", text="We held the <ford>.", seen=BLANK)
    ada.does("house-text", house, field="motto", text="Ink Endures", seen=BLANK)
    ada.does("house-arms", house, **ARMS)
    for step in STEPS:
        assert "House Quill" in ben.reads("house-builder", house, step)

    approve(table, house)
    assert scores(house) == (27, 33, 41, 15, 16, 19, 22)
    entered = [(each["before"], each["after"]) for each in table.last_event.changes]
    assert entered == [(0, score) for score in scores(house)]
    assert house.is_active
    page = ben.reads("house", house)
    for words in ("The North, sworn to Eddard Stark", "Ink Endures", "We held the <ford>."):
        assert words in page
    assert "Per pale azure and gules, a tower or." in page


def test_a_new_realm_replays_the_scores_and_keeps_a_liege_of_the_groups_own(table):
    house = ready(table)
    table.ben.does("founding-choose", house, realm="dorne")
    assert scores(house) == (21, 17, 30, 19, 20, 33, 25)
    seen = text_version("Doran Martell")
    table.ben.does("house-text", house, field="liege", text="Nymeria", seen=seen)
    table.ben.does("founding-choose", house, realm="reach")
    house.refresh_from_db()
    assert (house.realm, house.liege) == ("reach", "Nymeria")


def test_every_change_is_logged_for_all_to_see(table):
    house = begun(table.ada)
    table.ada.does("founding-choose", house, realm="dorne")
    with rolling(1, 2, 3, 4, 5, 6, 6):
        table.ada.does("founding-roll", house, question="law")
    [roll] = table.last_event.details["rolls"]
    assert [die["face"] for die in roll["dice"]] == [1, 2, 3, 4, 5, 6, 6]
    assert "Realm: Dorne" in table.ben.reads("log")


def test_a_roll_is_made_once_unless_the_narrator_allows_another(table):
    house = begun(table.ada)
    with rolling(6, 6, 6):
        table.ada.does("founding-roll", house, question="realm")
    table.ada.does("founding-choose", house, realm="north")
    table.ada.does("founding-another-roll", house, question="realm")
    assert "Only the Narrator" in table.ben.is_refused("founding-roll", house, question="realm")
    table.nora.does("answer", house.requests.get(), answer="grant", version=1)
    with rolling(1, 1, 1):
        table.ben.does("founding-roll", house, question="realm")
    page = table.ben.reads("house-builder", house, "finish")
    assert "King's Landing" in page
    assert "Rolled earlier, then cleared: Realm: Dorne" in page


def test_a_players_die_is_their_own_and_keeps_its_face_when_moved(table):
    house = with_history(table.ada)
    with rolling(5):
        table.ada.does("founding-die", house, resource="law")
        table.ada.does("founding-die", house, resource="defense")
    assert scores(house) == (25, 20, 20, 20, 20, 20, 20)
    theirs = {f"die-{table.ada.seat.pk}": 1}
    assert "Only Ada or the Narrator" in table.ben.is_refused("founding-choose", house, **theirs)
    assert "Nora has no extra die" in table.nora.is_refused("founding-die", house, resource="law")


def test_a_third_die_on_one_resource_needs_a_waiver(table):
    cleo, house = table.seat("Cleo"), with_history(table.ada)
    for player in (table.ada, table.ben):
        player.does("founding-die", house, resource="law", face=1)
    with rolling():
        stopped = cleo.post("founding-die", house, resource="law")
    assert b"Law can take at most 2 extra dice" in stopped.content
    table.nora.does("waive", house, rule=hidden(stopped, "rule"), reason="Lawful folk.")
    cleo.does("founding-die", house, resource="law", face=1)
    assert scores(house)[3] == 23


def test_an_unfinished_house_cannot_be_sent(table):
    house = with_history(table.ada)
    assert "Ada must add an extra die" in table.ada.is_refused("submit", house)


def test_the_narrator_sees_what_was_rolled_chosen_and_abandoned(table):
    first = begun(table.ben, "House Luckless")
    assert table.ben.post("abandon", first).status_code == 403
    table.nora.does("abandon", first)
    house = ready(table)
    with rolling(6, 6, 6):
        table.ada.does("founding-roll", house, question="realm")
    table.ada.does("founding-choose", house, realm="reach")
    table.ada.does("submit", house)
    page = table.nora.reads("request", house.requests.get())
    assert "Chosen; rolled Dorne" in page
    assert "An abandoned draft: House Luckless" in page


def test_a_sent_house_is_still_until_any_player_takes_it_back(table):
    house = ready(table)
    table.ada.does("submit", house)
    assert "awaiting approval" in table.ben.is_refused("founding-choose", house, law=42)
    assert "Withdraw" in table.ben.reads("house", house)
    table.ben.does("withdraw", house.requests.get())
    table.ben.does("founding-choose", house, law=42)
    approve(table, house)
    assert table.ben.post("founding-choose", house, law=7).status_code == 403
    assert "no longer a draft" in table.nora.is_refused("founding-choose", house, law=7)


def test_one_players_line_of_story_does_not_overwrite_anothers(table):
    house, line = with_history(table.ada), {"field": "event-1", "seen": BLANK}
    table.ada.does("founding-tell", house, text="A siege.", **line)
    assert "now reads “A siege.”" in table.ben.is_refused("founding-tell", house, text="No", **line)


def test_levies_stay_paid_for_through_any_replay(table):
    house = ready(table)
    levies = {"holding": "unit", "training": "green", "type": "peasant-levies"}
    for _ in range(2):
        table.ada.does("holding-build", house, **levies)
    table.ada.does("founding-choose", house, population=7, realm="north")
    assert "The units cost 2 more Population" in table.ada.is_refused("submit", house)
    table.ada.does("holding-remove", house, house.holdings.first())
    house.refresh_from_db()
    assert house.population == 0
    approve(table, house)
    assert house.population == 0  # 7, less 5 for the North and 2 for the levies that are left.


def test_finish_for_me_keeps_each_choice_and_leaves_another_players_die(table, book):
    house = begun(table.ada)
    table.ada.does("founding-choose", house, realm="dorne", wealth=30)
    table.ada.does("founding-choose", house, lands=30)
    table.ada.does("holding-build", house, holding="hills", name="Our Hills")
    table.ada.does("founding-finish", house)
    assert "Ben must add an extra die" in table.ada.is_refused("submit", house)
    table.ben.does("founding-finish", house, step="resources")
    approve(table, house)
    founding = house.origins(book)
    assert (house.in_play, house.realm, founding.question("wealth").answer) == (True, "dorne", 30)
    assert house.holdings.first().name == "Our Hills"
    assert house.holdings.count() > 3
    assert house.motto
    assert house.arms
