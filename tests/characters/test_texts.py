"""Free text, and tabs that have fallen behind."""

from campaigns.services.drafts import text_version
from tests.table import validation


def edit(field, text, *, saw):
    return {"field": field, "text": text, "seen": text_version(saw)}


def test_an_old_tab_cannot_save_over_newer_text(table):
    draft = table.blank()
    table.ada.does("character-text", draft, **edit("description", "Tall.", saw=""))
    refusal = table.ada.is_refused("character-text", draft, **edit("description", "Short.", saw=""))
    assert "now reads “Tall.”" in refusal
    assert validation(draft).character.description == "Tall."


def test_keeping_mine_overwrites_only_the_text_that_the_conflict_showed(table):
    draft = table.blank()
    mine = edit("description", "Short.", saw="")
    table.nora.does("character-text", draft, **edit("description", "Tall.", saw=""))
    table.nora.does("character-text", draft, **edit("description", "Taller.", saw="Tall."))
    table.ada.is_refused("character-text", draft, **mine, overwrite=text_version("Tall."))
    table.ada.does("character-text", draft, **mine, overwrite=text_version("Taller."))
    assert validation(draft).character.description == "Short."


def test_other_work_on_the_draft_is_no_conflict_and_is_not_lost(table):
    draft = table.blank()
    table.ada.does("draft-rank", draft, set="will=3")
    table.ada.does("character-text", draft, **edit("name", "Wylla", saw="Wyl"))
    table.ada.does("character-text", draft, **edit("description", "Tall.", saw=""))
    draft.refresh_from_db()
    assert (draft.name, draft.description, draft.rank("will")) == ("Wylla", "Tall.", 3)


def test_a_name_is_neither_empty_nor_endless(table):
    draft = table.blank()
    for name, why in [("  ", "needs a name"), ("x" * 81, "at most 80")]:
        assert why in table.ada.is_refused("character-text", draft, **edit("name", name, saw="Wyl"))


def test_the_description_is_frozen_on_the_desk_and_free_again_in_play(table):
    change = edit("description", "Tall.", saw="")
    submitted = table.submitted().subject
    assert "awaiting approval" in table.ada.is_refused("character-text", submitted, **change)
    knight = table.character()
    table.ada.does("character-text", knight, **change)
    assert "Tall." in table.ben.reads("character", knight)
