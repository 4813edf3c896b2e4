"""A knight and their person on the tree have one age and one death. It is 496."""

import pytest

from campaigns.models import Event
from campaigns.problems import Refusal
from families.models import Person
from families.services import people
from knights.models import Knight
from knights.services import narrating
from tests.families.factories import make_marriage, make_person, on_the_tree
from tests.knights.cast import knight
from tests.knights.play_helpers import undo_listed
from tests.knights.winters import Wintering, open_winter

ATTRIBUTES = ("siz", "dex", "str", "con", "app")


def years(who):
    who.refresh_from_db()
    return who.age, Person.objects.get(sheet=who).born


def turn(table):
    table.nora.does("winter-turn-year", winter=open_winter(table), anyway="on")


def test_winters_age_the_sheet_and_leave_the_year_of_birth(round_table, elad):
    Wintering(round_table, elad, until="economy")
    round_table.ada.does("person-add-relative", elad, "spouse", name="Adwen", year=496)
    assert years(elad) == (22, 475)
    turn(round_table)
    assert years(elad) == (22, 475)
    turn(round_table)
    assert years(elad) == (23, 475)
    undo_listed(round_table, round_table.last_event)
    assert years(elad) == (22, 475)


def test_the_retired_age_and_the_dead_catch_up_if_they_return(round_table, elad):
    old = knight(round_table, name="Sir Amig", age=60)
    for each, state in ((elad, "dead"), (old, "retired")):
        on_the_tree(each)
        round_table.nora.does("knight-leave", each, state=state)
    turn(round_table)
    assert (years(elad), years(old)) == ((21, 475), (61, 436))
    assert Person.objects.get(sheet=elad).died == 496
    round_table.nora.does("knight-bring-back", elad)
    assert (years(elad), Person.objects.get(sheet=elad).is_dead) == ((22, 475), False)


def test_someone_who_joins_the_tree_long_dead_has_the_years_they_lived(round_table, elad):
    round_table.nora.does("knight-leave", elad, state="dead")
    turn(round_table)
    elad.refresh_from_db()
    elad.campaign.refresh_from_db()
    person = on_the_tree(elad)
    assert (person.born, person.died) == (475, 496)


def test_setting_the_year_moves_every_year_and_ages_nobody(round_table, elad):
    own, wife = on_the_tree(elad), make_person(round_table.campaign, "Adwen")
    wedding = make_marriage(own, wife, 494)
    son = make_person(round_table.campaign, "Owain", born=495, father=own, is_dead=True, died=496)
    round_table.nora.does("winter-set-year", year=485)
    for each in (wedding, son, wife):
        each.refresh_from_db()
    assert (years(elad), wedding.year, son.born, son.died) == ((21, 464), 483, 484, 485)
    assert wife.born is None
    undo_listed(round_table, round_table.last_event)
    son.refresh_from_db()
    assert (years(elad), son.born) == ((21, 475), 495)


def test_undoing_a_new_date_undoes_what_was_dated_by_it(round_table, elad):
    round_table.nora.does("winter-set-year", year=510)
    dated = round_table.last_event
    round_table.ada.does("person-add-relative", elad, "spouse", name="Adwen", year=510)
    assert undo_listed(round_table, dated) == ["Sir Elad marries Adwen."]


def test_either_page_changes_both(round_table, elad):
    own, nora = on_the_tree(elad), round_table.nora
    narrating.adjust(elad, "age", 9, "A slip", by=nora.seat)
    assert years(elad) == (30, 466)
    people.edit(own, {"born": 460}, by=nora.seat)
    assert years(elad) == (36, 460)
    undo_listed(round_table, round_table.last_event)
    assert years(elad) == (30, 466)
    make_person(round_table.campaign, "Owain", born=484, father=own)
    with pytest.raises(Refusal, match="cannot be a parent of Owain"):
        narrating.adjust(elad, "age", -15, "A slip", by=nora.seat)


def test_undoing_an_age_that_is_older_than_the_person_moves_the_birth(round_table, elad):
    adjusted = narrating.adjust(elad, "age", 9, "A slip", by=round_table.nora.seat)
    on_the_tree(elad)
    undo_listed(round_table, adjusted)
    assert years(elad) == (21, 475)


def test_a_death_on_the_tree_ends_the_sheet_until_it_is_undone(round_table, elad):
    round_table.nora.does("person-die", elad, year=496)
    elad.refresh_from_db()
    assert elad.state == "dead"
    undo_listed(round_table, Event.objects.get(text="Sir Elad is dead."))
    elad.refresh_from_db()
    assert elad.in_play
    assert not Person.objects.filter(is_dead=True).exists()


def test_dying_of_old_age_reaches_the_tree(round_table):
    frail = knight(round_table, age=70, attributes=dict.fromkeys(ATTRIBUTES, 1))
    on_the_tree(frail)
    Wintering(round_table, frail, until="aging").takes("aging", 2, 3, 1)  # One loss, of SIZ.
    assert Person.objects.values_list("is_dead", "died").get() == (True, 496)


def test_setting_the_year_before_any_winter_keeps_the_years_that_were_typed(round_table, elad):
    son = make_person(round_table.campaign, "Owain", born=495, father=on_the_tree(elad))
    round_table.nora.does("winter-set-year", year=500)
    son.refresh_from_db()
    assert (years(elad), son.born) == ((21, 479), 495)
    turn(round_table)
    round_table.nora.does("winter-set-year", year=511)
    son.refresh_from_db()
    assert (years(elad), son.born) == ((22, 489), 505)


def test_undoing_a_death_of_years_ago_keeps_the_year_of_birth(round_table, elad):
    on_the_tree(elad)
    round_table.nora.does("knight-leave", elad, state="dead")
    turn(round_table)
    turned = round_table.last_event
    undo_listed(round_table, Event.objects.get(text="Sir Elad is dead."))
    assert years(elad) == (22, 475)
    undo_listed(round_table, turned)
    assert years(elad) == (21, 475)


def test_someone_who_left_after_the_winters_birthday_has_the_right_year(round_table, elad):
    winter = open_winter(round_table)
    Knight.objects.filter(pk=elad.pk).update(age=22, winter_steps=2)
    round_table.nora.does("knight-leave", elad, state="dead")
    round_table.nora.does("winter-turn-year", winter=winter, anyway="on")
    person = on_the_tree(Knight.objects.get(pk=elad.pk))
    assert (person.born, person.died) == (475, 496)
    people.edit(person, {"born": 470}, by=round_table.nora.seat)
    assert years(elad) == (27, 470)
