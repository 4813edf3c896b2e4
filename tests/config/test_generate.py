import json

import pytest

from rules.files.formats import validate
from rules.sifrp.economy.money import DRAGON
from tests.config.outcomes import one_line


@pytest.fixture
def generated(command):
    def read(*arguments):
        done = command("generate", *arguments)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return read


def test_one_seed_gives_one_file_in_every_process_with_no_database(seneschal, tmp_path):
    first, second = (seneschal("generate", "--seed", 7, PYTHONHASHSEED=each) for each in "12")
    assert (first.returncode, second.returncode) == (0, 0)
    assert first.stdout == second.stdout
    assert not (tmp_path / "data").exists()


def test_every_archetypes_file_validates_with_half_its_coin_spent(generated, book):
    for seed, name in enumerate(book.archetypes.names()):
        made = generated("--archetype", name, "--seed", seed)
        assert (made["stage"], validate(made).problems) == ("creation", [])
        spent = sum(each.get("price", 0) for each in made["possessions"])
        assert made["coin"] <= spent
        assert (made["coin"] + spent) % DRAGON == 0


def test_what_is_not_given_is_drawn(generated):
    assert len({generated("--seed", seed)["age"] for seed in range(8)}) > 1
    assert len({str(generated("--age", "Old")) for _ in range(3)}) > 1


def test_names_are_forgiving(generated):
    made = generated("--archetype", "SWORN-sword", "--age", "middle aged", "--seed", "-3")
    assert made == generated("--archetype", "Sworn Sword", "--age", "Middle Age", "--seed", "-3")
    assert made["age"] == "Middle Age"
    septon = generated("--archetype", "septon", "--seed", 1)
    assert (septon["sex"], septon["name"].split()[0]) == ("male", "Septon")


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--archetype", "heir", "--age", "venerable"], "Age Venerable allows 0 benefits"),
        (["--archetype", "meister"], "Did you mean Maester?"),
        (["--age", "adlut"], "Did you mean Adult?"),
        (["--age", "25"], "not a number of years"),
        (["--seed", "1.5"], "A seed is a whole number"),
        (["--seed", "9" * 5000], "at most 40 digits"),
    ],
)
def test_what_cannot_be_made_exits_2_with_the_reason(command, arguments, reason):
    assert reason in one_line(command("generate", *arguments), 2)
