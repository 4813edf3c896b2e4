import pytest

from campaigns.web.downloads import file_name


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("Сир Борис", "сир-борис"),
        ("Łucja", "łucja"),
        ("Ser Aldo d’Arcy", "ser-aldo-darcy"),
        ("राजा", "राजा"),
        ('../a/b\\c: "d"\r\n\u202e', "a-b-c-d"),
        ("🐺", "knight"),
        ("NUL", "nul-knight"),
        ("騎" * 80, "騎" * 40),
    ],
)
def test_a_file_is_named_in_its_own_alphabet_and_safely(name, stem):
    assert file_name(name, "knight") == stem
