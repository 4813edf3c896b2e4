"""Hidden, Known and Open. `test_nothing_hidden.py` looks for numbers on every page."""

import re
from uuid import uuid4

import pytest
from django.db import IntegrityError, transaction

from campaigns.live.stale import Stale
from campaigns.models import Event, State, Subject
from campaigns.services import cast
from characters.models import Character
from characters.services.gear import trading
from characters.services.household import gifts
from characters.services.narrator import leaving_play
from houses.models import House
from houses.services import fortunes
from knights.models import Knight
from tests.characters.households import heir, member, preview, succeed
from tests.characters.in_play_helpers import improved, now, sword
from tests.characters.undo_helpers import undo
from tests.files.uploads import bring_in, exported
from tests.houses.in_play_helpers import enter_house
from tests.old_database import OldDatabase
from tests.table import RESOURCES, Table

pytestmark = pytest.mark.filterwarnings("ignore:StreamingHttpResponse")


def npc(table, visibility="known", name="Varys", source="knight"):
    table.nora.does("cast-from-template", source=source, name=name)
    made = Subject.objects.filter(campaign=table.campaign).last()
    set_to(table, made, visibility)
    return made.in_full()


def rival(table, visibility="known"):
    house = enter_house("House Veil", "north", RESOURCES, is_hidden=True, by=table.nora.seat)
    set_to(table, house, visibility)
    return House.objects.get(pk=house.pk)


def set_to(table, subject, visibility):
    table.nora.does("cast-visibility", subject, visibility=visibility)
    return table.last_event


def visibility_of(subject):
    return Subject.objects.get(pk=subject.pk).visibility


def read_after(event, person):
    later = Event.objects.seen_by(person.seat).filter(number__gt=event.number).order_by("number")
    return [
        (each.text, each.note, each.changes) if each.note or each.changes else each.text
        for each in later
    ]


def tags_for(person, event):
    return Stale.after([event]).tags(event, person.seat)


def as_npc(character, visibility="known"):
    Character.objects.filter(pk=character.pk).update(player=None, visibility=visibility)


@pytest.fixture(params=["sifrp", "pendragon"])
def either(request, db):
    return Table(request.param)


def test_the_database_takes_no_other_visibility(table):
    assert table.house.is_open
    with pytest.raises(IntegrityError), transaction.atomic():
        Subject.objects.filter(pk=table.house.pk).update(visibility="seen")
    assert "not one of" in table.nora.is_refused("cast-visibility", table.house, visibility="seen")


def test_the_older_reveal_buttons_go_to_known(table):
    varys, house = npc(table, "hidden"), rival(table, "hidden")
    table.nora.does("cast-hidden", varys, hidden="false")
    table.nora.does("house-hidden", house, on="false")
    assert [visibility_of(varys), visibility_of(house)] == ["known", "known"]
    table.nora.does("cast-hidden", varys, hidden="true")
    table.nora.does("house-hidden", house, on="true")
    assert [visibility_of(varys), visibility_of(house)] == ["hidden", "hidden"]


def test_a_known_sheet_leads_to_its_journal_page_and_cannot_be_exported(either):
    varys = npc(either)
    assert either.ada.get(varys.kind, varys).url == either.ada.url("journal-about", varys)
    assert either.ada.get("export-sheet", varys).status_code == 404
    set_to(either, varys, "hidden")
    assert either.ada.get(varys.kind, varys).status_code == 404


def test_the_cast_has_a_known_npc_by_name_and_description_only(either):
    varys = npc(either)
    type(varys).objects.filter(pk=varys.pk).update(description="Plump and\npowdered.")
    assert "Varys Plump and powdered." in either.ada.reads("cast")
    for word in ("adult", "knight"):
        assert "Nobody matches" in either.ada.reads("cast", q=word)


def test_each_change_is_undone_and_tells_open_pages_both_ways(either):
    varys = npc(either, "hidden")
    steps = [set_to(either, varys, each) for each in ("known", "open", "known", "hidden")]
    assert all("*" in tags_for(either.ada, each) for each in steps)
    for step, before in zip(reversed(steps), ("known", "open", "known", "hidden"), strict=True):
        assert undo(either, step) == []
        assert visibility_of(varys) == before
        assert "*" in tags_for(either.ada, either.last_event)


def test_a_revealed_npc_can_still_be_uncreated(either):
    varys = npc(either)
    assert undo(either, varys.events.last()) == ["Varys is revealed."]
    varys.refresh_from_db()
    assert (varys.state, varys.visibility) == (State.ABANDONED, "hidden")


def test_no_undo_hides_a_character_that_a_player_has_since(table):
    varys = npc(table, "open")
    opened = table.last_event
    table.nora.does("hand-over", varys, player=table.ada.seat.pk)
    assert "played by Ada" in table.nora.is_refused("undo-event", opened, reason="A mistake")


def test_players_read_only_that_a_known_npc_rolled(either):
    varys = npc(either)
    asked = {"stat": "skill:sword"} if isinstance(varys, Knight) else {"test": "deception"}
    before = either.last_event
    either.nora.does(f"{varys.kind}-roll", varys, **asked, audience="secret")
    assert read_after(before, either.ada) == []
    either.nora.does(f"{varys.kind}-roll", varys, **asked)
    undo(either, either.last_event, reason="His rank is 5")
    assert read_after(before, either.ada) == ["Varys makes a roll.", "Undone: Varys makes a roll."]


def test_players_read_only_that_a_known_house_took_its_turn(table):
    house = rival(table)
    House.objects.filter(pk=house.pk).update(is_active=True)
    before = table.last_event
    fortunes.take_point(house, "wealth", table.campaign.month, by=table.nora.seat)
    assert read_after(before, table.ada) == ["House Veil takes its turn for the month."]
    assert "house.wealth" not in tags_for(table.ada, table.last_event)


def test_a_known_npcs_new_name_and_death_are_public(table):
    varys = npc(table)
    before = table.last_event
    table.nora.does("rename-subject", varys, name="The Spider")
    assert "subject.name" in tags_for(table.ada, table.last_event)
    leaving_play.leave(varys, State.DEAD, "", by=table.nora.seat)
    assert read_after(before, table.ada) == ["Varys is renamed The Spider.", "The Spider is dead."]


def test_a_player_gives_to_a_known_npc_and_does_not_see_their_purse(table):
    varys, aldo = npc(table), member(table, "Aldo")
    Character.objects.filter(pk=aldo.pk).update(coin=100)
    before = table.last_event
    trading.hand_coin(aldo, 5, "", varys, by=table.ada.seat)
    trading.hand_coin(varys, 5, "", aldo, by=table.nora.seat)
    seen = Event.objects.seen_by(table.ada.seat).filter(number__gt=before.number)
    assert [(each.subject_name, "Varys" in each.text) for each in seen] == [("Aldo", True)] * 2
    assert "Varys" in table.ada.reads("character-gear", aldo)


def test_a_player_attacks_a_known_npc_outside_a_scene_and_learns_no_defense(table):
    varys, aldo = npc(table), member(table, "Aldo")
    aimed = {"test": sword(aldo), "opponent": varys.pk}
    assert "The difficulty is hidden" in table.ada.reads("character-panel", aldo, **aimed)
    table.ada.does("character-roll", aldo, **aimed)
    rolled = aldo.events.filter(kind="test").first().payload.roll
    assert (rolled.target, rolled.against) == ("Varys", "a hidden number")


def test_a_technique_against_a_known_npc_outside_a_scene_tells_no_number(table):
    varys, aldo = npc(table), improved(member(table, "Aldo"), "bastard-born")
    aimed, panels = {"test": "technique:charm", "opponent": varys.pk}, set()
    for rank in (1, 7):
        improved(varys, ranks={"status": rank, "awareness": rank})
        panels.add(table.ada.reads("character-panel", aldo, **aimed))
    [panel] = panels
    assert "The difficulty is hidden" in panel
    assert "Against a higher Status than yours" in panel
    for ticked, pool in (({}, "2D"), ({"tick-against-betters": 1}, "2D-1D")):
        table.ada.does("character-roll", aldo, **aimed, **ticked)
        rolled = aldo.events.filter(kind="test").first().payload.roll
        assert (rolled.target, rolled.against) == ("Varys", "a hidden number")
        assert rolled.notation == pool
    for page in ("log", "log-csv", "log-markdown"):
        assert not re.search(
            rb"(Intrigue Defense|[Aa]gainst( Defense)?) \d", b"".join(table.ada.get(page))
        )


def test_what_a_known_npc_gives_a_house_or_draws_from_it_is_secret(table):
    robar = improved(member(table, "Robar"), glory=1, coin=500)
    as_npc(robar)
    before, by = table.last_event, table.nora.seat
    gifts.give_glory(robar, {"law": 1}, by=by)
    gifts.give_coin(robar, 500, by=by)
    gifts.spend_influence(robar, 1, by=by)
    assert read_after(before, table.ada) == []


def test_players_are_not_told_that_a_known_npc_is_in_the_builder(table):
    robar = member(table, "Robar")
    heir(table, robar, "first-heir")
    as_npc(robar)
    before = table.last_event
    leaving_play.reopen(robar, by=table.nora.seat)
    assert read_after(before, table.ada) == []
    for page in (["cast"], ["house-household", table.house]):
        assert "Robar Draft" in table.nora.reads(*page)
        assert "Draft" not in table.ada.reads(*page)
    assert "Nobody matches" in table.ada.reads("cast", q="draft")


def test_the_portrait_page_says_who_will_see_it(table):
    assert "Everyone in the campaign can see" in table.nora.reads("pictures", npc(table))
    assert "only after you reveal" in table.nora.reads("pictures", npc(table, "hidden"))


def test_open_pages_hear_of_a_known_npcs_house_only_if_that_is_known(table):
    house, varys = rival(table, "hidden"), npc(table)
    table.nora.does("narrator-move", varys, house=house.pk)
    assert tags_for(table.ada, table.last_event) == set()
    table.nora.does("house-steward", house, character=varys.pk)
    assert tags_for(table.ada, table.last_event) == set()
    for to in (table.house, house):
        table.nora.does("narrator-move", varys, house=to.pk)
        assert "character.house" in tags_for(table.ada, table.last_event)


def test_a_known_npc_does_not_give_their_hidden_house_away(table):
    house, varys = rival(table, "hidden"), npc(table, "hidden")
    table.nora.does("narrator-move", varys, house=house.pk)
    cast.reveal(varys, by=table.nora.seat)
    for page in ("cast", "log", "log-csv", "log-markdown"):
        assert b"Veil" not in b"".join(table.ada.get(page))
    refusal = table.nora.is_refused("cast-visibility", varys, visibility="open")
    assert "Reveal House Veil first" in refusal


def test_an_open_npc_keeps_their_house_known(table):
    house, varys = rival(table), npc(table, "hidden")
    revealed = house.events.get(kind="reveal")
    table.nora.does("narrator-move", varys, house=house.pk)
    set_to(table, varys, "open")
    assert "House Veil" in table.ada.reads("character", varys)
    assert "names House Veil" in table.nora.is_refused(
        "cast-visibility", house, visibility="hidden"
    )
    assert undo(table, revealed) == ["Varys is revealed. Players can see the sheet."]


def test_undoing_the_opening_of_a_house_takes_the_players_out_of_it(table):
    aldo, house = member(table, "Aldo"), rival(table)
    opened = set_to(table, house, "open")
    table.nora.does("narrator-move", aldo, house=house.pk)
    assert undo(table, opened) == ["Aldo leaves House Test and joins House Veil."]


def test_a_players_own_house_is_open(table):
    aldo, house, varys = member(table, "Aldo"), rival(table), npc(table)
    refusal = table.nora.is_refused("cast-visibility", table.house, visibility="known")
    assert "must stay Open" in refusal
    assert "to Open first" in table.nora.is_refused("narrator-move", aldo, house=house.pk)
    table.nora.does("narrator-move", varys, house=house.pk)
    assert "to Open first" in table.nora.is_refused("hand-over", varys, player=table.ada.seat.pk)


def test_a_known_heir_becomes_head_and_no_status_is_told(table):
    lord, son = member(table, "Edric", "head-of-house"), member(table, "Robar")
    heir(table, son, "first-heir")
    heir(table, daughter := member(table, "Edda"), "second-heir")
    as_npc(son)
    before = table.last_event
    succeed(table, lord, head=son, settles_heirs="on")
    assert now(daughter).rank("status") == 4
    told = str(read_after(before, table.ada))
    assert "Robar succeeds Edric as Head of House Test." in told
    assert "Status" not in told
    head, _ = table.ada.get("house", table.house).context["household"]
    assert (head.name, head.roles) == ("Robar", ["Head of House"])
    for person, status in ((table.nora, 4), (table.ada, None)):
        place = person.get("house-household", table.house).context["page"].places[0]
        assert (place.name, place.status) == ("Robar", status)


def test_the_narrator_types_the_status_of_a_known_heads_successor(table):
    lord, son = member(table, "Edric", "head-of-house"), member(table, "Robar")
    as_npc(lord)
    _, shown = preview(table, lord, head=son)
    assert b"Type the new Head" in shown.content
    succeed(table, lord, head=son, status=5)
    assert now(son).rank("status") == 5


def test_a_known_npc_goes_through_a_file(either):
    document = exported(either.nora, npc(either))
    assert (document["known"], "hidden" in document) == (True, False)
    copy = bring_in(either.nora, document, is_hidden="false")
    assert visibility_of(copy) == "known"
    assert [each.text for each in copy.events.filter(audience="public")] == ["Varys is revealed."]
    assert visibility_of(bring_in(either.nora, document)) == "hidden"


@pytest.mark.parametrize("rolls_fortunes", [False, True])
def test_a_known_house_goes_through_a_file(table, rolls_fortunes):
    house = rival(table)
    House.objects.filter(pk=house.pk).update(is_active=rolls_fortunes)
    document = exported(table.nora, house)
    copy = bring_in(table.nora, document, is_hidden="false")
    assert exported(table.nora, copy) == document
    assert visibility_of(bring_in(table.nora, document | {"hidden": True})) == "hidden"


def test_a_players_file_cannot_be_known(table):
    document = exported(table.nora, npc(table))
    assert visibility_of(bring_in(table.ada, document)) == "open"


@pytest.mark.slow
def test_an_upgrade_keeps_what_was_visible_open_and_what_was_hidden_hidden(db):
    old = OldDatabase()
    old.migrate(("campaigns", "0010_tints"))
    campaign = old.rows("campaigns.Campaign").create(name="Old", game="sifrp", month=0)
    for name, is_hidden in (("Seen", False), ("Unseen", True)):
        old.rows("campaigns.Subject").create(campaign=campaign, name=name, is_hidden=is_hidden)
    change = {"type": "state", "row_kind": "subject", "key": "is_hidden", "number": 1}
    old.rows("campaigns.Change").create(
        campaign=campaign, action=uuid4(), before=False, after=True, **change
    )
    old.migrate(("campaigns", "0011_visibility"))
    subjects = old.rows("campaigns.Subject").values_list("name", "visibility")
    assert dict(subjects) == {"Seen": "open", "Unseen": "hidden"}
    changes = old.rows("campaigns.Change").values_list("key", "before", "after")
    assert list(changes) == [("visibility", "open", "hidden")]
