"""What any form says of a bad value."""

import pytest
from django import forms

from campaigns.forms import Amount, Line, valid
from campaigns.problems import Refusal


class Gift(forms.Form):
    name = Line(max_length=5)
    coins = Amount("Coins", most=10)
    to = forms.UUIDField(error_messages={"required": "Choose who gets it."})


@pytest.mark.parametrize(
    ("sent", "said"),
    [
        ({}, "Name: Fill this in. To: Choose who gets it."),
        ({"name": "Longsword"}, "Name: Use at most 5 characters. This has 9."),
        ({"coins": "11"}, "Coins: Enter at most 10."),
        ({"coins": "-1"}, "Coins: Enter 0 or more."),
        ({"coins": "ten"}, "Coins: Enter a whole number, in digits."),
        ({"to": "Ada"}, "To: That is not one of the choices."),
    ],
)
def test_a_bad_value_is_refused_in_plain_words(rf, sent, said):
    with pytest.raises(Refusal, match=said):
        valid(Gift, rf.post("/", sent))
