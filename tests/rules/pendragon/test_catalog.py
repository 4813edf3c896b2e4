"""Pendragon's cultures and regions."""

import pytest

from tests.rules.pendragon.sheets import BOOK

CULTURES = {
    "cymric": ((0, 0, 0, 3, 0), 5, {}),
    "irish": ((0, 0, 0, 3, 0), 5, {"vengeful": 2, "indulgent": 2, "reckless": 1}),
    "roman": ((0, 1, 0, 0, 2), 5, {}),
    "saxon": ((3, -3, 3, 0, 0), 6, {}),
    "pict": ((-3, 3, 0, 0, -3), 4, {}),
    "aquitanian": ((0, 1, 0, 1, 1), 5, {}),
}


@pytest.mark.parametrize("slug", CULTURES)
def test_every_culture_ends_at_sixty_three_and_has_skills_for_both_roles(slug):
    it = BOOK.cultures[slug]
    modifiers = tuple(it.attributes.get(each, 0) for each in ("siz", "dex", "str", "con", "app"))
    assert (modifiers, it.valorous, it.traits) == CULTURES[slug]
    assert it.attribute_total + sum(modifiers) == 63
    for role in BOOK.roles:
        skills = BOOK.skill_lists[f"{slug}-{role}"].skills
        assert [at for each, at in skills.items() if BOOK.skills[each].replaces] == [10]


def test_only_two_regions_are_known():
    known = {slug: each.traits for slug, each in BOOK.regions.items() if not each.missing}
    logres = ["energetic", "forgiving", "honest", "just", "trusting", "valorous"]
    cornwall = ["arbitrary", "prudent", "suspicious"]
    assert known == {"logres": dict.fromkeys(logres, 1), "cornwall": dict.fromkeys(cornwall, 2)}
