from characters.models import Character
from tests.houses.acting import stewarded
from tests.houses.months import quietly


def test_quiet_months_do_not_tell_a_hidden_stewards_totals(table):
    spy = table.character()
    stewarded(table, spy)
    Character.objects.filter(pk=spy.pk).update(is_hidden=True, player=None)
    quietly(table, 2, every=1)
    months = table.house.events.get(kind="house-stretch").details["months"]
    assert [("no roll" in each["told"], "(" in each["told"]) for each in months] == [
        (False, False)
    ] * 2
