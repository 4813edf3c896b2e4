from campaigns.models import Campaign
from journal.title.due import due_from
from tests.knights.cast import knight
from tests.knights.fights import (
    BOTH_FAIL,
    DEATH_BLOW,
    begin,
    chooses,
    pairs,
    part,
    saw,
    saxons,
    scene,
    taps,
    wounds,
)
from tests.table import rolling

ONE, TWO = "Saxon warrior 1", "Saxon warrior 2"


def test_one_form_makes_the_foes_and_pairs_everyone(table, elad, amig):
    lady = knight(table, name="Lady Gwenda")
    begin(table, elad, amig, lady, saxons=2, name="The ford")
    assert pairs(table) == [["Sir Elad", ONE], ["Sir Amig", TWO]]
    assert part(lady).stays_back
    assert not any(each.is_known for each in saxons(table))
    assert table.nora.get("journal-prepared-new").context["scene_cast"] == []
    assert "Fight: The ford" in table.ada.reads("log")


def test_a_refused_start_makes_no_foes(table):
    refusal = table.nora.is_refused("fight-begin", **{"foe-1": "bandit"})
    assert "at least two" in refusal
    assert not table.campaign.subjects.exists()


def test_one_tap_resolves_a_pair_and_the_last_starts_the_next_round(table, elad, amig):
    begin(table, elad, amig)
    # 14 against a partial success with 3: 15 damage, less armor 6 and shield 6.
    taps(table.ada, elad, 14, 3, 3, 3, 3, 3, 3)
    assert wounds(saxons(table)[0]) == [3]
    page = table.ada.reads("scene")
    assert f"Sir Elad hits {ONE} for 15" in page
    assert "Waiting for Sir Amig" in page
    assert [due_from(each.seat) for each in (table.ada, table.ben)] == ["", "Your turn"]
    assert "nothing more to do" in table.ada.is_refused("fight-play", part(elad), saw=saw(elad))
    taps(table.ben, amig, *BOTH_FAIL)
    page = table.ada.reads("scene")
    assert "Round 2 · Your turn" in page
    assert f"Sir Elad hits {ONE} for 15" in page


def test_a_tap_meant_for_an_earlier_round_or_foe_does_nothing(table, elad, amig):
    begin(table, elad, amig)
    seen = saw(elad)
    table.nora.does("fight-pair", part(elad), foe=saxons(table)[1].pk)
    assert "has changed" in table.ada.is_refused("fight-play", part(elad), saw=seen)
    seen = saw(elad)
    with rolling(*BOTH_FAIL * 2):
        table.nora.does("fight-resolve", round=1)
    assert "Round 2 has begun" in table.nora.is_refused("fight-resolve", round=1)
    assert "has changed" in table.ada.is_refused("fight-play", part(elad), saw=seen)


def test_the_narrator_resolves_the_rest_and_a_victor_finds_a_new_foe(table, elad, amig):
    begin(table, elad, amig)
    with rolling(*DEATH_BLOW, *BOTH_FAIL):
        table.nora.does("fight-resolve", round=1)
    beaten, mine = part(saxons(table)[0]), part(elad)
    assert (beaten.is_defeated, beaten.victor) == (True, mine)
    assert (mine.skills_used, mine.criticals) == (["skill:sword"], ["skill:sword"])
    assert (mine.fought, beaten.skills_used) == ([str(beaten.pk)], ["skill:axe"])
    assert pairs(table) == [[TWO, "Sir Elad", "Sir Amig"]]


def test_the_round_waits_for_the_narrators_own_pairs(table, elad):
    ally = knight(table, name="Sir Ally")
    ally.belongings.create(kind="gear", name="Sword")
    table.nora.does("hand-over", ally, player="")
    begin(table, elad, ally, **{f"side-{ally.pk}": "blue"})
    taps(table.ada, elad, *BOTH_FAIL)
    assert "Waiting for the Narrator" in table.ada.reads("scene")
    assert due_from(table.nora.seat) == "Resolve the round"


def test_the_last_defeat_decides_the_fight(table, elad):
    begin(table, elad)
    taps(table.ada, elad, *DEATH_BLOW)
    assert scene(table).round == 1
    page = table.ada.reads("scene")
    assert "Winner: The party." in page
    assert "Sir Elad defeats Saxon warrior." in page
    assert due_from(table.nora.seat) == "End the fight"
    table.nora.does("pass-time", span="scene")
    assert "The fight ends after 1 round. Winner: The party." in table.ada.reads("log")


def test_two_players_on_one_foe_tap_once_each_with_their_own_dice(table, elad, amig):
    begin(table, elad, amig, saxons=1)
    refusal = table.ada.is_refused("fight-play", part(elad), saw=saw(elad), faces="3")
    assert "not allowed real dice" in refusal
    Campaign.objects.update(allows_real_dice=True)
    assert "shows 1 to 20" in table.ada.is_refused(
        "fight-play", part(elad), saw=saw(elad), faces="21"
    )
    taps(table.ada, elad, faces="12 2 2 2 2 2")
    assert "Waiting for Sir Amig" in table.ada.reads("scene")
    # The Saxon fails twice. Sir Elad's 10 damage is 4 after armor.
    taps(table.ben, amig, 19, 19, faces="17")
    assert wounds(saxons(table)[0]) == [4]
    assert scene(table).round == 2
    told = table.campaign.events.get(kind="exchange", audience="public").text
    missed, hit = sorted(told.splitlines(), key=lambda line: "hits" in line)
    assert (missed.endswith("both fail."), hit.endswith("is wounded.")) == (True, True)


def test_the_exact_chance_to_win_is_shown_only_against_an_open_foe(table, elad):
    begin(table, elad)
    page = table.ada.reads("scene")
    assert "75%success" in page
    assert "to be hit" not in page
    assert "/30" not in page
    table.nora.does("fight-open-foes")
    # Of 400 pairs, a 15 beats 19, and each n below it beats 6 failures and n - 1 successes.
    wins = 19 + sum(6 + n - 1 for n in range(1, 15))
    page = table.ada.reads("scene")
    assert f"{wins / 4:g}%to hit" in page
    assert "30/30" in page


def test_a_choice_stands_for_the_next_round(table, elad):
    begin(table, elad)
    chooses(table.ada, elad, weapon="sword", tactic="defensive")
    taps(table.ada, elad, 1, 19)
    page = table.ada.reads("scene")
    assert "Round 2" in page
    assert "Roll: Defensive" in page
    assert "25Sword" in page


def test_foes_can_be_renamed_are_numbered_in_each_fight_and_fill_no_list(table, elad):
    for _ in range(2):
        begin(table, elad, saxons=2, **{"called-1": "Raider"})
        assert pairs(table) == [["Sir Elad", "Raider 1", "Raider 2"]]
        table.nora.does("pass-time", span="scene")
    assert list(table.nora.get("narrator").context["own_knights"]) == []
