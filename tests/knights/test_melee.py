"""An exchange on the sheets and in the log, and harm with no foe."""

import pytest

from campaigns.models import Campaign, Event
from journal.discord.lines import lines_of
from knights.services import melee
from rules.pendragon.combat.exchange import resolve
from rules.pendragon.combat.fighters import Declared, Terms
from rules.pendragon.foes import fighter_of
from rules.store import pendragon
from tests.factories import KnightFactory
from tests.knights.cast import knight
from tests.knights.play_helpers import ROMANTIC, rolls, undo_listed
from tests.loaded_dice import faces
from tests.rules.pendragon.combat.fighters import declare
from tests.table import rolling, text


def armed(made, armor=10):
    made.belongings.create(kind="armor", name="Armor", number=armor)
    made.belongings.create(kind="shield", name="Shield", number=6)
    for name, quantity in (("Sword", 1), ("Axe", 1), ("Spear", 2), ("Light Crossbow", 1)):
        made.belongings.create(kind="gear", name=name, quantity=quantity)
    made.belongings.create(kind="horse", name="Charger", number=6)
    return made


@pytest.fixture
def kay(round_table):
    body = {"siz": 14, "dex": 11, "str": 11, "con": 14, "app": 10}
    return armed(
        knight(round_table, name="Kay", attributes=body, skills={"sword": 15, "lance": 13})
    )


@pytest.fixture
def saxon(round_table):
    body = {"siz": 16, "dex": 8, "str": 14, "con": 14, "app": 10}
    fields = {"name": "Wulf", "visibility": "hidden", "attributes": body, "skills": {"axe": 14}}
    return armed(KnightFactory(player=None, campaign=round_table.campaign, **fields), armor=6)


def fight(table, one, other, *loaded, weapon="sword", tactic="attack", terms=None, **more):
    """Ada taps. The other attacks with an axe."""
    book = pendragon(Campaign.objects.get(pk=table.campaign.pk))
    mine, theirs = melee.fighter(one, book, mounted=weapon == "lance"), melee.fighter(other, book)
    pair = [
        Declared(mine, book.weapons[weapon], book.tactics[tactic], (theirs.key,), **more),
        Declared(theirs, book.weapons["axe"], book.tactics["attack"], (mine.key,)),
    ]
    dice = faces(*loaded)
    events = melee.apply(resolve(pair, dice, terms or Terms()), [one, other], by=table.ada.seat)
    assert not dice.left
    return events


def state(each):
    each.refresh_from_db()
    gear = {row.name: row.quantity for row in each.belongings.all()}
    left = [row.left for row in each.wounds.all()]
    return left, dict(each.attributes), dict(each.passions), gear, each.has_rerolled


CHARGE = (10, 4, *(4, 4, 4, 4, 4, 3), 12)


def charge(table, kay, saxon, **more):
    return fight(table, kay, saxon, *CHARGE, weapon="lance", tactic="charge", **more)


def test_a_major_wound_reaches_the_sheet_and_is_undone_whole(round_table, kay, saxon):
    before = state(kay)
    told, _ = fight(round_table, kay, saxon, 17, 14, *[3] * 5, 5, 16, 3)
    left, attributes, *_ = state(kay)
    assert (left, attributes["str"], kay.wounds.get().cause) == ([20], 10, "Axe")
    assert told.text == (
        "Wulf hits Kay for 30, doubled by a critical. Kay is knocked down. "
        "Kay takes a Major Wound of 20 (30 − 10 armor). Hit Points: 8 of 28. "
        "Kay is conscious, but stops fighting. Kay loses 1 STR."
    )
    undo_listed(round_table, told)
    assert state(kay) == before


def test_a_broken_lance_takes_a_spear_and_undo_restores_both_sheets(round_table, kay, saxon):
    before = state(kay), state(saxon)
    told, _ = charge(round_table, kay, saxon)
    assert (state(kay)[3]["Spear"], state(saxon)[0]) == (1, [11])
    undo_listed(round_table, told)
    assert (state(kay), state(saxon)) == before


def test_blunted_arms_leave_the_sheets_weapons(round_table, kay, saxon):
    charge(round_table, kay, saxon, terms=Terms(is_blunted=True))
    assert (state(kay)[3]["Spear"], state(saxon)[0]) == (2, [])


@pytest.mark.parametrize("visibility", ["hidden", "known"])
def test_players_read_what_happened_to_a_foe_but_none_of_its_numbers(
    round_table, kay, saxon, visibility
):
    round_table.nora.does("cast-visibility", saxon, visibility=visibility)
    saxon.refresh_from_db()
    told, secret = charge(round_table, kay, saxon)
    assert (told.subject_id, told.target_id, secret.audience) == (kay.pk, saxon.pk, "secret")
    theirs, narrators = round_table.ben.reads("log"), round_table.nora.reads("log")
    for seen in ("Kay hits Wulf for 23.", "Wulf is knocked down. Wulf is wounded.", "Lance 23"):
        assert seen in theirs
    for number in ("Axe 9", "against knockdown 8", "wound of 11", "6 armor", "19 of 30"):
        assert (number in theirs, number in narrators) == (False, True), number


def test_a_chat_is_not_told_a_hidden_foes_name(round_table, kay, saxon):
    told, _ = charge(round_table, kay, saxon)
    for posted in (lines_of(told), lines_of(Event(undoes=told))):
        assert "Kay hits someone for 23" in " ".join(posted)
        assert "Wulf" not in " ".join(posted)


def test_a_secret_foe_who_is_no_knight_is_logged_as_a_hidden_one(round_table, kay):
    book = pendragon(round_table.campaign)
    mine, foe = melee.fighter(kay, book), fighter_of(book.foes["saxon-warrior"], book, "foe")
    pair = [declare(mine, "sword", "foe"), declare(foe, "axe", mine.key)]
    exchange = resolve(pair, faces(9, 9))
    told, _ = melee.apply(exchange, [kay], by=round_table.ada.seat, secret=["foe"])
    assert "Saxon" not in " ".join(lines_of(told))
    assert "Axe 14" not in round_table.ada.reads("log")
    assert "Axe 14" in round_table.nora.reads("log")


def test_two_open_knights_each_keep_their_own_changes(round_table, kay, saxon):
    round_table.nora.does("cast-visibility", saxon, visibility="open")
    saxon.refresh_from_db()
    _, second = charge(round_table, kay, saxon)
    assert (second.subject_id, second.text) == (saxon.pk, "Wulf has 19 of 30 Hit Points.")
    assert "Axe 9" in round_table.ben.reads("log")


def test_a_private_passion_roll_shows_as_a_plain_modifier(round_table, kay, saxon):
    rolls(round_table.ada, kay, "passion:Honor", 19, audience="private")
    fight(round_table, kay, saxon, 11, 15)
    page = round_table.ben.reads("log")
    assert "-5 modifier" in page
    assert "disheartened" not in page.lower()


def test_a_crossbow_costs_honor(round_table, kay, saxon):
    fight(round_table, kay, saxon, 19, 19, weapon="light-crossbow")
    assert state(kay)[2]["Honor"] == 14


def test_the_romantic_re_roll_is_used_up(round_table, saxon):
    lover = armed(knight(round_table, skills={"sword": 5}, **ROMANTIC))
    fight(round_table, lover, saxon, 16, 9, 9, rerolls=True)
    assert state(lover)[4]


def test_undoing_an_earlier_wound_takes_back_the_collapse_that_needed_it(round_table, kay, saxon):
    round_table.ada.does("knight-blow", kay, blow=13)
    earlier = round_table.last_event
    kay.refresh_from_db()
    fight(round_table, kay, saxon, 17, 5, *[4] * 5, 1)
    assert any("falls unconscious" in each for each in undo_listed(round_table, earlier))


def test_the_narrator_changes_a_weapon_and_a_number(round_table, kay, saxon):
    axe = {"dice": 1, "own_dice": 0, "own_bonus": 0, "against_riders": 0, "shield": ""}
    axe |= dict.fromkeys(("is_two_handed", "is_for_foot", "hits_user"), 0)
    assert "Unconfirmed" in round_table.nora.reads("pendragon-table", "weapons", "axe")
    round_table.nora.does("pendragon-table-save", "weapons", "axe", **axe)
    assert "Unconfirmed" not in round_table.nora.reads("pendragon-table", "weapons", "axe")
    fight(round_table, kay, saxon, 2, 5, *[3] * 6, 1)
    assert state(kay)[0] == [2]
    round_table.nora.is_refused("pendragon-table-save", "figures", "fall-feet", value=0)
    round_table.nora.does("pendragon-table-save", "figures", "fall-feet", value=3)
    with rolling(1, 1):
        round_table.ada.does("knight-fall", kay, feet=6)
    assert state(kay)[0] == [2, 2]


def test_every_combat_table_saves_as_it_opens(round_table):
    book, nora = pendragon(round_table.campaign), round_table.nora
    for kind, slug in (
        ("weapons", "heavy-crossbow"),
        ("weapons", "morning-star"),
        ("armors", "plate"),
        ("armors", "hide"),
        ("tactics", "feint"),
        ("tactics", "evade"),
        ("combat_modifiers", "held"),
    ):
        form = nora.get("pendragon-table", kind, slug).context["form"]
        nora.does("pendragon-table-save", kind, slug, **{each.name: each.value() for each in form})
        saved = getattr(pendragon(Campaign.objects.get(pk=round_table.campaign.pk)), kind)[slug]
        assert saved == getattr(book, kind)[slug].model_copy(update={"unconfirmed": ""})


def test_a_fall_passes_armor_and_is_undone(round_table, kay):
    with rolling(4, 5):
        result = text(round_table.ada.does("knight-fall", kay, feet=12))
    assert "takes a wound of 9 from the fall" in result
    undo_listed(round_table, round_table.last_event)
    assert state(kay)[0] == []


def test_a_major_wound_from_the_sheet_is_rolled_for_once(round_table, kay):
    round_table.ada.does("knight-blow", kay, blow=14)
    blow, wound = round_table.last_event, kay.wounds.get().pk
    assert "Roll for the Major Wound" in round_table.ada.reads("knight", kay)
    with rolling(14, 16, 2):
        assert "stops fighting" in text(
            round_table.ada.does("knight-major-wound", kay, wound=wound)
        )
    assert state(kay)[1]["dex"] == 10
    assert "Roll for the Major Wound" not in round_table.ada.reads("knight", kay)
    assert "no rolls left" in round_table.ada.is_refused("knight-major-wound", kay, wound=wound)
    undo_listed(round_table, blow)
    assert (state(kay)[0], state(kay)[1]["dex"]) == ([], 11)


def test_a_small_wound_or_one_from_a_fight_has_no_such_rolls(round_table, kay, saxon):
    fight(round_table, kay, saxon, 17, 14, *[3] * 5, 5, 16, 6)
    round_table.ada.does("knight-blow", kay, blow=1)
    for wound, why in zip(kay.wounds.all(), ("no rolls left", "not a Major"), strict=True):
        assert why in round_table.ada.is_refused("knight-major-wound", kay, wound=wound.pk)


def test_a_major_wound_takes_real_dice(round_table, kay):
    Campaign.objects.update(allows_real_dice=True)
    round_table.ada.does("knight-blow", kay, blow=14)
    done = round_table.ada.does(
        "knight-major-wound", kay, wound=kay.wounds.get().pk, faces="15 1 5"
    )
    assert "falls unconscious. Kay loses 1 APP." in text(done)
    assert round_table.last_event.details["real_dice"]
