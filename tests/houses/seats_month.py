from characters.services.play import house_fortunes
from tests.houses import months
from tests.houses.action_helpers import spoken_for
from tests.seats import ITS_PLAYER, NARRATOR, SEATED, action, page, the


def a_boon(stage):
    return months.rolled(stage, *months.BOON, 4)


def a_roll_of_the_stewards(stage):
    type(stage.knight).objects.filter(pk=stage.knight.pk).update(destiny=1)
    return house_fortunes.roll(spoken_for(stage), 0, NOW, by=stage.nora.seat)


def proposed(stage):
    stage.ada.does("month-point", spoken_for(stage), month=NOW, resource="law")
    return stage.house.requests.get()


def begun(stage):
    months.take_point(stage)
    return stage.house


NOW = months.FIRST
SETTLING = {"roll": a_boon, "first": "law", "first_by": 2, "second": "power", "second_by": 1}
POLICY = {"every": 3, "gains": "need", "losses": "law"}

URLS = {
    "house-month": page(SEATED, spoken_for),
    "month-point": action(ITS_PLAYER, spoken_for, month=NOW, resource="law"),
    "month-roll": action(ITS_PLAYER, spoken_for, month=NOW, bought=1, call="true"),
    "month-amend": action(
        ITS_PLAYER, spoken_for, roll=a_roll_of_the_stewards, amendment="burn-five"
    ),
    "month-agree": action(NARRATOR, the("house"), proposed),
    "month-preview": page(NARRATOR, the("house"), **SETTLING),
    "month-settle": action(NARRATOR, the("house"), story="A fair.", **SETTLING),
    "month-take-back": action(NARRATOR, begun, month=NOW),
    "month-quiet": action(NARRATOR, month=NOW, years=0, months=2, **POLICY),
}
