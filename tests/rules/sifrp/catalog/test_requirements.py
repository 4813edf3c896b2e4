"""Every benefit's and drawback's requirement, on each side of each of its boundaries."""

import re
from dataclasses import replace
from itertools import product

import pytest

from rules.sifrp.character.checks import problems
from rules.sifrp.character.goals import goal
from rules.sifrp.character.sheet import Held
from tests.rules.sifrp.catalog.listed_qualities import GROUPS, REQUIREMENTS
from tests.rules.sifrp.sheets import sheet

APPROVALS = ("guidance", "permission", "party")
AGES = ["youth", "adolescent", "young-adult", "adult", "middle-age", "old", "very-old", "venerable"]


def sides(term, book):
    """Changes to a sheet: the one that just meets a term, and those that just miss it."""
    if found := re.fullmatch(r"(.+) (\d)(B?)", term):
        key = (book.specialties if found[3] else book.abilities).find(found[1]).slug
        rank = int(found[2])
        return ranked(key, rank), [ranked(key, rank - 1)]
    if term.endswith(" or older"):
        place = AGES.index(term.removesuffix(" or older").lower())
        return setting(age=book.ages[AGES[place]]), [setting(age=book.ages[AGES[place - 1]])]
    if term == "male":
        return setting(sex="male"), [setting(sex="female"), setting(sex="")]
    name, _, twice = term.partition(" ×")
    quality = book.qualities.find(name)
    if twice:
        short = [holding(quality, "Magic"), holding(quality, "Magic", "Magic")]
        return holding(quality, "Magic", "Nature"), short
    return holding(quality, ""), [setting()]


def ranked(key, rank):
    return lambda each: replace(each, ranks={**each.ranks, key: rank})


def setting(**fields):
    return lambda each: replace(each, **fields)


def holding(quality, *choices):
    held = tuple(Held(quality, choice) for choice in choices)
    return lambda each: replace(each, qualities=each.qualities + held)


def clauses(name):
    """What must all hold, each as its alternatives."""
    terms = [each for each in REQUIREMENTS[name].split(", ") if each and each not in APPROVALS]
    return [re.split(r" or (?!older)", term) for term in terms]


def is_met(name, changes, book):
    """For a youth with rank 1 in everything, so that nothing unlisted can be leaned on."""
    character = sheet(dict.fromkeys(book.abilities, 1), age="youth")
    quality = book.qualities.find(name)
    for change in [*changes, holding(quality, "")]:
        character = change(character)
    return f"requirement:{quality.slug}" not in {each.key for each in problems(character)}


def ways_to_meet(wanted, book):
    return product(*([sides(term, book)[0] for term in clause] for clause in wanted))


def test_the_catalog_has_the_118_benefits_and_35_drawbacks_in_their_groups(book):
    listed = {name.rstrip("†"): group for group, names in GROUPS.items() for name in names}
    assert {each.name: each.group for each in book.qualities.values()} == listed
    assert (len(book.benefits), len(book.drawbacks), len(REQUIREMENTS)) == (118, 35, 153)


@pytest.mark.parametrize("name", REQUIREMENTS)
def test_a_quality_is_open_to_one_who_only_just_meets_its_requirement(book, name):
    for changes in ways_to_meet(clauses(name), book):
        assert is_met(name, changes, book)


@pytest.mark.parametrize(
    ("name", "clause"),
    [(name, clause) for name in REQUIREMENTS for clause in clauses(name)],
    ids=lambda each: each if isinstance(each, str) else " or ".join(each),
)
def test_a_quality_is_closed_to_one_who_just_misses_any_part_of_it(book, name, clause):
    others = [each for each in clauses(name) if each != clause]
    misses = product(*(sides(term, book)[1] for term in clause))
    for met, missed in product(ways_to_meet(others, book), misses):
        assert not is_met(name, [*met, *missed], book)


def test_just_the_listed_qualities_need_someones_approval(book):
    listed = {
        name: [each for each in needs.split(", ") if each in APPROVALS]
        for name, needs in REQUIREMENTS.items()
    }
    found = {each.name: [a.approval for a in each.approvals] for each in book.qualities.values()}
    assert found == listed


def test_only_the_marked_benefits_and_flaw_can_be_repeated(book):
    marked = [name[:-1] for group in GROUPS.values() for name in group if name.endswith("†")]
    found = {each.name: each.repeat for each in book.qualities.values() if each.repeat != "never"}
    assert found == dict.fromkeys(marked, "with-another-choice") | {"Flaw": "freely"}


def test_the_qualities_that_ask_for_a_choice(book):
    asked = {}
    for each in book.qualities.values():
        if each.choice and each.choice.default is None:
            asked.setdefault(each.choice.of, {})[each.name] = len(each.choice.options)
    assert set(asked["ability"]) == {"Talented", "Blood of the Andals", "Blood of Heroes", "Flaw"}
    assert set(asked["specialty"]) == {"Expertise", "Gifted Athlete", "Charismatic", "Compelling"}
    assert set(asked["weapon"]) == {"Weapon Mastery"}
    assert set(asked["text"]) == {"Connections", "Pious", "Fear"}
    assert asked["option"] == {
        "Knowledge Focus": 8,
        "Terrain Specialist": 7,
        "Animal Cohort": 6,
        "Impaired Sense": 2,
        "Maimed": 2,
    }


@pytest.mark.parametrize("station", ["head-of-house", "heir"])
def test_a_brother_of_the_watch_can_be_neither_head_nor_heir(station):
    found = problems(sheet({}, "brother-of-the-nights-watch", station))
    assert {each.key for each in found} == {
        "requirement:brother-of-the-nights-watch",
        f"requirement:{station}",
    }


def test_blood_of_the_andals_needs_rank_3_in_the_chosen_ability():
    assert problems(sheet({"will": 3}, "blood-of-the-andals=will")) == []
    [problem] = problems(sheet({"fighting": 5}, "blood-of-the-andals=will"))
    assert problem.rule == "requirement"
    assert problem.message == "Blood of the Andals: Needs Will 3 (you have 2)."


def test_a_flaw_does_not_lower_the_rank_that_a_requirement_reads():
    assert problems(sheet({"marksmanship": 4}, "accurate", "flaw=marksmanship")) == []


@pytest.mark.parametrize(
    ("benefit", "character", "needs"),
    [
        (
            "axe-fighter-ii",
            sheet({"fighting": 4, "fighting.axes": 3}),
            "Needs Fighting 5 (you have 4) and Axe Fighter I",
        ),
        (
            "axe-fighter-ii",
            sheet({"fighting.axes": 1}),
            "Needs Fighting 5 (you have 2), Axes 3B (you have 1B) and Axe Fighter I",
        ),
        ("tough", sheet(), "Needs Resilience 1B (you have none)"),
        ("heirloom", sheet(), "Needs either Head of House or Heir"),
        (
            "polearm-fighter-ii",
            sheet({"athletics": 3}),
            "Needs Polearm Fighter I and either Athletics 4 (you have 3)"
            " or Fighting 4 (you have 2)",
        ),
        (
            "maester",
            sheet({"cunning": 3}, "knowledge-focus=Magic"),
            "Needs 2 choices of Knowledge Focus (you have 1)",
        ),
        ("famous", sheet(age="young-adult"), "Needs age Adult or older"),
        ("eunuch", sheet(sex="female"), "Needs a male character"),
        (
            "brother-of-the-nights-watch",
            sheet({}, "heir", at_creation=True),
            "Needs you to give up Heir",
        ),
        ("blood-of-the-andals", sheet(), "Needs an ability of rank 3"),
        ("sponsor", sheet(), ""),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_lack_says_what_is_needed_and_what_the_character_has(book, benefit, character, needs):
    assert goal(character, book.qualities[benefit]).needs == needs
