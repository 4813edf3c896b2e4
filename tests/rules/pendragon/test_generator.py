"""Finishing a draft, with no database."""

import random
from dataclasses import replace
from itertools import combinations, combinations_with_replacement, product

import pytest

from rules.entries import EntryMap
from rules.pendragon import ideals
from rules.pendragon.creation import checks
from rules.pendragon.derived import derive
from rules.pendragon.generator import new
from rules.pendragon.generator.finishing import STEPS, finish
from tests.loaded_dice import always
from tests.rules.pendragon.sheets import BOOK
from tests.rules.pendragon.test_creation import begun, with_attributes, with_traits

AIMS = [
    (role, ideal)
    for role in BOOK.roles.values()
    for ideal in ("", *(each.slug for each in BOOK.ideals.values() if each.is_open_to(role)))
]


def dice_of(chance):
    return lambda sides: chance.randint(1, sides)


def no_dice(sides):
    raise AssertionError("A die was rolled.")


def held(draft):
    return [each.ideal.slug for each in ideals.attained(draft.sheet)]


def changed(book, kind, slug, **fields):
    entries = getattr(book, kind).values()
    every = (each.model_copy(update=fields) if each.slug == slug else each for each in entries)
    return replace(book, **{kind: EntryMap(every)})


def keeps(after, before):
    points = after.points
    return all(
        points[pool].get(key, 0) >= n
        for pool, held in before.points.items()
        for key, n in held.items()
    )


@pytest.mark.parametrize("turn", range(len(AIMS)))
def test_every_role_ideal_culture_religion_and_homeland_ends_legal(turn):
    """Each role and ideal meets every culture, religion and homeland."""
    chance, (role, ideal) = random.Random(turn), AIMS[turn]
    tables = [list(each.values()) for each in (BOOK.cultures, BOOK.religions, BOOK.regions)]
    for seed in range(max(map(len, tables))):
        origins = [each[(seed + turn * n) % len(each)] for n, each in enumerate(tables)]
        dice = {0: always(1), 1: always(6)}.get(seed) or dice_of(chance)
        draft = finish(new.blank(BOOK, "Wyl", new.Wishes(role, ideal, *origins)), dice, seed).draft
        assert checks.problems(draft) == []
        assert all(pool.left == 0 for pool in draft.pools.values())
        raised = sum(each.kind == "attribute" for each in draft.pools["raises"].taken)
        assert sum(draft.sheet.attributes.values()) == 63 + raised
        assert max(draft.sheet.skills.values()) == 15
        assert max(draft.sheet.passions.values()) <= 20


@pytest.mark.parametrize("seed", range(10))
def test_choices_made_in_any_order_are_kept_while_the_steps_are_finished_in_any_order(seed):
    chance, (role, ideal) = random.Random(seed), AIMS[seed]
    draft = begun(role.slug, chance.choice(list(BOOK.cultures)), chosen="lazy").aiming(ideal)
    draft = with_traits(draft, **{pair: chance.randint(3, 18) for pair in BOOK.traits})
    for pool in chance.choices(list(draft.pools), k=12):
        if among := [each for each in draft.pools[pool].offers.values() if not each.taken]:
            points = 1 if draft.pools[pool].one_each else chance.randint(1, 3)
            tried = draft.placing(pool, chance.choice(among).key, points)
            draft = tried if all(each.unfinished for each in checks.problems(tried)) else draft
    draft = before = replace(draft, features=("A limp",))
    for step in chance.sample(STEPS, len(STEPS)):
        draft = finish(draft, dice_of(chance), seed, step).draft
        assert not [each for each in checks.problems(draft) if each.step == step]
    draft = finish(draft, dice_of(chance), seed).draft
    assert checks.problems(draft) == []
    assert keeps(draft, before)
    assert (draft.notes.chosen, draft.features[0]) == ("lazy", "A limp")
    assert draft.rolled("traits") == before.rolled("traits")


def test_the_same_seed_gives_the_same_knight_and_a_second_finish_changes_nothing():
    first, same = (finish(begun(), dice_of(random.Random(4)), 7).draft for _ in range(2))
    assert first == same
    again = finish(first, no_dice, 8)
    assert (again.draft, again.rolls) == (first, {})


def test_a_step_leaves_the_other_steps_alone():
    done = finish(begun(), always(3), 1, "passions")
    assert list(done.rolls) == ["passion"]
    assert [slug for slug, held in done.draft.points.items() if held] == ["passions"]


@pytest.mark.parametrize("seed", range(8))
def test_it_gets_as_near_to_the_ideal_as_trying_every_way_does(seed):
    chance = random.Random(seed)
    slug = ("religious", "chivalric", "pugnacious", "romantic")[seed % 4]
    book = changed(BOOK, "ideals", slug, needs=17 if slug == "religious" else 96)
    draft = begun(culture="irish", religion=chance.choice(list(BOOK.religions)), book=book)
    draft = with_traits(draft, **{pair: chance.choice((3, 8, 13, 17)) for pair in BOOK.traits})
    draft = draft.placing("traits", "trait:pious", 3).placing("raises", "skill:sword", 1)
    draft = draft.placing("raises", "skill:battle", 1).aiming(slug)
    assert ideals.shortfall(finish(draft, always(3), seed).draft.sheet, draft.aim) == nearest(draft)


def nearest(draft):
    """With three points and two raises. Points stop at 19 before the homeland, and raises after."""
    among, found = ideals.traits_of(draft.sheet, draft.aim), []
    points = (way for n in range(4) for way in combinations_with_replacement(among, n))
    raises = [way for n in range(3) for way in combinations(among, n)]
    offers, sheet = draft.pools["traits"].offers, draft.sheet
    for given, raised in product(points, raises):
        if any(offers[f"trait:{each}"].before + given.count(each) > 19 for each in given):
            continue
        if any(sheet.signed_trait(each) + given.count(each) + 1 > 19 for each in raised):
            continue
        traits = dict(sheet.traits)
        for each in given + raised:
            traits[BOOK.sides[each].pair] += BOOK.sides[each].sign
        found.append(ideals.shortfall(replace(sheet, traits=traits), draft.aim))
    return min(found)


def test_raises_go_to_traits_only_as_far_as_the_ideal_needs():
    # Chaste, Generous and Modest are 13 and Temperate is 17: nine points short of Religious.
    draft = with_traits(begun(chosen="energetic"), temperate=14).aiming("religious")
    done = finish(draft, always(3), 1).draft
    assert "religious" in held(done)
    assert sum(each.kind == "trait" for each in done.pools["raises"].taken) == 3


def test_a_homeland_s_love_stands_in_for_a_trait_of_the_romantic():
    book = changed(BOOK, "regions", "logres", passion="Adoration (Ladies)")
    # Chaste is 6 and the other five make 57. With Adoration at 16, seven more points make 80.
    draft = with_traits(begun(book=book), chaste=3).aiming("romantic")
    done = finish(draft, always(3), 1).draft
    assert done.sheet.passions["Adoration (Ladies)"] >= 16
    assert "romantic" in held(done)


def test_the_named_ideal_wins_over_the_one_that_it_excludes():
    assert held(finish(begun(chosen="").aiming("romantic"), always(6), 1).draft) == [
        "chivalric",
        "romantic",
    ]


def test_attribute_points_that_were_kept_for_glory_stay_unspent():
    draft = with_attributes(begun(), 11, 11, 11, 11, 11).noting(keeps_glory=True)
    assert finish(draft, always(3), 1).draft.sheet.glory == 168 + 1000 + 750


def test_app_is_placed_to_keep_the_features_that_were_written():
    draft = replace(with_attributes(begun(), 10, 10, 10, 10, 10), features=("A", "B", "C"))
    done = finish(draft, always(3), 1).draft
    assert done.sheet.attributes["app"] >= 17
    assert checks.problems(done) == []


def test_a_raise_goes_on_app_where_that_keeps_a_written_feature():
    draft = replace(with_attributes(begun(), 12, 12, 12, 12, 11), features=("A", "B"))
    done = finish(draft, always(3), 1).draft
    assert (done.sheet.attributes["app"], checks.problems(done)) == (13, [])


def test_points_past_a_limit_are_taken_back_unless_they_were_waived():
    draft = begun().placing("skills", "skill:awareness", 10)  # It starts at 7.
    done = finish(draft, always(3), 1)
    assert (done.taken_back, checks.problems(done.draft)) == (["Awareness"] * 2, [])
    waived = finish(draft, always(3), 1, waived=["limit:skills:skill:awareness"])
    assert waived.draft.sheet.skills["awareness"] == 17


@pytest.mark.parametrize("value", [0, 14, 15])
def test_a_campaign_s_own_list_of_skills_can_be_finished(value):
    book = changed(BOOK, "skill_lists", "cymric-knight", skills=dict.fromkeys(BOOK.skills, value))
    assert checks.problems(finish(begun(book=book), always(3), 1).draft) == []


@pytest.mark.parametrize("slug", BOOK.archetypes)
def test_each_archetype_is_good_at_what_it_is_for(slug):
    archetype = BOOK.archetypes[slug]
    assert set(archetype.skills) <= BOOK.skills.keys()
    assert set(archetype.traits) <= BOOK.sides.keys()
    sheet = finish(begun(archetype.role), always(3), 1, archetype=archetype).draft.sheet
    assert sheet.skill(archetype.skills[0]) == 15
    assert sheet.skill(archetype.skills[1]) >= 10
    assert sum(value >= 16 for value in sheet.passions.values()) >= 3
    if archetype.role == "knight":
        assert (sheet.skill("lance"), sheet.trait("valorous") >= 15) == (15, True)
        assert derive(sheet).damage_dice >= 4


def test_an_npc_is_rolled_until_the_ideal_is_reached():
    draft = new.blank(BOOK, "Gorm", new.Wishes(BOOK.roles["knight"], "religious"))
    for seed in range(3):
        assert "religious" in held(new.npc(draft, dice_of(random.Random(seed)), seed).draft)
