"""Whatever the generator is given, the rules' own checks pass what it makes."""

from random import Random

import pytest

from campaigns.problems import Refusal
from rules.sifrp import generator
from rules.sifrp.character import checks
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.economy.money import DRAGON
from rules.sifrp.economy.purse import Purse
from rules.sifrp.generator import Limits
from rules.sifrp.rulebook import shipped_rulebook
from tests.rules.sifrp.generator.books import half_made, house_ruled

ARCHETYPES = list(shipped_rulebook().archetypes)


def held(sheet):
    return [each.quality.slug for each in sheet.qualities]


@pytest.mark.parametrize("slug", ARCHETYPES)
@pytest.mark.parametrize("has_house_rules", [False, True])
def test_every_archetype_is_legal_at_every_age(book, slug, has_house_rules):
    draw = Random(slug)
    book = house_ruled(draw) if has_house_rules else book
    archetype = book.archetypes[slug]
    for age in book.ages.values():
        limits = Limits(draw.randint(2, 8), realm=draw.choice(list(book.realms)))
        asked = {"seed": draw.getrandbits(32), "archetype": archetype, "age": age, "limits": limits}
        if slug in ("heir", "lord") and age.slug == "venerable":
            with pytest.raises(Refusal, match="Age Venerable allows 0 benefits"):
                generator.new_character(book, **asked)
            continue
        made = generator.new_character(book, **asked)
        assert checks.problems(made.sheet, limits.highest_status) == [], asked
        assert not any(each.quality.is_hidden for each in made.qualities)
        by_consent = [each.quality.slug for each in made.qualities if each.quality.asks_party]
        assert by_consent == {"heir": ["heir"], "lord": ["head-of-house"]}.get(slug, [])
        purse = Purse(draw.randint(1, 40), 0)
        bought = generator.shop_for(made.sheet, purse, seed=0, archetype=archetype).purchases
        spent = sum(each.price * each.quantity for each in bought)
        assert purse.dragons * DRAGON // 2 <= spent <= purse.dragons * DRAGON, asked
        assert not any(each.good.is_hidden for each in bought)


@pytest.mark.parametrize("seed", range(6))
def test_a_half_made_draft_keeps_its_choices_and_ends_legal(book, seed):
    draw = Random(seed)
    book = house_ruled(draw) if seed % 2 else book
    for _ in range(15):
        highest = draw.randint(2, 7)
        draft = half_made(book, draw, highest)
        made = generator.finish(draft, seed=seed, limits=Limits(highest))
        assert checks.problems(made.sheet, highest) == [], draft
        assert made.notes == ()
        assert made.sheet.qualities[: len(draft.qualities)] == draft.qualities
        assert all(made.sheet.rank(key) >= rank for key, rank in draft.ranks.items())
        assert draft.rank("thievery") != 1 or made.sheet.rank("thievery") == 1
        assert not any(each.quality.asks_party for each in made.qualities)
        assert generator.finish(made.sheet, seed=seed, limits=Limits(highest)).sheet == made.sheet


@pytest.mark.parametrize("seed", range(4))
def test_a_pinned_goal_is_taken_or_else_the_reason_is_given(book, seed):
    draw = Random(seed)
    book = house_ruled(draw) if seed % 2 else book
    for _ in range(15):
        draft = half_made(book, draw, 5)
        goals = draw.sample(list(book.benefits), 2)
        made = generator.finish(draft, seed=seed, goals=goals, limits=Limits(5))
        assert checks.problems(made.sheet, 5) == [], (draft, goals)
        for slug in goals:
            is_explained = any(f"{book.benefits[slug]} is out of" in e for e in made.notes)
            assert (slug in held(made.sheet)) != is_explained, (draft, goals, made.notes)


def test_a_blank_adult_reaches_any_one_goal_that_the_rules_allow(book):
    blank = Sheet(book, book.ages["adult"], at_creation=True)
    missed = {
        slug
        for slug in book.benefits
        if slug not in held(generator.finish(blank, seed=1, goals=[slug]).sheet)
    }
    # Skinchanger is a fourth benefit. Heirloom waits for the party to agree to an Heir.
    assert missed == {"skinchanger", "heirloom"}


@pytest.mark.parametrize("seed", range(3))
def test_finishing_step_by_step_in_any_order_ends_legal(book, seed):
    draw = Random(seed)
    for _ in range(5):
        draft = half_made(book, draw, 6)
        for step in draw.sample(generator.STEPS, 5):
            made = generator.finish(draft, seed=seed, steps=[step])
            steps = {"specialties" if "." in key else "abilities" for key in made.ranks}
            steps |= {"drawbacks" if e.quality.is_drawback else "benefits" for e in made.qualities}
            assert steps <= {step}
            draft = made.sheet
        assert checks.problems(draft) == []
