"""Finish for me, and Shop for me."""

from dataclasses import replace

from tests.table import KNIGHT, broken, rolling, validation


def finish(table, draft, step="", **form):
    """What the page then says."""
    table.ada.does("draft-finish", draft, step=step, **form)
    return table.ada.reads("character-builder", draft, step or "derived")


def test_finishing_keeps_every_choice_and_says_what_it_added(table):
    draft = table.blank()
    for rank in ("status=3", "healing=4", "fighting=1", "healing.diagnose=1"):
        table.ada.does("draft-rank", draft, set=rank)
    table.ada.does("draft-take", draft, quality="night-eyes")
    table.ada.does("draft-concept", draft, part="vice", text="Hums")
    said = finish(table, draft)
    after = validation(draft)
    assert after.problems == []
    assert (after.sheet.rank("status"), after.sheet.rank("fighting")) == (3, 1)
    assert after.sheet.rank("healing") >= 4
    assert after.sheet.rank("healing.diagnose") >= 1
    assert after.sheet.choices("night-eyes")
    assert after.character.concept["vice"] == ["Hums"]
    for part in ("Filled in for you", "Abilities:", "Starting coin: rolled", "Bought:"):
        assert part in said


def test_finishing_reaches_a_pinned_goal(table):
    draft = table.blank()
    table.ada.does("character-goal", draft, set="axe-fighter-i=true")
    finish(table, draft, archetype="maester")
    assert validation(draft).sheet.choices("axe-fighter-i")


def test_finishing_one_step_leaves_the_others_and_rolls_nothing(table):
    draft = table.blank()
    finish(table, draft, "abilities")
    left = {each.step for each in validation(draft).problems}
    assert left == {"concept", "specialties", "drawbacks", "possessions"}
    assert not draft.creation_rolls.exists()


def test_finishing_twice_or_as_another_archetype_never_rolls_again(table):
    draft = table.blank()
    finish(table, draft, archetype="hunter")
    before = validation(draft).sheet
    assert "There was nothing to add" in finish(table, draft)
    assert validation(draft).sheet == before
    finish(table, draft, archetype="knight")
    assert (draft.creation_rolls.count(), validation(draft).problems) == (1, [])


def test_coin_that_was_rolled_first_stays_good(table):
    draft = table.blank()
    with rolling(3, 4):
        table.ada.does("draft-roll", draft, table="coin")
    finish(table, draft, archetype="heir")
    after = validation(draft)
    assert (after.problems, after.purse.dragons) == ([], 7)


def test_a_broken_rule_is_left_for_the_player_to_fix(table):
    draft = table.blank()
    table.ada.does("draft-rank", draft, set="fighting=5")
    table.ada.does("draft-age", draft, age="youth")
    assert "Your choice breaks a rule. Fighting cannot be 5" in finish(table, draft)
    assert broken(draft) == {"ability-cap:fighting"}


def test_shop_for_me_spends_half_and_keeps_what_was_bought(table):
    draft = table.draft(replace(KNIGHT, goods=()))
    with rolling(2, 2, 2, 2):
        table.ada.does("draft-roll", draft, table="coin")
    table.ada.does("draft-buy", draft, set="weapons/battleaxe=common")
    finish(table, draft, "possessions")
    purse = validation(draft).purse
    assert purse.given / 2 <= purse.spent <= purse.given
    assert draft.items.filter(entry="sifrp/weapons/battleaxe").count() == 1


def test_a_reopened_character_is_finished_without_new_coin(table):
    aldo = table.character()
    table.nora.does("narrator-reopen", aldo)
    table.ada.does("draft-rank", aldo, set="will=2")
    finish(table, aldo)
    assert (validation(aldo).problems, aldo.creation_rolls.count()) == ([], 1)


def test_what_was_added_is_told_until_the_draft_changes(table):
    draft = table.blank()
    assert "Filled in for you Archetype: " in finish(table, draft, "concept")
    table.ada.does("draft-sex", draft, sex="male")
    assert "Filled in for you" not in table.ada.reads("character-builder", draft, "concept")
