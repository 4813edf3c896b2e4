"""The list from which a custom benefit's choice is made."""

from tests.rules.test_house_rules import book_of, change


def test_an_option_may_hold_a_comma(table, forget_releases):
    typed = {"chooses": "option", "prompt": "A patron", "options": "Olenna, of Thorns\r\n\r\nVarys"}
    table.nora.does("house-rule-add", "benefit", name="Favored", **typed)
    change(table, "qualities", book_of(table).benefits.find("Favored").slug, summary="Well liked.")
    assert book_of(table).benefits.find("Favored").choice.options == ("Olenna, of Thorns", "Varys")
