from dataclasses import replace

import pytest

from campaigns.problems import Refusal
from rules.sifrp import generator
from rules.sifrp.catalog.people import CONCEPT
from rules.sifrp.character import callouts, checks, choices, drawbacks
from rules.sifrp.economy.purse import fingerprint
from rules.sifrp.generator import Limits
from tests.rules.sifrp.generator.books import changed, own_benefit
from tests.rules.sifrp.sheets import sheet


def draft(*given, **more):
    return sheet(*given, at_creation=True, **more)


def finished(start, **asked):
    return generator.finish(start, seed=1, **asked)


def new(book, slug, age="", seed=1, **limits):
    asked = {"archetype": book.archetypes[slug], "age": book.ages.get(age)}
    return generator.new_character(book, seed=seed, limits=Limits(**limits), **asked)


def labels(made):
    return [choices.label(each, made.sheet.book) for each in made.sheet.qualities]


def test_archetypes_and_homelands_name_only_real_things(book):
    assert len(book.archetypes) >= 12
    for each in book.archetypes.values():
        assert each.summary
        assert set(each.ages) <= set(book.ages)
        assert {*each.abilities, *each.flaws} <= set(book.abilities)
        assert {*each.specialties, *each.weapon_skills} <= set(book.specialties)
        assert {*each.goals, *dict(each.benefit_choices)} <= set(book.benefits)
        assert set(each.drawbacks) <= set(book.drawbacks)
        assert {*each.gear, *each.armor, *each.mounts, *each.luxuries} <= set(book.goods)
        assert tuple(each.concept) == CONCEPT
    assert set(book.homelands) == {"elsewhere", *book.realms}
    for each in book.homelands.values():
        assert {each.heritage, *each.choices} <= set(book.benefits)
        assert {*each.gear, *each.luxuries} <= set(book.goods)


def test_each_archetype_is_recognized_in_what_it_makes_and_keeps_a_destiny_point(book):
    for slug in book.archetypes:
        made = new(book, slug)
        assert generator.nearest_archetype(made.sheet).slug == slug
        assert drawbacks.starting_destiny(made.sheet) >= 1
        assert made.notes == ()


def test_a_seed_always_gives_the_same_character_and_seeds_differ(book):
    assert new(book, "sworn-sword", seed=4) == new(book, "sworn-sword", seed=4)
    assert len({str(new(book, "sworn-sword", seed=seed).ranks) for seed in range(8)}) > 4


def test_ranks_that_the_player_set_stay_as_they_are():
    chosen = {"fighting": 3, "healing": 4, "status": 3, "will": 1, "fighting.axes": 1}
    made = finished(draft(chosen))
    assert {key: made.sheet.rank(key) for key in chosen} == chosen


def test_only_the_empty_parts_of_a_concept_are_filled():
    made = finished(draft(sex="female"), concept={"vice": ["Bites"]}, steps=["concept"])
    assert made.concept["vice"] == ["Bites"]
    assert all(len(made.concept[part]) == 1 for part in CONCEPT)
    assert (made.sheet.sex, made.ranks, made.qualities) == ("female", {}, ())


def test_a_goal_is_reached_through_its_whole_chain():
    made = finished(draft(), goals=["axe-fighter-iii"])
    assert labels(made)[:3] == ["Axe Fighter I", "Axe Fighter II", "Axe Fighter III"]
    assert made.sheet.rank("fighting") >= 6
    assert made.sheet.rank("fighting.axes") >= 4
    assert not made.sheet.rank("fighting.long-blades")


def test_a_goal_past_the_ages_cap_is_approached_and_explained():
    made = finished(draft(age="young-adult"), goals=["axe-fighter-iii"])
    assert {"Axe Fighter I", "Axe Fighter II"} <= set(labels(made))
    assert made.sheet.rank("fighting") == 5
    (note,) = made.notes
    assert "Axe Fighter III" in note
    assert "A Young Adult character starts with ranks of 5 at most" in note


def test_one_step_buys_its_share_of_a_goal_and_benefits_leave_room_for_it():
    goal = {"goals": ["furtive"]}
    assert finished(draft(), steps=["abilities"], **goal).sheet.rank("stealth") >= 4
    assert finished(draft(), steps=["specialties"], **goal).sheet.rank("stealth.sneak") >= 1
    made = finished(draft(), steps=["benefits"], **goal)
    assert len(made.sheet.benefits) == 2
    assert "Needs Stealth 4 (you have 2)" in made.notes[0]


def test_a_chosen_benefit_gets_the_ranks_that_it_still_lacks():
    made = finished(draft({"healing.diagnose": 3}, "furtive", "flaw=will", "flaw=will"))
    assert checks.problems(made.sheet) == []


def test_an_illegal_choice_is_kept_and_named_and_the_rest_is_finished():
    made = finished(draft({"fighting": 5}, age="youth"))
    assert made.sheet.rank("fighting") == 5
    assert [each.rule for each in checks.problems(made.sheet)] == ["ability-cap"]
    (note,) = made.notes
    assert "Fighting cannot be 5. A Youth character starts with ranks of 4" in note


@pytest.mark.parametrize(("highest", "lord", "knight"), [(2, 2, 2), (3, 3, 3), (5, 5, 4)])
def test_status_keeps_to_the_houses_cap(book, highest, lord, knight):
    assert new(book, "lord", highest_status=highest).sheet.rank("status") == lord
    assert new(book, "knight", highest_status=highest).sheet.rank("status") == knight


def test_an_heir_is_one_below_the_head(book):
    heir = new(book, "heir", highest_status=6, head_status=4).sheet
    assert callouts.callouts(heir, sheet({"status": 4})) == callouts.callouts(heir)
    assert heir.rank("status") == 3


@pytest.mark.parametrize(
    ("slug", "taken", "reason"),
    [("lord", {"head_status": 5}, "already has a Head"), ("heir", {"has_heir": True}, "an Heir")],
)
def test_a_place_that_is_taken_is_refused(book, slug, taken, reason):
    with pytest.raises(Refusal, match=reason):
        new(book, slug, **taken)


def test_an_old_maester_has_no_room_for_the_benefit_and_is_told_so(book):
    assert "Maester" in labels(new(book, "maester", "middle-age"))
    (note,) = new(book, "maester", "old").notes
    assert "Age Old allows 2 benefits" in note


def test_a_roll_for_coin_is_never_made_void(book):
    start = draft({"status": 3})
    limits = Limits(coin_is_rolled=True)
    made = finished(start, archetype=book.archetypes["knight"], limits=limits)
    assert fingerprint(made.sheet) == fingerprint(start)
    assert "starting coin" in made.notes[0]


def test_a_rolled_status_of_two_stays(book):
    limits = Limits(kept=frozenset({"status"}))
    made = finished(draft(), archetype=book.archetypes["noble"], limits=limits)
    assert made.sheet.rank("status") == 2


def test_the_realm_gives_a_faith_its_god():
    made = finished(draft(), goals=["pious"], limits=Limits(realm="north"))
    assert "Pious (The Old Gods)" in labels(made)


@pytest.mark.parametrize(
    ("ranks", "slug"),
    [
        ({"healing": 4, "knowledge": 4}, "maester"),
        ({"fighting": 4}, "sworn-sword"),
        ({"survival": 4}, "hunter"),
        ({"thievery": 4, "stealth": 3}, "outlaw"),
        ({"warfare": 5}, "master-at-arms"),
    ],
)
def test_the_nearest_archetype_follows_the_ranks(ranks, slug):
    assert finished(draft(ranks)).archetype.slug == slug


def test_a_campaigns_own_benefit_can_be_a_goal_even_if_it_caps_a_rank(book):
    needs = [{"rank": "will", "at_least": 4}, {"not": {"rank": "fighting", "at_least": 4}}]
    book = changed(book, "qualities", {}, own_benefit("meek", requires=needs))
    start = replace(draft(), book=book)
    made = finished(start, archetype=book.archetypes["sworn-sword"], goals=["meek"])
    assert "Meek" in labels(made)
    assert checks.problems(made.sheet) == []


def test_xp_too_little_to_buy_a_rank_is_not_unspent(book):
    book = changed(book, "figures", {"specialty-xp": {"value": 15}})

    def unspent(ranks):
        found = checks.problems(replace(draft(ranks), book=book))
        return "specialty-xp" in [each.rule for each in found]

    four = {"agility.dodge": 2, "will.courage": 2}  # 60 of an Adult's 80 XP.
    assert unspent(four)
    assert not unspent(four | {"athletics.run": 1})


def test_suited_benefits_can_be_taken_now_and_fit_the_weapon():
    axeman = draft({"fighting": 5, "athletics": 4, "endurance": 4, "fighting.axes": 3})
    suited = [each.slug for each in generator.suited_benefits(axeman)]
    assert suited[0] == "axe-fighter-i"
    assert not {"long-blade-fighter-i", "tough", "heir"} & set(suited)
