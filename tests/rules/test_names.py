"""Matching names as people type them."""

import pytest

from campaigns.words import some
from rules.names import house_key


@pytest.mark.parametrize("typed", ["O’Dell", "house odell", "House O'Dell"])
def test_a_house_is_the_same_however_it_is_typed(typed):
    assert house_key(typed) == house_key("House Odell")


def test_houses_named_by_signs_alone_are_told_apart():
    assert house_key("House ★") != house_key("House ☾")


def test_a_long_list_is_cut_short_but_never_by_only_one():
    assert some("abc", 2) == "a, b and c"
    assert some("abcd", 2) == "a, b and 2 more"
