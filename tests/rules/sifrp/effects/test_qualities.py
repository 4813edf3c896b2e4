"""Every quality does what it says, and no part of one goes untested."""

from dataclasses import replace

import pytest

from rules.sifrp.browsing.automation import Automation, automation_of
from tests.rules.sifrp.effects.cases import CASES
from tests.rules.sifrp.effects.hero import BOOK


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.quality)
def test_a_character_without_the_quality_and_with_it(case):
    assert case.seen_on(case.character(has_it=False)) == case.without
    assert case.seen_on(case.character(has_it=True)) == case.with_it


def test_every_quality_that_is_not_only_the_narrators_call_has_a_case_that_it_changes():
    applied = {
        q.slug
        for q in BOOK.qualities.values()
        if automation_of(q, BOOK) != Automation.NARRATORS_CALL
    }
    assert applied - {case.slug for case in CASES if case.without != case.with_it} == set()


def is_missed(quality, lessened):
    """Whether some case would fail if the quality were only this."""
    for case in (each for each in CASES if each.slug == quality.slug):
        whole = case.character(has_it=True)
        held = (*whole.qualities[:-1], replace(whole.qualities[-1], quality=lessened))
        if case.seen_on(replace(whole, qualities=held)) != case.with_it:
            return True
    return False


def test_no_effect_and_no_roll_of_a_quality_could_be_dropped_unnoticed():
    untested = []
    for quality in BOOK.qualities.values():
        for part in ("effects", "rolls"):
            whole = getattr(quality, part)
            for at in range(len(whole)):
                lessened = quality.model_copy(update={part: whole[:at] + whole[at + 1 :]})
                if not is_missed(quality, lessened):
                    untested.append((quality.name, part, at))
    assert untested == []


MARKED = {
    Automation.AUTOMATIC: """talented flaw furtive eidetic-memory marked tough shield-mastery debt
        water-dancer-i water-dancer-ii water-dancer-iii head-of-house heir""",
    Automation.ON_CALL: """favored-of-nobles connections terrain-specialist lucky pious anointed
        fury axe-fighter-i bludgeon-fighter-ii long-blade-fighter-i polearm-fighter-i
        spear-fighter-i
        double-shot wealthy artist trade mummer craven bound-to-the-bottle cursed dutiful respected
        heirloom animal-cohort bastard-born""",
    Automation.NARRATORS_CALL: "sponsor nemesis greensight",
}


@pytest.mark.parametrize("expected", Automation)
def test_a_quality_is_marked_by_how_it_is_applied(expected):
    marks = {slug: automation_of(BOOK.qualities[slug], BOOK) for slug in MARKED[expected].split()}
    assert marks == dict.fromkeys(marks, expected)


def test_at_most_20_of_the_153_are_only_the_narrators_call():
    marks = [automation_of(quality, BOOK) for quality in BOOK.qualities.values()]
    assert len(marks) == 153
    assert marks.count(Automation.NARRATORS_CALL) <= 20
