import random

import pytest

from journal.text.comparing import compare
from journal.text.merging import Merged, merge


@pytest.mark.parametrize(
    ("base", "theirs", "mine", "merged", "overlaps"),
    [
        ("a\n\nb", "A\n\nb", "a\n\nB", "A\n\nB", 0),
        ("- a\n- b", "- A\n- b", "- a\n- b\n- c", "- A\n- b\n- c", 0),
        ("a", "a\n\nb", "a\n\nc", "a\n\nb\n\nc", 0),
        ("a\n\nb", "b", "a\n\nB", "B", 0),
        ("a\nb", "b", "a\nB", "B", 0),
        ("a\n\nb\n\nc", "a\n\nB\n\nc", "a\n\nB\n\nC", "a\n\nB\n\nC", 0),
        ("a\n\nb\n\nc", "a\n\nx\n\nc", "a\n\ny\n\nc", "a\n\nx\n\ny\n\nc", 1),
        ("a\n\nb", "a", "a\n\nB", "a\n\nB", 1),
        ("a\n\nb", "A\n\nnew\n\nx", "a\n\ny", "A\n\nnew\n\nx\n\ny", 1),
        ("a\nb\nc", "a\n\nb\nc", "a\nb\nC", "a\n\nb\nC", 0),
        ("", "a\n\nb", "a\n\nc", "a\n\nb\n\nc", 0),
        ("a b\n\nc d", "a x\n\nnew\n\nc d", "a b\n\nc y", "a x\n\nnew\n\nc y", 0),
        (
            "The keep is old.\n\nThe well is dry.",
            "The keep is very old.\n\nA new part.\n\nThe well is dry now.",
            "The keep is old.\n\nThe well is dry.\n\nThe end.",
            "The keep is very old.\n\nA new part.\n\nThe well is dry now.\n\nThe end.",
            0,
        ),
    ],
)
def test_two_edits_are_joined(base, theirs, mine, merged, overlaps):
    assert merge(base, theirs, mine) == Merged(merged, overlaps)


def edited(lines, mark, dice, places):
    """Each line at one of the places is rewritten, deleted, or followed by a new one."""
    result = []
    for at, line in enumerate(lines):
        how = dice.choice(["rewrite", "delete", "add"]) if at in places else "keep"
        new = f"{mark}{at}"
        result += {"keep": [line], "rewrite": [new], "delete": [], "add": [line, new]}[how]
    return result


def test_whatever_two_people_change_no_line_that_either_wrote_is_lost():
    for seed in range(1000):
        dice = random.Random(seed)
        gap = dice.choice(["\n", "\n\n"])
        base = [dice.choice([f"old{at}"] * 4 + ["same"]) for at in range(dice.randint(1, 9))]
        theirs, mine = (
            edited(base, mark, dice, dice.sample(range(9), dice.randint(0, 5))) for mark in "tm"
        )
        merged = merge(*(gap.join(each) for each in (base, theirs, mine))).text.split()
        for side in (theirs, mine):
            written = [each for each in side if each not in base]
            assert [each for each in merged if each in written] == written, seed
        for line in set(base) - {"same"}:
            assert merged.count(line) <= 1, seed
            if (line in theirs) == (line in mine):
                assert (line in merged) == (line in mine), seed


def test_edits_of_different_paragraphs_give_exactly_both_changes():
    for seed in range(1000):
        dice = random.Random(seed)
        gap = dice.choice(["\n", "\n\n"])
        halves = [[f"{name}{at}" for at in range(4)] for name in "ab"]
        top, bottom = (
            edited(half, half[0].upper(), dice, dice.sample(range(4), 2)) for half in halves
        )
        texts = [halves, (top, halves[1]), (halves[0], bottom), (top, bottom)]
        base, theirs, mine, both = (gap.join([*a, "middle", *b]) for a, b in texts)
        assert merge(base, theirs, mine) == merge(base, mine, theirs) == Merged(both, 0), seed


def test_a_text_of_many_repeats_is_still_merged_without_loss():
    base = "a\nb\n" * 3000
    merged = merge(base, f"first\n{base}second", f"third\n{base}fourth").text.split()
    assert {"first", "second", "third", "fourth"} <= set(merged)


def test_a_comparison_shows_changed_words_with_a_line_on_either_side():
    old = "1\n\n2\n\nThe keep is old.\n\n3\n\n4"
    assert [list(each.runs) for each in compare(old, old.replace("is old", "is new"))] == [
        [],
        [("same", "2")],
        [("same", "The keep is "), ("removed", "old"), ("added", "new"), ("same", ".")],
        [("same", "3")],
        [],
    ]
    assert compare(old, old) == []
