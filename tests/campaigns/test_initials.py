import pytest

from campaigns.pictures.initials import initials


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Ser Tomas Ashby", "TA"),
        ("Maester Wyl", "W"),
        ("Sir Elad of Winterbourne", "EW"),
        ("The Maester", "M"),
        ("Hound 2", "H2"),
        ("City Guard 12", "C12"),
        ("Aegon IV", "A"),
        ("Alys Ashby (wife of Ser Tomas)", "AA"),
        ("“Red” jon", "RJ"),
        ("e\u0301lise d’Arc", "ÉD"),
        ("Иван Грозный", "ИГ"),
        ("織田 信長", "織"),
        ("صلاح الدين", "ص"),
        ("किरण राव", "कि"),
        ("🐺 Ghost", "G"),
        ("🧙🏽‍♀️🐺", "🧙🏽‍♀️"),
        ("🇮🇸🇳🇴", "🇮🇸"),
        ("???", "?"),
        ("7", "7"),
    ],
)
def test_a_name_gives_the_letters_that_tell_it_apart(name, expected):
    assert initials(name) == expected
