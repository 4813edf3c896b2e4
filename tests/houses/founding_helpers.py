"""Taking a house through its founding, over HTTP."""

from houses.models import House
from tests.table import RESOURCES

ARMS = {"division": "pale", "field": "azure", "second": "gules"} | {
    "charge": "tower",
    "tincture": "or",
    "number": 1,
}


def begun(person, name="House Quill", **more):
    person.does("house-begin", name=name, **more)
    return House.objects.filter(campaign=person.campaign).last()


def with_history(person, event="victory", **more):
    """A realm of its own, 20 in everything, and one event whose changes are still open."""
    house = begun(person, **more)
    person.does("founding-choose", house, realm="own", era="new", **dict.fromkeys(RESOURCES, 20))
    person.does("founding-choose", house, events=1)
    person.does("founding-choose", house, **{"event-1": event})
    return house


def ready(table):
    """Defense 21, Influence 22, Power 23, Law 24 and Wealth 25."""
    house = with_history(table.ada)
    table.ben.does("founding-choose", house, **{"event-1.1": 1, "event-1.2": 2, "event-1.3": 3})
    table.ada.does("founding-die", house, resource="law", face=4)
    table.ben.does("founding-die", house, resource="wealth", face=5)
    return house


def approve(table, house, by=None):
    (by or table.ada).does("submit", house)
    house.refresh_from_db()
    if not house.in_play:
        table.nora.does("answer", house.requests.last(), answer="grant", version=house.version)
    house.refresh_from_db()


def scores(house):
    """Defense, Influence, Lands, Law, Population, Power, Wealth."""
    return House.objects.values_list(*RESOURCES).get(pk=house.pk)
