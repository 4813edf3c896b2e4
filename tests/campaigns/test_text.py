import pytest

from campaigns.text import by_name, fold


@pytest.mark.parametrize(
    ("written", "typed"),
    [
        ("Glyndŵr", "glyndwr"),
        ("Søren", "soren"),
        ("Łukasz", "łukasz"),
        ("Łukasz", "lukasz"),
        ("Дракон", "дракон"),
        ("D’Arcy", "d'arcy"),
    ],
)
def test_capitals_and_accents_do_not_tell_names_apart(written, typed):
    assert fold(written) == fold(typed)


def test_names_sort_as_in_an_index():
    names = ["Alys", "bran", "Cley", "d’Arcy", "Éowyn", "Guard 2", "Guard 10", "Zed"]
    assert by_name(reversed(names)) == names
