"""Making a knight, through the pages."""

import pytest

from campaigns.models import Campaign, State
from knights.models import Knight
from knights.pages.builder import STEPS
from tests.knights.cast import knight
from tests.knights.drafts import KNIGHT, LADY, Recipe, finished, submitted
from tests.table import rolling


@pytest.fixture
def wyl(round_table):
    round_table.ada.does("knight-begin", name="Sir Wyl")
    return Knight.objects.get()


def roll(person, draft, table, *faces):
    with rolling(*faces):
        person.does("knight-draft-roll", draft, table=table)


def place(person, draft, pool, *presses):
    for each in presses:
        person.does("knight-draft-place", draft, pool=pool, set=each)


def test_a_knight_is_made_from_the_first_step_to_the_table(round_table, wyl):
    ada = round_table.ada
    assert "Roll the traits" in ada.is_refused("submit", wyl)
    ada.does("knight-draft-choose", wyl, set="chosen=energetic")
    roll(ada, wyl, "traits", *[3, 3, 4] * 12)
    assert "Chaste 13, Forgiving 10" in round_table.last_event.text
    place(ada, wyl, "traits", "trait:merciful=6")
    page = ada.reads("knight-builder", wyl, "traits")
    assert "Energetic20" in page
    assert "Energetic: 16 as the main trait, +3 British Christian, +1 Logres" in page
    roll(ada, wyl, "attributes", 2, 2, 3, *[3, 3, 4] * 4)
    place(ada, wyl, "attributes", "attribute:siz=2")
    place(ada, wyl, "best", "skill:sword=1")
    place(ada, wyl, "competent", "skill:read=1", "skill:orate=1", "skill:hunting=1")
    raises = ("skill:battle=1", "attribute:str=1", "trait:lustful=1", "passion:Honor=1")
    place(ada, wyl, "raises", *raises)
    place(ada, wyl, "skills", "skill:awareness=8", "skill:read=2")
    roll(ada, wyl, "passion", 3, 3, 3, 3)
    place(ada, wyl, "passions", "passion:Hate (Saxons)=3")
    roll(ada, wyl, "features", 1, 4, 6)
    assert "The dice suggest hair." in ada.reads("knight-builder", wyl, "features")
    ada.does("knight-draft-add-feature", wyl, feature="<b>Red</b> hair")
    roll(ada, wyl, "glory", *[5] * 6)
    request = submitted(round_table, wyl)
    assert "takes 450 Glory for 3 unspent attribute points" in round_table.nora.reads(
        "request", request
    )
    round_table.nora.does("answer", request, answer="grant", version=wyl.version)

    wyl.refresh_from_db()
    assert wyl.attributes == {"siz": 13, "dex": 11, "str": 12, "con": 14, "app": 11}
    assert [wyl.traits[each] for each in ("energetic", "chaste", "merciful")] == [20, 12, 16]
    assert [wyl.skills[each] for each in ("sword", "read", "battle", "awareness")] == [
        15,
        12,
        15,
        15,
    ]
    assert (wyl.passions["Honor"], wyl.passions["Hate (Saxons)"]) == (16, 16)
    assert wyl.glory == 180 + 1000 + 450
    assert wyl.belongings.get(kind="armor").number == 10
    assert {"Glory", "Charger"} <= {each["what"] for each in round_table.last_event.changes}
    assert "Cymric Knight · 1,630 Glory" in round_table.ben.reads("campaign")
    assert "no longer a draft" in ada.is_refused("knight-draft-roll", wyl, table="glory")


@pytest.mark.parametrize("recipe", [KNIGHT, LADY], ids=["knight", "lady"])
def test_every_step_can_be_read_before_and_after_its_dice(round_table, wyl, recipe):
    for draft in (wyl, finished(round_table, 6, recipe)):
        for step in STEPS:
            assert draft.name in round_table.nora.reads("knight-builder", draft, step.slug)


def test_every_step_of_a_blank_draft_opens_with_real_dice_allowed(round_table, wyl):
    Campaign.objects.update(allows_real_dice=True)
    round_table.ada.does("knight-draft-choose", wyl, set="chosen=energetic")
    pages = {each.slug: round_table.ada.reads("knight-builder", wyl, each.slug) for each in STEPS}
    asking = [slug for slug, page in pages.items() if "Real dice" in page]
    assert asking == ["traits", "attributes", "passions", "glory"]
    assert "SIZ, DEX, STR, CON and APP" in pages["attributes"]


def test_the_attributes_step_stops_asking_once_the_points_are_removed(round_table, wyl):
    ada = round_table.ada
    roll(ada, wyl, "attributes", 3, 3, 4, *[3, 4, 4] * 4)  # 14, and four of 12.
    assert "Remove 2 attribute points." in ada.reads("knight-builder", wyl, "finish")
    place(ada, wyl, "attributes", "attribute:siz=1")
    page = ada.reads("knight-builder", wyl, "attributes")
    assert "so remove 2 points" in page
    assert "Remove 1 more attribute point." in page
    place(ada, wyl, "attributes", "attribute:siz=2")
    page = ada.reads("knight-builder", wyl, "attributes")
    assert "To make the total 60, 2 points were removed." in page
    assert "so remove" not in page


def test_a_draft_that_awaits_approval_is_read_only_by_its_player_and_the_narrator(round_table):
    draft = finished(round_table)
    submitted(round_table, draft)
    for person, can_read in (("ada", True), ("nora", True), ("ben", False)):
        assert ("Sword 15" in getattr(round_table, person).reads("knight", draft)) == can_read


def test_the_trait_is_chosen_before_any_dice(round_table, wyl):
    assert "Choose your main trait first" in round_table.ada.is_refused(
        "knight-draft-roll", wyl, table="traits"
    )


@pytest.mark.parametrize(
    "change", ["role=lady", "culture=pict", "religion=arian", "homeland=cornwall", "chosen=just"]
)
def test_what_decided_a_roll_is_fixed_by_it(round_table, change):
    assert "Locked by the roll" in round_table.ada.is_refused(
        "knight-draft-choose", finished(round_table), set=change
    )


def test_only_the_narrator_allows_another_roll_and_the_first_is_remembered(round_table):
    draft, ada = finished(round_table), round_table.ada
    ada.does("knight-draft-another-roll", draft, table="attributes")
    assert "Only the Narrator" in ada.is_refused("knight-draft-roll", draft, table="attributes")
    round_table.nora.does("answer", draft.requests.get(), answer="grant", version=draft.version)
    roll(ada, draft, "attributes", 2, 3, 3, 3, 4, 4, 3, 4, 4, 3, 4, 4, 3, 4, 4)
    assert "nothing to change" in ada.reads("knight-builder", draft, "attributes")
    review = round_table.nora.reads("request", submitted(round_table, draft))
    assert "Replaced by a new roll: SIZ 13, DEX 10" in review


def test_a_seventh_point_is_refused(round_table):
    draft = finished(round_table)
    refusal = round_table.ada.is_refused(
        "knight-draft-place", draft, pool="traits", set="trait:just=1"
    )
    assert "you have only 6" in refusal


def test_the_player_picks_between_ideals_that_exclude_each_other(round_table):
    draft = finished(round_table, 6)
    Knight.objects.update(picks=[])
    assert "Choose Religious or Romantic" in round_table.ada.is_refused("submit", draft)
    round_table.ada.does("knight-draft-prefer", draft, ideal="romantic")
    assert "IdealsChivalric and Romantic" in round_table.ada.reads(
        "knight-builder", draft, "finish"
    )


def test_a_missing_table_is_named_at_its_step_and_the_narrator_is_led_to_it(round_table, wyl):
    round_table.ada.does("knight-draft-choose", wyl, set="culture=saxon")
    round_table.ada.does("knight-draft-choose", wyl, set="homeland=cambria")
    link = round_table.nora.url("pendragon-tables").encode()
    for step, name in (("traits", "Cambria"), ("skills", "Saxon Knight")):
        assert f"{name}: the app does not have" in round_table.ada.reads(
            "knight-builder", wyl, step
        )
        assert link not in round_table.ada.get("knight-builder", wyl, step).content
        assert link in round_table.nora.get("knight-builder", wyl, step).content


def test_the_narrator_sees_an_unusual_homeland_and_the_players_other_drafts(round_table, wyl):
    roll(round_table.ada, wyl, "glory", *[1] * 6)
    round_table.ada.does("abandon", wyl)
    choices = {"homeland": "cornwall", "chosen": "just"}
    draft = finished(round_table, recipe=Recipe("Sir Mark", choices, {}, "abc"))
    review = round_table.nora.reads("request", submitted(round_table, draft))
    assert "is from Cornwall, which needs the Narrator’s approval" in review
    assert "An abandoned draft by the same player: Sir Wyl Rolled Inherited Glory 156." in review


def test_an_heir_inherits_a_tenth_of_the_fathers_glory_in_place_of_the_roll(round_table):
    father = knight(round_table, glory=4_325, culture="irish")
    assert "died or retired" in round_table.ada.is_refused(
        "knight-begin-heir", father, name="Sir Kay"
    )
    Knight.objects.update(state=State.DEAD)
    round_table.nora.does("knight-begin-heir", father, name="Sir Kay")
    heir = father.heirs.get()
    assert (heir.player, heir.culture) == (round_table.ada.seat, "irish")
    page = round_table.ada.reads("knight-builder", heir, "glory")
    assert "heir’s tenth433" in page
    assert "Starting Glory1,433" in page
    assert "no inherited Glory" in round_table.ada.is_refused(
        "knight-draft-roll", heir, table="glory"
    )


def test_a_hidden_father_is_not_named_when_his_heir_is_sent_for_approval(round_table):
    draft = finished(round_table)
    father = knight(round_table, name="Sir Secret", state=State.DEAD, visibility="hidden")
    Knight.objects.filter(pk=father.pk).update(player=None)
    asked = submitted(round_table, draft)
    Knight.objects.filter(pk=draft.pk).update(heir_of=father)
    assert "Sir Secret" in round_table.nora.reads("request", asked)
    assert "Sir Secret" not in round_table.ada.reads("request", asked)
