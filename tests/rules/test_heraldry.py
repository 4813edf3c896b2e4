"""Arms in words."""

import pytest

from rules.heraldry import Arms


@pytest.mark.parametrize(
    ("arms", "blazon"),
    [
        (Arms("plain", "argent", charge="wolf", tincture="sable"), "Argent, a wolf's head sable"),
        (Arms("pale", "or", "vert"), "Per pale or and vert"),
        (Arms("chief", "gules", "or", "key", "argent", 3), "Gules, three keys argent, a chief or"),
    ],
)
def test_arms_are_blazoned_field_first(arms, blazon):
    assert arms.blazon == blazon
