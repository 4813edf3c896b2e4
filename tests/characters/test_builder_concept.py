"""The builder's frame, and its house and concept steps."""

from characters.pages.builder import STEPS
from tests.houses.ready import enter_house
from tests.table import RESOURCES, broken, standing


def test_all_eight_steps_open_in_any_order_and_looking_changes_nothing(table):
    draft = table.draft()
    before = standing(draft).sheet
    assert len(STEPS) == 8
    for step in reversed(STEPS):
        assert "Ser Aldo" in table.ada.reads("character-builder", draft, step.slug)
    assert standing(draft).sheet == before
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
    assert standing(draft).sheet.rank("status") == 6


def test_a_younger_age_flags_what_it_cannot_hold_and_going_back_loses_nothing(table):
    draft = table.draft()
    table.ada.does("draft-age", draft, age="youth")
    assert {"ability-cap:fighting", "ability-xp", "specialty-xp"} <= broken(draft)
    table.ada.does("draft-age", draft, age="adult")
    assert standing(draft).problems == []


def test_a_part_of_the_concept_holds_lines_both_picked_and_written(table):
    draft = table.blank()
    for line in ({"pick": "Fame"}, {"text": " A keep  of my own "}, {"pick": "Fame"}):
        table.ada.does("draft-concept", draft, part="goal", **line)
    assert standing(draft).character.concept == {"goal": ["Fame", "A keep of my own"]}
    table.ada.does("draft-concept", draft, part="goal", remove="Fame")
    assert standing(draft).character.concept == {"goal": ["A keep of my own"]}
    assert "no longer" in table.ada.is_refused("draft-concept", draft, part="goal", remove="Fame")
    assert "Write the vice first" in table.ada.is_refused("draft-concept", draft, part="vice")
