"""The builder's frame, and its house and concept steps."""

from dataclasses import replace

from characters.models import Character
from characters.pages.builder import STEPS
from tests.houses.in_play_helpers import enter_house
from tests.table import KNIGHT, RESOURCES, broken, validation


def test_all_eight_steps_open_in_any_order_and_looking_changes_nothing(table):
    draft = table.draft()
    before = validation(draft).sheet
    assert len(STEPS) == 8
    for step in reversed(STEPS):
        assert "Ser Aldo" in table.ada.reads("character-builder", draft, step.slug)
    assert validation(draft).sheet == before
    assert table.ada.get("character-builder", draft, "ninth").status_code == 404


def test_a_change_shows_the_page_that_it_came_from_again(table):
    draft = table.blank()
    step = table.ada.url("character-builder", draft, "abilities")
    headers = {"HX-Request": "true", "HX-Current-URL": f"http://testserver{step}"}
    url = table.ada.url("draft-rank", draft)
    response = table.ada.client.post(url, {"set": "fighting=4"}, headers=headers)
    assert response.context["tab"].url == step
    assert response.context["page"].ability_xp.left == 170


def test_a_new_character_belongs_to_the_campaigns_only_house(table):
    house = table.house
    assert table.blank().house == house


def test_another_campaigns_house_cannot_be_chosen(table):
    theirs = enter_house("House Afar", "north", RESOURCES, by=table.otto.seat)
    assert table.ada.post("draft-house", table.blank(), house=theirs.pk).status_code == 404


def test_joining_a_lesser_house_flags_status_and_keeps_it(table):
    draft = table.blank()
    table.ada.does("draft-rank", draft, set="status=6")
    table.ada.does("draft-house", draft, house=table.house.pk)
    assert broken(draft) == {"status-cap"}
    assert validation(draft).sheet.rank("status") == 6


def test_a_younger_age_flags_what_it_cannot_hold_and_going_back_loses_nothing(table):
    draft = table.draft()
    table.ada.does("draft-age", draft, age="youth")
    assert {"ability-cap:fighting", "ability-xp", "specialty-xp"} <= broken(draft)
    table.ada.does("draft-age", draft, age="adult")
    assert validation(draft).problems == []


def test_a_part_of_the_concept_holds_lines_both_picked_and_written(table):
    draft = table.blank()
    for line in ({"pick": "Fame"}, {"text": " A keep  of my own "}, {"pick": "Fame"}):
        table.ada.does("draft-concept", draft, part="goal", **line)
    assert validation(draft).character.concept == {"goal": ["Fame", "A keep of my own"]}
    table.ada.does("draft-concept", draft, part="goal", remove="Fame")
    assert validation(draft).character.concept == {"goal": ["A keep of my own"]}
    assert "no longer" in table.ada.is_refused("draft-concept", draft, part="goal", remove="Fame")
    assert "Write the vice first" in table.ada.is_refused("draft-concept", draft, part="vice")


def test_a_new_character_joins_the_house_of_the_other_players_characters(table):
    enter_house("House Rival", "north", RESOURCES, by=table.nora.seat)
    table.ben.does("draft-house", table.blank(table.ben), house=table.house.pk)
    assert table.blank().house == table.house


def test_a_revealed_rival_is_not_taken_for_the_players_house(table):
    rival = enter_house("House Rival", "north", RESOURCES, is_hidden=True, by=table.nora.seat)
    table.nora.does("cast-visibility", rival, visibility="open")
    assert table.blank().house is None


def test_a_draft_begun_before_the_house_is_prompted_to_join_it(table):
    draft, house = table.blank(), table.house
    assert "Join House Test" in table.ada.reads("character-builder", draft, "abilities")
    assert "The party’s house is House Test" in table.ada.reads(
        "character-builder", draft, "derived"
    )
    table.ada.does("draft-house", draft, house=house.pk)
    assert "Join House Test" not in table.ada.reads("character-builder", draft, "abilities")


def test_a_background_a_virtue_and_a_vice_are_left_to_do(table):
    draft = table.draft(replace(KNIGHT, concept={}))
    for part in ("background", "virtue", "vice"):
        assert f"Choose, roll or write a {part}." in table.ada.is_refused("submit", draft)
        table.ada.does("draft-concept", draft, part=part, text="Something")
    table.ada.does("submit", draft)


def test_a_character_stored_without_a_concept_is_still_approved_and_reopened(table):
    asked = table.submitted()
    Character.objects.filter(pk=asked.subject_id).update(concept={})
    table.nora.does("answer", asked, answer="grant", version=asked.subject.version)
    table.nora.does("narrator-reopen", asked.subject)
    assert validation(asked.subject).problems == []


def test_learning_a_tongue_again_leaves_its_rank(table):
    draft = table.blank()
    table.ada.does("draft-language", draft, set="Old Tongue=2")
    refusal = table.ada.is_refused("draft-language", draft, name="old tongue", rank=1)
    assert "already has Old Tongue 2" in refusal
    assert validation(draft).sheet.languages == {"Old Tongue": 2}
