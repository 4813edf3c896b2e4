"""The group's rules for making a character, with no database."""

import random
from dataclasses import replace
from itertools import combinations_with_replacement, product

import pytest

from campaigns.problems import Refusal
from rules.entries import EntryMap
from rules.pendragon import ideals
from rules.pendragon.creation import checks, reach, rolls
from rules.pendragon.creation.draft import Draft
from rules.pendragon.creation.traits import if_chosen
from rules.pendragon.rulebook import shipped_rulebook
from rules.pendragon.sheet import Sheet
from tests.loaded_dice import always

BOOK = shipped_rulebook()


def begun(role="knight", culture="cymric", religion="british-christian", book=BOOK, chosen="pious"):
    parts = (book.roles[role], book.cultures[culture], book.religions[religion])
    return Draft(Sheet(book, "Wyl", *parts, book.regions["logres"], {}, {})).noting(chosen=chosen)


def with_traits(draft, **dice):
    """The dice of the pairs not named come to 10."""
    rolled = dict.fromkeys(rolls.wanted(draft, "traits"), 10) | dice
    return draft.noting(rolls={**draft.notes.rolls, "traits": rolled})


def with_attributes(draft, *values):
    rolled = dict(zip(BOOK.attributes, values, strict=True))
    return draft.noting(rolls={**draft.notes.rolls, "attributes": rolled})


def switched_off(slug):
    figures = [
        each.model_copy(update={"value": 0}) if each.slug == slug else each
        for each in BOOK.figures.values()
    ]
    return replace(BOOK, figures=EntryMap(figures))


def broken(draft):
    return [each.message for each in checks.problems(draft) if not each.unfinished]


def prospect(draft, ideal):
    return next(each for each in reach.prospects(draft) if each.ideal.slug == ideal)


@pytest.mark.parametrize(
    ("origins", "dice", "trait", "values"),
    [
        ({"chosen": "energetic"}, {}, "energetic", (20, 0)),
        ({}, {"chaste": 18}, "chaste", (21, 0)),
        ({"religion": "british-pagan"}, {"chaste": 3}, "chaste", (0, 20)),
        ({"religion": "british-pagan", "chosen": "vengeful"}, {}, "forgiving", (5, 15)),
        ({}, {}, "valorous", (16, 4)),
        ({"culture": "pict"}, {}, "valorous", (15, 5)),
        ({"culture": "saxon"}, {}, "valorous", (17, 3)),
        ({"role": "lady"}, {}, "valorous", (16, 4)),
        ({"chosen": "valorous"}, {}, "valorous", (22, 0)),
        (
            {"chosen": "valorous", "book": switched_off("chosen-valorous-bonus")},
            {},
            "valorous",
            (17, 3),
        ),
        ({"religion": "british-pagan", "chosen": "lustful"}, {}, "lustful", (19, 1)),
        ({"chosen": "lustful"}, {}, "lustful", (13, 7)),
        ({"culture": "irish", "religion": "wotanic"}, {"temperate": 3}, "indulgent", (22, 0)),
    ],
)
def test_traits_come_out_as_the_group_rules(origins, dice, trait, values):
    sheet = with_traits(begun(**origins), **dice).sheet
    assert (sheet.trait(trait), sheet.trait(BOOK.sides[trait].opposite)) == values


def test_the_cap_of_19_is_tested_after_religion_and_before_the_region():
    draft = with_traits(begun(chosen="energetic"), just=17)
    assert broken(draft.placing("traits", "trait:energetic", 1)) == [
        "Energetic cannot be raised above 19. It would be 20."
    ]
    just = draft.placing("traits", "trait:just", 2)
    assert (just.sheet.trait("just"), broken(just)) == (20, [])


def test_points_on_its_opposite_lower_a_trait_that_is_past_19():
    draft = with_traits(begun(), chaste=18).placing("traits", "trait:lustful", 2)
    assert (draft.sheet.trait("chaste"), draft.sheet.trait("lustful")) == (19, 1)
    assert "Unspent trait points are lost. Wyl has 4 left." in checks.callouts(draft)


@pytest.mark.parametrize(
    ("culture", "rolled", "raised"),
    [("cymric", (11, 11, 11, 11, 11), 2), ("pict", (15, 12, 12, 12, 12), 0)],
)
def test_three_attribute_points_left_unraised_are_450_glory(culture, rolled, raised):
    draft = with_attributes(begun(culture=culture), *rolled)
    draft = draft.placing("attributes", "attribute:str", raised)
    assert (draft.sheet.glory, sum(draft.sheet.attributes.values())) == (1000 + 450, 60)


def test_a_lady_who_earns_no_glory_for_them_has_her_points_to_place():
    values = (9, 11, 9, 11, 15)
    assert with_attributes(begun("lady"), *values).sheet.glory == 750
    draft = with_attributes(begun("lady", book=switched_off("ladies-glory")), *values)
    assert draft.sheet.glory == 0
    assert "unplaced:attributes" in [each.key for each in checks.problems(draft)]


def test_raising_stops_at_18_and_lowering_at_the_least():
    low = with_attributes(begun(), 19, 17, 5, 5, 5)
    assert broken(low.placing("attributes", "attribute:dex", 1)) == []
    assert broken(low.placing("attributes", "attribute:siz", 1)) == [
        "SIZ cannot be raised above 18. It would be 20."
    ]
    high = with_attributes(begun(), 9, 19, 19, 19, 4)
    assert broken(high.placing("attributes", "attribute:siz", 1)) == []
    assert broken(high.placing("attributes", "attribute:siz", 2)) == [
        "SIZ cannot be lowered below 8. It would be 7."
    ]


def test_lowering_past_the_total_earns_no_glory():
    draft = with_attributes(begun(), 13, 12, 12, 12, 12).placing("attributes", "attribute:dex", 3)
    assert (draft.sheet.glory, broken(draft)) == (
        1000,
        ["Attribute points to remove: you have only 1, and this would use 3."],
    )


def test_a_saxon_who_would_be_bedridden_moves_points_to_get_up():
    draft = with_attributes(begun(culture="saxon"), 14, 4, 14, 14, 14)
    draft = draft.placing("attributes", "attribute:app", 3)
    assert draft.sheet.attributes == {"siz": 17, "dex": 4, "str": 17, "con": 14, "app": 11}
    assert not draft.pools["attributes"].left


def test_the_four_steps_build_on_each_other_up_to_15():
    draft = begun().placing("best", "skill:sword", 1).placing("competent", "skill:read", 1)
    draft = draft.placing("raises", "skill:read", 1).placing("skills", "skill:orate", 10)
    assert [draft.sheet.skill(each) for each in ("sword", "read", "orate")] == [15, 15, 15]
    assert broken(draft) == []
    assert broken(draft.placing("raises", "skill:sword", 1)) == [
        "Sword cannot be raised above 15. It would be 20."
    ]


@pytest.mark.parametrize(
    ("role", "pool", "skill"),
    [
        ("knight", "best", "chirurgery"),
        ("knight", "best", "lance"),
        ("knight", "best", "law"),
        ("knight", "competent", "dagger"),
        ("knight", "competent", "first-aid"),
        ("knight", "skills", "sword"),
        ("lady", "best", "sword"),
    ],
)
def test_some_skills_are_closed_to_a_step(role, pool, skill):
    with pytest.raises(Refusal, match="not one of the choices"):
        begun(role).placing(pool, f"skill:{skill}", 1)


def test_an_aquitanian_has_his_own_passions_and_a_hatred_starts_at_20_at_most():
    draft, _ = rolls.rolling(begun(culture="aquitanian"), "passion", always(6))
    assert draft.sheet.passions == {
        **{"Loyalty (lord)": 13, "Love (family)": 15, "Hospitality": 15, "Honor": 17},
        "Hate (Saxons)": 20,
    }


@pytest.mark.parametrize(
    ("app", "due"), [(6, 3), (7, 2), (9, 2), (10, 1), (12, 1), (13, 2), (16, 2), (17, 3)]
)
def test_appearance_decides_the_number_of_features(app, due):
    assert with_attributes(begun(), 10, 10, 10, 10, app).features_due == due


def test_a_trait_buried_under_its_opposite_swallows_the_first_points():
    """Irish Indulgent 22 leaves Temperate at 0, and two points deep."""
    draft = with_traits(begun(culture="irish", religion="wotanic"), temperate=3)
    assert draft.placing("traits", "trait:temperate", 3).sheet.trait("temperate") == 1


def test_points_placed_elsewhere_put_an_ideal_out_of_reach_until_they_are_moved():
    draft = with_traits(begun(chosen="energetic"), chaste=13, generous=13, modest=11, temperate=10)
    assert plan(prospect(draft, "religious").route) == {"Modest": 2, "Temperate": 3}
    spent = prospect(draft.placing("traits", "trait:just", 4), "religious")
    # Two points and a raise on each of the two traits leave one.
    assert (spent.short, spent.route.short, spent.if_moved) == (5, 1, True)


def test_pugnacious_gains_nothing_from_the_trait_that_arbitrary_replaces():
    dice = {"forgiving": 16, "generous": 3, "modest": 3, "prudent": 4, "trusting": 12, "just": 18}
    found = prospect(with_traits(begun(religion="wotanic"), **dice), "pugnacious")
    # Generous 6, Proud 20, Reckless 19, Trusting 13, Valorous 16 and Arbitrary 1 make 75.
    assert (found.short, found.route.points, found.route.short) == (5, 5, 0)
    assert "Vengeful" not in plan(found.route)


@pytest.mark.parametrize("seed", range(12))
def test_what_is_within_reach_agrees_with_trying_every_way_to_place_the_points(seed):
    chance = random.Random(seed)
    draft = begun(chance.choice(["knight", "lady"]), "irish", chance.choice(list(BOOK.religions)))
    draft = with_traits(draft, **{pair: chance.randint(3, 18) for pair in BOOK.traits})
    draft = draft.placing("traits", "trait:worldly", 2)
    for each in reach.prospects(draft):
        # Asking just a little more than the dice gave makes every case a close one.
        if not each.ideal.of_religion:
            needs = 200 - shortfall(draft.sheet, each.ideal.model_copy(update={"needs": 200}))
            ideal = each.ideal.model_copy(update={"needs": needs + chance.randint(1, 5)})
        else:
            ideal = each.ideal.model_copy(update={"needs": chance.randint(9, 13)})
        close = replace(draft, origin=replace(draft.origin, book=only(ideal)))
        way = reach.route(close, ideal)
        by_points = None if way.short or way.raises else way.points
        assert by_points == fewest_points(close, ideals.traits_of(draft.sheet, ideal))


def plan(route):
    return {each.name: each.points for each in route.moves}


def only(ideal):
    return replace(BOOK, ideals=EntryMap([ideal]))


def shortfall(sheet, ideal):
    return ideals.ideal_progress(replace(sheet, book=only(ideal)))[0].short


def fewest_points(draft, among):
    offers = draft.pools["traits"].offers
    for count in range(draft.pools["traits"].left + 1):
        for way in combinations_with_replacement(among, count):
            traits = dict(draft.sheet.traits)
            for trait in way:
                traits[BOOK.sides[trait].pair] += BOOK.sides[trait].sign
            ends = (
                offers[f"trait:{t}"].before + offers[f"trait:{t}"].taken + way.count(t) for t in way
            )
            is_met = not ideals.ideal_progress(replace(draft.sheet, traits=traits))[0].short
            if is_met and all(end <= 19 for end in ends):
                return count
    return None


@pytest.mark.parametrize(("role", "culture"), list(product(BOOK.roles, BOOK.cultures)))
def test_every_roll_of_the_dice_can_be_finished_legally(role, culture):
    chance = random.Random(f"{role} {culture}")
    sources = [always(1), always(6), lambda sides: chance.randint(1, sides)]
    for religion, dice in product(BOOK.religions, sources):
        draft = begun(role, culture, religion, chosen=chance.choice(list(BOOK.sides)))
        for table in rolls.TABLES:
            draft, _ = rolls.rolling(draft, table, dice)
        for pool in draft.pools:
            if pool == "raises":
                assert sum(draft.sheet.attributes.values()) + unraised(draft) == 63
            draft = placed_at_random(draft, pool, chance)
        picks = tuple(first.slug for first, _ in reach.rivals(draft))
        draft = replace(
            draft, origin=replace(draft.origin, picks=picks), features="abc"[: draft.features_due]
        )
        assert checks.problems(draft) == []
        assert min(draft.sheet.attributes.values()) >= 4


@pytest.mark.parametrize(("role", "culture"), list(product(BOOK.roles, BOOK.cultures)))
def test_every_mix_of_best_and_worst_attribute_dice_can_be_brought_to_63(role, culture):
    spans = {
        "knight": [(7, 22), (4, 19), (4, 19), (4, 19), (4, 19)],
        "lady": [(4, 14), (4, 19), (4, 14), (4, 19), (8, 23)],
    }
    for rolled in product(*spans[role]):
        draft = with_attributes(begun(role, culture), *rolled)
        left, placed = draft.pools["attributes"].left, {}
        for key, offer in draft.pools["attributes"].offers.items():
            placed[key] = min(max(offer.room, 0), left - sum(placed.values()))
        values = draft.noting(points={"attributes": placed}).sheet.attributes.values()
        assert (sum(values), min(values) >= 4) == (63, True), rolled


def unraised(draft):
    return sum(glory for glory, source in draft.glory if "Unspent" in source) // 150


def placed_at_random(draft, slug, chance):
    pool, placed = draft.pools[slug], {}
    for _ in range(pool.size - (pool.is_optional and chance.choice([0, 0, pool.size // 2]))):
        most = {k: min(o.room, 1 if pool.one_each else pool.size) for k, o in pool.offers.items()}
        key = chance.choice([key for key in most if placed.get(key, 0) < most[key]])
        placed[key] = placed.get(key, 0) + 1
    return draft.noting(points=draft.points | {slug: placed})


@pytest.mark.parametrize(("trait", "value"), [("energetic", 20), ("valorous", 22), ("lazy", 12)])
def test_each_trait_shows_what_it_would_come_to_if_chosen(trait, value):
    assert if_chosen(begun().origin, trait) == value
