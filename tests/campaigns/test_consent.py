"""Head of House and Heir ask the party too."""

from dataclasses import replace

import pytest

from tests.table import KNIGHT, broken, validation

HEAD = replace(KNIGHT, qualities=["flaw=thievery", "head-of-house"])
HEIR = replace(KNIGHT, qualities=["flaw=thievery", "heir"])


def grant(asked, **more):
    return {"answer": "grant", "version": validation(asked.subject).character.version, **more}


@pytest.mark.parametrize("recipe", [HEAD, HEIR], ids=["head", "heir"])
def test_approval_waits_for_the_other_players(table, recipe):
    asked = table.submitted(recipe)
    assert "The players must agree" in table.ben.reads("requests")
    assert "Ben must still agree" in table.nora.is_refused("answer", asked, **grant(asked))
    table.ben.does("give-word", asked, agrees="true")
    assert "Ben agrees" in table.nora.reads("request", asked)
    table.nora.does("answer", asked, **grant(asked))
    assert validation(asked.subject).character.in_play


def test_an_ordinary_character_is_not_put_to_the_party(table):
    table.submitted()
    assert "No requests are waiting" in table.ben.reads("requests")


def test_the_narrator_may_record_consent_for_the_absent(table):
    asked = table.submitted(HEAD)
    table.nora.does("answer", asked, **grant(asked, for_absent="on"))
    assert "Ben agrees (recorded by the Narrator)" in table.ben.reads("log")


def test_a_player_who_objects_is_not_counted_as_absent(table):
    asked = table.submitted(HEAD)
    table.ben.does("give-word", asked, agrees="false")
    assert "Ben objected" in table.nora.is_refused("answer", asked, **grant(asked, for_absent="on"))


def test_nobody_votes_on_their_own_character(table):
    assert "not asked to agree" in table.ada.is_refused(
        "give-word", table.submitted(HEAD), agrees="true"
    )


def test_consent_does_not_carry_over_to_a_second_submission(table):
    first = table.submitted(HEAD)
    table.ben.does("give-word", first, agrees="true")
    table.ada.does("withdraw", first)
    table.ada.does("submit", first.subject)
    second = first.subject.requests.last()
    assert "Ben must still agree" in table.nora.is_refused("answer", second, **grant(second))


def test_a_house_has_one_head_however_many_were_submitted(table):
    house = table.house
    adas, bens = table.submitted(HEAD), table.submitted(HEAD, table.ben)
    table.nora.does("answer", adas, **grant(adas, for_absent="on"))
    refusal = table.nora.is_refused("answer", bens, **grant(bens, for_absent="on"))
    assert "House Test already has its Head" in refusal
    assert house.members.get(is_head=True).player == table.ada.seat
    assert not bens.consents.exists()


def test_a_second_head_is_stopped_in_the_builder_and_flagged_on_joining_the_house(table):
    house = table.house
    table.character(HEAD)
    draft = table.blank(table.ben)
    assert "has its Head" in table.ben.is_refused("draft-take", draft, quality="head-of-house")
    table.ben.does("draft-house", draft, house="")
    table.ben.does("draft-take", draft, quality="head-of-house")
    table.ben.does("draft-house", draft, house=house.pk)
    assert broken(draft) == {"head-of-house"}
