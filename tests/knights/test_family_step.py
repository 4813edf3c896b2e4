"""Childbirth, survival, the family event and the spouse's solo."""

import pytest

from campaigns.models import Event, State, Visibility
from families.kin import Kin
from families.models import Person
from tests.families.factories import make_person, on_the_tree
from tests.knights.cast import knight
from tests.knights.households import child_of, couple, fresh, tree, wife_of
from tests.knights.play_helpers import undo_listed
from tests.knights.winters import NO_EVENT, Wintering, next_winter
from tests.table import hidden

POUND = 240


def living(table, who, standard):
    it = Wintering(table, who, "economy")
    it.takes("economy", *[1] * (standard == "impoverished"), standard=standard)
    it.takes("stable")
    return it


def last_step(who):
    return who.events.filter(kind="winter").first()


def test_the_worked_example_and_its_undo(round_table):
    elad = knight(round_table, money=9 * POUND)
    wife = wife_of(elad)
    it, before = living(round_table, elad, "rich"), tree()
    assert "A child is born: 60%. The mother dies: 10%." in it.page

    it.takes("family", 9, 4, 2, 5, 12)
    kin = Kin.whole(round_table.campaign)
    own = kin.find(elad.pk)
    (boy,), (sister,) = kin.children(own.id), kin.siblings(own.id)
    assert fresh(wife).is_dead
    assert (boy.sex, boy.is_dead, boy.mother, boy.born) == ("male", False, wife.pk, kin.year)
    assert (sister.sex, kin.spouse(sister.id).sex) == ("female", "male")
    assert f"{boy} is ill, but lives" in it.page
    assert f"A son, {boy}, is born to Sir Elad and Adwen." in round_table.ben.reads("log")

    round_table.nora.does("winter-take-back", elad, winter=it.winter, event=last_step(elad).pk)
    assert tree() == before
    assert "Roll for the family" in it.page


def test_a_quiet_year_is_one_die_and_adds_nobody(round_table, elad):
    it = Wintering(round_table, elad, "family")
    it.takes("family", 16)
    assert "A quiet year for the family." in it.page
    assert not Person.objects.exists()


def test_each_child_under_15_rolls_and_twins_can_be_renamed(round_table, elad):
    wife_of(elad)
    grown, young = child_of(elad, "Rhys", 15), child_of(elad, "Gwen", 14)
    make_person(elad.campaign, "Ageless", father=on_the_tree(elad))
    it = Wintering(round_table, elad, "family")
    assert "No roll without a year of birth: Ageless" in it.page
    it.takes("family", 13, 1, 2, 2, 3, 11, NO_EVENT)
    assert (fresh(grown).is_dead, fresh(young).is_dead) == (False, True)
    girl, boy = Person.objects.filter(mother__name="Adwen")
    assert f"Twins are born: {girl} and {boy}." in it.page

    it.takes("name", who=girl.pk, was=girl.name, name="Little Adwen")
    assert "since you looked" in it.is_refused("name", who=girl.pk, was=girl.name, name="Non")
    assert "no longer be named here" in it.is_refused("name", who=grown.pk, was="Rhys", name="X")
    assert fresh(girl).name == "Little Adwen"


def test_an_impoverished_household_has_no_births_and_loses_children(round_table, elad):
    wife_of(elad)
    lost, kept = child_of(elad, "Rhys", 3), child_of(elad, "Gwen", 2)
    living(round_table, elad, "impoverished").takes("family", 17, 18, NO_EVENT)
    assert (fresh(lost).is_dead, fresh(kept).is_dead) == (True, False)


@pytest.mark.parametrize("why", ["apart", "old", "two women"])
def test_couples_who_do_not_roll_for_childbirth(round_table, elad, why):
    wife_of(elad, born=elad.campaign.month // 12 - (46 if why == "old" else 45))
    if why == "two women":
        on_the_tree(elad, sex="female")
    it = Wintering(round_table, elad, "family")
    it.takes("family", NO_EVENT, is_apart=why == "apart")
    assert [each.name for each in last_step(elad).payload.rolls] == ["Family event"]


def test_a_stale_page_rolls_for_nobody_whom_it_did_not_show(round_table, elad):
    it = Wintering(round_table, elad, "family")
    seen = hidden(round_table.ada.get("knight-winter", elad), "seen")
    wife_of(elad)
    assert "changed since you looked" in it.is_refused("family", seen=seen)


def test_real_dice_are_typed_for_the_known_rolls_only(round_table, elad):
    round_table.campaign.allows_real_dice = True
    round_table.campaign.save()
    wife_of(elad)
    child = child_of(elad, "Rhys", 3)
    it = Wintering(round_table, elad, "family")
    assert "Type 3 numbers" in it.page
    assert "needs 3 numbers" in it.is_refused("family", faces="10 1 17 4")
    assert not fresh(child).is_dead
    it.takes("family", 1, 20, faces="14 1 17")
    assert fresh(child).is_dead
    assert Person.objects.get(mother__name="Adwen").sex == "female"


@pytest.fixture
def nia(round_table, elad):
    """Ben's, and married to Ada's Sir Elad."""
    lady = knight(round_table, round_table.ben, name="Lady Nia", role="lady")
    couple(elad, lady)
    return lady


def test_two_players_roll_once_for_the_couple_and_once_for_each_child(round_table, elad, nia):
    child_of(elad, "Rhys", 3, mother=on_the_tree(nia))
    his = Wintering(round_table, elad, "family")
    hers = Wintering(round_table, nia, "family", by=round_table.ben)
    his.takes("family", 5, 12, NO_EVENT)
    assert "Childbirth was settled in the winter of Sir Elad" in hers.page
    hers.takes("family", NO_EVENT)
    next_winter(his, round_table, "family").takes("family", 5, 12, NO_EVENT)


@pytest.mark.parametrize("standard", ["ordinary", "impoverished"])
def test_a_year_with_no_childbirth_roll_holds_for_the_spouse_too(round_table, elad, nia, standard):
    living(round_table, elad, standard).takes("family", NO_EVENT, is_apart=standard == "ordinary")
    hers = Wintering(round_table, nia, "family", by=round_table.ben)
    assert "Childbirth was settled in the winter of Sir Elad" in hers.page
    hers.takes("family", NO_EVENT)
    assert [each.name for each in last_step(nia).payload.rolls] == ["Family event"]


def test_a_lady_whose_husband_is_an_open_npc_takes_the_step(round_table, elad, nia):
    elad.player, elad.visibility = None, Visibility.OPEN
    elad.save()
    hers = Wintering(round_table, nia, "family", by=round_table.ben)
    assert "The roll is against Industry 0" in hers.page
    hers.takes("family", 5, 1, 11, NO_EVENT, has_solo="on")
    assert nia.in_play
    assert "She dies" in hers.page


def test_only_her_own_player_can_let_her_die(round_table, elad, nia):
    ben, it = round_table.ben, Wintering(round_table, elad, "family")
    it.takes("family", 11, NO_EVENT)
    step = last_step(elad)
    asked = {"winter": it.winter, "step": step.pk, "dies": "true"}
    assert fresh(nia).in_play
    assert "Lady Nia is near death in childbirth" in ben.reads("campaign")
    assert "She dies" in ben.reads("knight-winter", nia)
    for other in (round_table.ada, round_table.nora):
        assert other.post("winter-childbirth", nia, **asked).status_code == 403

    ben.does("winter-childbirth", nia, **asked)
    assert (fresh(nia).state, Person.objects.get(sheet=nia).is_dead) == (State.DEAD, True)
    assert "Choose an heir" in ben.reads("knight-winter", nia)
    assert "chooses that Lady Nia dies in childbirth" in it.page
    assert "near death" not in it.page.split("All steps")[0]
    undo_listed(round_table, step)
    assert fresh(nia).in_play


@pytest.mark.parametrize("answers", [True, False])
def test_she_lives_by_choice_or_once_the_year_turns(round_table, elad, nia, answers):
    ben, it = round_table.ben, Wintering(round_table, elad, "family")
    it.takes("family", 12, 1, 15, NO_EVENT)
    asked = {"winter": it.winter, "step": last_step(elad).pk}
    if answers:
        ben.does("winter-childbirth", nia, **asked)
    else:
        next_winter(it, round_table)
    ben.is_refused("winter-childbirth", nia, dies="true", **asked)
    assert "She dies" not in ben.reads("knight-winter", nia)
    assert fresh(nia).in_play


@pytest.mark.parametrize("roller", ["husband", "wife"])
def test_the_narrators_own_wife_dies_by_the_dice(round_table, elad, roller):
    lady = knight(round_table, name="Lady Nia", role="lady")
    lady.player = None
    lady.save()
    couple(elad, lady)
    who, by = (elad, round_table.ada) if roller == "husband" else (lady, round_table.nora)
    Wintering(round_table, who, "family", by=by).takes("family", 11, NO_EVENT)
    assert fresh(lady).state == State.DEAD


@pytest.mark.parametrize("roller", ["ada", "nora"])
def test_hidden_kin_change_nothing_that_a_player_sees(round_table, elad, roller):
    wife_of(elad, is_hidden=True)
    child_of(elad, "Secret son", 2, is_hidden=True)
    father = make_person(elad.campaign, "Secret father", sex="male", is_hidden=True)
    on_the_tree(elad, father=father)
    it = Wintering(round_table, elad, "family", by=getattr(round_table, roller))
    assert "Look for a spouse" in it.page
    it.takes("court", 1, way="below")
    it.takes("marry", 3, name="Elen")
    it.takes("family", 4, 1, 1)
    assert "Sir Elad’s father, dies." in round_table.ben.reads("knight-winter", elad)
    assert not fresh(father).is_dead
    assert on_the_tree(elad).true_father == father


def test_a_hidden_knights_new_kin_are_hidden(round_table, elad):
    elad.player, elad.visibility = None, Visibility.HIDDEN
    elad.save()
    wife_of(elad, is_hidden=True)
    Wintering(round_table, elad, "family", by=round_table.nora).takes("family", 14, 1, 15, 5, 12)
    assert Person.objects.count() == 6
    assert not Kin.public(elad.campaign).people


@pytest.mark.parametrize(
    ("dice", "relation", "note"),
    [
        ((13, 19, 15, 17, 7), "brother", "Missing"),
        ((19, 11, 9), "sister", "Accused of horse theft"),
        ((20, 4, 20, 18), "mother", "Guilty of heresy"),
    ],
)
def test_an_event_adds_the_relative_whom_it_needs(round_table, elad, dice, relation, note):
    Wintering(round_table, elad, "family").takes("family", *dice)
    relative, kin = Person.objects.exclude(note="").get(), Kin.whole(elad.campaign)
    assert relative.note == f"{note} ({kin.year})."
    assert kin.relation(kin.find(elad.pk).id, relative.pk) == relation
    added, page = Person.objects.filter(sheet=None), round_table.ada.reads("knight-winter", elad)
    assert [each.is_dead for each in added if each != relative] == [True] * (relation != "mother")
    for each in added:
        assert each.born is not None
        assert "Elad" not in each.name
        assert f"{each} (" in page.split("New on the family tree:")[1]


def test_the_page_puts_deaths_first_and_the_log_tells_each_thing_once(round_table, elad):
    wife_of(elad)
    it = Wintering(round_table, elad, "family")
    it.takes("family", 12, 2, 1, NO_EVENT)
    boy, step = Person.objects.get(mother__name="Adwen"), last_step(elad)
    assert (
        f"Adwen dies in childbirth. The newborn {boy} dies in infancy. A son, {boy}, is born."
        in it.page
    )
    assert f"Sex of {boy}" in it.page
    told = Event.objects.filter(action=step.action).order_by("number")
    assert [each.text for each in told] == [
        "Sir Elad rolls for the family.",
        f"A son, {boy}, is born to Sir Elad and Adwen.",
        f"{boy} dies in infancy.",
        "Adwen dies in childbirth.",
    ]
    assert f"Rename {boy}" in it.page
    it.takes("train", statistic="skill:boating")
    assert f"Rename {boy}" not in it.page


def test_a_spouses_solo_earns_money_and_improves_her_industry(round_table, elad):
    wife_of(elad)
    it = Wintering(round_table, elad, "family")
    # A Cymric Lady's Distaff is 10.
    it.takes("family", 10, 4, 11, 3, NO_EVENT, has_solo="on")
    assert elad.money == 2 * POUND
    assert "Adwen earns £2, and has 4 skill checks and 1 training pick." in it.page
    for face, pounds in ((10, 3), (20, 2), (12, 2)):
        it = next_winter(it, round_table, "family")
        it.takes("family", face, 1, 1, 3, NO_EVENT, has_solo="on")
        assert elad.money == pounds * POUND


def test_the_narrator_can_take_death_out_of_childbirth(round_table, elad):
    wife, table = wife_of(elad), ("pendragon-table-save", "family_tables", "childbirth")

    def rows(*highest):
        return {f"row{place}-most": most for place, most in enumerate(highest)}

    assert "A child (14 or more)" in round_table.nora.reads("pendragon-table", *table[1:])
    assert "Enter 12 or more" in round_table.nora.is_refused(*table, **rows(12, 11, 12, 13))
    round_table.nora.does(*table, **rows(12, 12, 12, 13))
    assert "12 or less: No birth. 13: Twins." in round_table.nora.reads("pendragon-tables")
    Wintering(round_table, elad, "family").takes("family", 11, NO_EVENT)
    assert not fresh(wife).is_dead


def test_the_pages_queries_do_not_grow_with_the_family(round_table, elad):
    wife_of(elad)
    child_of(elad, "Rhys", 1)
    Wintering(round_table, elad, "family")
    few = round_table.ada.queries("knight-winter", elad)
    for age in range(2, 9):
        child_of(elad, f"Child {age}", age)
    assert round_table.ada.queries("knight-winter", elad) <= few
