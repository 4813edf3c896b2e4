"""A Head, an heir or a Steward dies or retires."""

import re

import pytest

from tests.characters.growth_helpers import adjust, grant, held, now
from tests.characters.households import heir, house_now, member, named, preview, succeed
from tests.characters.undo_helpers import undo
from tests.table import broken, hidden, text


@pytest.fixture
def maren(table):
    return member(table, "Maren", "head-of-house", "heirloom=greatsword", status=1)


def influence(table, book):
    """The score, and what is invested."""
    house = house_now(table)
    return house.influence, house.estate(book).invested("influence")


def test_the_heir_becomes_head_for_the_same_point_and_keeps_what_leaned_on_heir(table, maren, book):
    aldo = member(table, "Aldo", "heir", "heirloom=dagger", player=table.ben)
    heir(table, aldo, "first-heir")
    succeed(table, maren, head=aldo)
    after = now(aldo)
    assert (now(maren).state, after.is_head, after.rank("status")) == ("dead", True, 5)
    assert (held(aldo), broken(aldo)) == (["flaw", "head-of-house", "heirloom"], set())
    assert after.destiny == 2
    assert aldo.items.filter(entry="sifrp/gear/signet-ring").count() == 1
    assert aldo.items.get(make="extraordinary").good == "weapons/dagger"
    assert influence(table, book) == (45, 0)


def test_the_next_in_line_moves_up_and_stands_one_below_the_new_head(table, maren, book):
    aldo, bran = member(table, "Aldo", "heir"), member(table, "Bran", status=-2)
    heir(table, aldo, "first-heir")
    heir(table, bran, "second-heir")
    succeed(table, maren, state="retired", head=aldo, heir=bran, settles_heirs="on")
    assert (held(bran), now(bran).destiny, now(bran).rank("status")) == (["flaw", "heir"], 3, 4)
    assert influence(table, book) == (45, 20)
    assert table.house.holdings.get().name == "Bran"


def test_the_new_heads_status_stops_at_what_influence_bears(table, maren):
    adjust(table, maren, "status", 1)
    aldo = member(table, "Aldo", "heir")
    assert "Status 5 at most" in text(preview(table, maren, head=aldo, status=6)[1])
    succeed(table, maren, head=aldo)
    assert now(aldo).rank("status") == 5


@pytest.mark.parametrize(
    ("plan", "expected"),
    [
        ({"state": "dead"}, (25, 0)),
        ({"state": "retired"}, (45, 0)),
        ({"state": "dead", "investment": "kept"}, (45, 20)),
        ({"state": "dead", "investment": "freed"}, (45, 0)),
    ],
)
def test_an_heirs_influence_dies_with_them_unless_the_narrator_says_not(
    table, book, plan, expected
):
    succeed(table, heir(table, "Joren", "first-heir"), **plan)
    assert (influence(table, book), table.house.positions.count()) == (expected, 0)


def test_a_lord_who_is_only_a_name_is_succeeded_by_a_name(table):
    edric, joren = named(table, "Edric", "lord", status=4), heir(table, "Joren", "first-heir")
    heir(table, "Alys", "second-heir")
    succeed(table, edric, head=joren)
    page = table.ada.reads("house-household", table.house)
    assert "Joren Head of House · Status 4 Alys Second heir · Status 3 · 10 Influence" in page


def test_gear_coin_and_the_heirloom_pass_on_but_the_ring_does_not(table, maren):
    aldo = member(table, "Aldo", "heir", player=table.ben)
    succeed(table, maren, head=aldo, possessions=aldo, heirloom=aldo)
    assert (now(maren).coin, now(aldo).coin) == (0, maren.coin + aldo.coin)
    assert [item.good for item in maren.items.all()] == ["gear/signet-ring"]
    assert aldo.items.filter(entry="sifrp/armor/mail").count() == 2
    assert aldo.items.get(make="extraordinary").good == "weapons/greatsword"
    assert (held(aldo), now(aldo).destiny) == (["flaw", "head-of-house", "heirloom"], 2)


def test_a_notched_heirloom_is_inherited_notched(table, maren):
    aldo = member(table, "Aldo", "heir")
    maren.items.filter(make="extraordinary").update(notches=1)
    succeed(table, maren, head=aldo, heirloom=aldo)
    assert aldo.items.get(make="extraordinary").notches == 1


def test_an_heirloom_that_is_gone_is_not_forged_anew_for_the_heir(table, maren):
    aldo = member(table, "Aldo", "heir")
    maren.items.filter(make="extraordinary").delete()
    succeed(table, maren, head=aldo, heirloom=aldo)
    assert "heirloom" in held(aldo)
    assert not aldo.items.filter(make="extraordinary").exists()


def test_an_heirloom_waits_for_someone_who_can_bear_it(table, maren):
    aldo, wyl = member(table, "Aldo", "heir", destiny=-3), member(table, "Wyl")
    assert "Wyl cannot inherit the Heirloom" in text(preview(table, maren, heirloom=wyl)[1])
    assert "no Destiny Point available" in text(preview(table, maren, head=aldo, heirloom=aldo)[1])
    succeed(table, maren, head=aldo)
    adjust(table, aldo, "destiny", 1)
    succeed(table, maren, heirloom=aldo)
    assert ("heirloom" in held(aldo), "heirloom" in held(maren)) == (True, False)


def test_a_steward_is_succeeded(table):
    aldo, wyl = member(table, "Aldo"), member(table, "Wyl")
    table.nora.does("house-steward", table.house, character=aldo.pk)
    assert "The new Steward" in table.nora.reads("house-succession", table.house, aldo)
    succeed(table, aldo, state="retired", steward=wyl)
    assert (now(aldo).state, table.house.members.get(is_steward=True)) == ("retired", wyl)


def test_not_everyone_can_succeed(table, maren):
    crow = member(table, "Crow", "brother-of-the-nights-watch")
    spent = member(table, "Wyl", destiny=-4)
    for who, plan, why in [
        (maren, {"head": crow}, "Crow cannot become Head of House"),
        (maren, {"head": spent}, "no Destiny Point available"),
        (maren, {"head": maren}, "Choose someone else"),
        (maren, {"head": spent, "heir": spent}, "both Head of House and heir"),
        (spent, {"head": crow}, "Wyl is not the Head of House"),
    ]:
        assert why in text(preview(table, who, **plan)[1])
    assert now(maren).in_play


def test_the_preview_changes_nothing_and_only_what_it_showed_is_done(table, maren):
    aldo = member(table, "Aldo", "heir")
    latest = table.last_event
    given, shown = preview(table, maren, head=aldo, possessions=aldo)
    assert "Aldo succeeds Maren as Head of House Test, with Status 5." in text(shown)
    assert (table.last_event, now(maren).in_play, held(aldo)) == (latest, True, ["flaw", "heir"])
    adjust(table, maren, "gd", 1)
    confirming = given | {"seen": hidden(shown, "seen")}
    why = table.nora.is_refused("succession-confirm", table.house, maren, **confirming)
    assert "has just changed" in why
    assert now(maren).in_play


def test_a_choice_that_cannot_be_made_is_refused_at_its_field_and_the_rest_are_kept(table, maren):
    aldo, wyl = member(table, "Aldo", "heir"), member(table, "Wyl")
    for plan, field, why in [
        ({"heirloom": wyl}, "heirloom", "Wyl cannot inherit the Heirloom"),
        ({"status": 6}, "status", "Status 5 at most"),
        ({"status": "five"}, "status", "a whole number"),
        ({"heir": aldo}, "heir", "both Head of House and heir"),
    ]:
        page = preview(table, maren, head=aldo, reason="A fever", **plan)[1].content.decode()
        assert why in re.search(f'id="id_{field}_error"[^>]*>(.*?)</p>', page)[1]
        assert f'<option value="{aldo.pk}" selected>' in page
        assert 'value="A fever"' in page


def test_a_death_is_told_once_and_nobody_is_gone_or_gained(table, maren):
    named(table, "", "lord", character=maren.pk)
    edda, before = named(table, "Edda", "heir"), table.last_event.number
    succeed(table, maren, head=edda)
    since = table.campaign.events.filter(number__gt=before).order_by("number")
    assert [each.text for each in since.all()] == [
        "Maren is dead.",
        "Edda succeeds Maren as Head of House Test, with Status 5.",
        "Nobody can roll House Fortunes for House Test until it has a Steward.",
    ]
    undo(table, table.last_event)
    shown = {line.shown for each in since.all() for line in each.change_lines}
    assert not shown & {"gone", "gained", "as it was"}


def test_a_steward_is_suggested_only_if_the_new_head_could_not_roll(table, maren):
    def suggested():
        return table.nora.get("house-succession", table.house, maren).context["given"]

    wyl = member(table, "Wyl")
    heir(table, "Edda", "second-heir")
    assert suggested()["steward"] == str(wyl.pk)
    assert "Nobody can roll" not in text(preview(table, maren, **suggested())[1])
    heir(table, wyl, "first-heir")
    assert "steward" not in suggested()


def test_the_player_of_a_dead_head_is_offered_the_new_one_with_her_place(table):
    maren = member(table, "Maren", "head-of-house", status=1, player=table.ben)
    edda = named(table, "Edda", "heir")
    succeed(table, maren, head=edda)
    assert "Play Edda" in table.ben.reads("campaign")
    assert "Play Edda" not in table.ada.reads("campaign")
    assert table.ada.get("character-for", edda.person).status_code == 403
    form = table.nora.get("character-for", edda.person)
    assert f'value="{table.ben.seat.pk}" selected' in form.content.decode()
    assert "Take the benefit Head of House, and Status 5" in text(form)
    table.ben.does("character-begin-for", edda.person, house=table.house.pk, takes_station="on")
    draft = table.house.members.get(name="Edda")
    assert (held(draft), draft.rank("status")) == (["head-of-house"], 5)
    assert "Play Edda" not in table.ben.reads("campaign")
    table.ben.does("draft-finish", draft)
    table.ben.does("submit", draft)
    grant(table, draft.requests.last())
    assert (now(draft).is_head, now(draft).rank("status")) == (True, 5)
