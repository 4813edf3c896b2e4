from dataclasses import replace
from fractions import Fraction
from uuid import uuid4

import pytest

from rules.kinship import Couple, Kinship, Member
from rules.pendragon.family import children, courtship
from rules.pendragon.family.relatives import Relatives, scandal
from rules.pendragon.rulebook import shipped_rulebook
from rules.pendragon.winter.living import Living
from tests.loaded_dice import always, faces

BOOK = shipped_rulebook()
YEAR = 490


@pytest.mark.parametrize(
    ("waited", "dice", "gains"),
    [
        (0, (4, 3), (0, 9, 10)),
        (1, (4, 6), (1, 6, 25)),
        (0, (7, 1), (1, 1, 25)),
        (0, (8, 1), (1, 4, 50)),
        (0, (17, 6), (1, 9, 50)),
        (0, (18, 1), (2, 7, 100)),
        (0, (19, 6), (2, 12, 100)),
        (0, (20, 1, 1), (2, 8, 250)),
        (9, (20, 6, 6), (2, 18, 250)),
    ],
)
def test_a_marriage_within_class(waited, dice, gains):
    dowry = courtship.dowry(BOOK, "within", waited, faces(*dice))
    assert (dowry.manors, dowry.pounds, dowry.glory) == gains


def test_waiting_does_nothing_for_a_marriage_below_class():
    dowry = courtship.dowry(BOOK, "below", 5, faces(4))
    assert (dowry.manors, dowry.pounds, dowry.glory) == (0, 4, 10)


@pytest.mark.parametrize(
    ("modifier", "dice", "sexes", "mother_dies"),
    [
        (0, (10,), (), False),
        (0, (11,), (), True),
        (0, (12, 3), ("female",), True),
        (0, (13, 2, 5), ("male", "female"), False),
        (0, (14, 6), ("male",), False),
        (-5, (15,), (), False),
        (5, (20, 1), ("female",), False),
    ],
)
def test_childbirth(modifier, dice, sexes, mother_dies):
    thrown = faces(*dice)
    result, _ = children.childbirth(BOOK, Living(childbirth=modifier), thrown)
    born = tuple(children.roll_sex(thrown)[0] for _ in range(result.children))
    assert (born, result.mother_dies) == (sexes, mother_dies)


@pytest.mark.parametrize(("modifier", "deaths"), [(0, 2), (1, 1), (3, 0), (-6, 8), (-15, 17)])
def test_a_childs_chance_of_dying(modifier, deaths):
    chances = BOOK.family_tables["child-survival"].chances(modifier)
    assert sum(n for row, n in chances.items() if row.child_dies) == Fraction(deaths, 20)


def test_the_faces_of_the_family_event_and_of_who():
    def column(table, field):
        return [getattr(BOOK.family_tables[table].result(face), field) for face in range(1, 21)]

    assert (
        column("family-event", "happens")
        == (["death"] * 2 + ["marriage"] * 5 + ["birth"] * 5 + ["missing"] * 3 + [""] * 3)
        + ["scandal"] * 2
    )
    assert column("family-member", "name") == [
        *["Father"] * 3 + ["Mother"] * 3 + ["Brother"] * 4 + ["Sister"] * 4,
        *("Uncle", "Aunt", "Grandfather", "Grandmother", "Cousin", "Cousin"),
    ]


def test_a_scandal_is_a_rumor_unless_a_20_makes_it_true():
    assert scandal(BOOK, faces(9))[0] == "accused of horse theft"
    assert scandal(BOOK, faces(20, 20, 17))[0] == "guilty of murder"


def test_default_names_never_repeat():
    taken = set()
    for _ in range(100):
        taken.add(children.unused_name(BOOK, "female", taken, 7))
    assert len(taken) == 100


def member(name, sex, age, **more):
    return Member(uuid4(), name, sex, YEAR - age, **more)


FATHER, MOTHER = member("Cador", "male", 55), member("Enid", "female", 50)
PARENTS = {"father": FATHER.id, "mother": MOTHER.id}
OWN = member("Elad", "male", 25, **PARENTS)


def family(*others, played=(), couples=()):
    people = {each.id: each for each in (FATHER, MOTHER, OWN, *others)}
    marriages = [Couple(uuid4(), first.id, second.id) for first, second in couples]
    kin = Kinship(people, marriages, (), YEAR)
    return Relatives(BOOK, kin, OWN.id, 25, {OWN.id, *(each.id for each in played)})


def test_the_married_the_young_and_the_played_are_rolled_again():
    boy, sister = member("Owain", "male", 9, **PARENTS), member("Nest", "female", 20, **PARENTS)
    chosen = family(boy, sister).choose("marriage", faces(1, 4, 7, 11))
    assert (chosen.relative, chosen.rolls[0].name) == (sister, "Who")
    assert family(boy, sister, played=[sister]).choose("death", faces(11, 7)).relative == boy


def test_a_die_chooses_between_two_sisters():
    sisters = [member(name, "female", 20, **PARENTS) for name in ("Nest", "Non")]
    assert family(*sisters).choose("missing", faces(12, 2)).relative == sisters[1]


def test_a_birth_needs_a_couple_whose_mother_is_young_enough():
    sister, husband = member("Nest", "female", 20, **PARENTS), member("Rhun", "male", 60)
    chosen = family(sister, husband, couples=[(sister, husband)]).choose("birth", faces(1, 4, 11))
    assert chosen.relative == sister


def test_the_dice_give_no_new_child_to_someone_with_a_sheet():
    assert family().choose("death", faces(7)).relative is None
    assert family(played=[FATHER]).choose("death", faces(7, 11, 4)).relative == MOTHER


def test_nobody_is_added_who_needs_a_new_branch():
    assert family().choose("missing", faces(19, 15, 16, 7)).row.name == "Brother"


def test_someone_new_is_born_in_a_year_that_the_parents_allow():
    row = BOOK.family_tables["family-member"].result
    assert family().place_for(row(7), "death").born == OWN.born + 2
    assert family().place_for(row(17), "death").born == FATHER.born - 25
    late = replace(MOTHER, is_dead=True, died=OWN.born + 1)
    assert family(late).place_for(row(7), "death").born == late.died


def test_a_new_cousin_is_the_child_of_an_uncle_on_the_tree():
    elder = member("Bran", "male", 79)
    uncle = member("Cynan", "male", 30, father=elder.id)
    kin = family(elder, uncle, replace(FATHER, father=elder.id))
    cousin = BOOK.family_tables["family-member"].result(19)
    place = kin.place_for(cousin, "missing")
    assert (place.parents, place.born) == ((uncle,), uncle.born + 18)
    assert not kin.place_for(cousin, "marriage")


def test_rolling_again_comes_to_an_end():
    assert family().choose("marriage", always(1)) is None
