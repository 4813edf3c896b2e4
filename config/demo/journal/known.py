"""People and a house that the players know by name, and by no number."""

from campaigns.models import Seat, Subject, Visibility
from characters.models import Character
from houses.models import House
from knights.models import Knight
from knights.services.creation import cast


def in_westeros(narrator: Seat) -> None:
    people = Character.objects.filter(campaign=narrator.campaign)
    for name, description in (
        ("The rider", "Thin and hooded, in a good cloak with its badge cut off."),
        ("Black Harl", "Red Harl's brother, a head taller, with a marsh spear."),
    ):
        people.filter(name=name).update(description=description)
    _make_known(narrator, "The rider", "Black Harl", "House Tarn")
    # Only now, since an open sheet cannot name a hidden house.
    tarn = House.objects.get(campaign=narrator.campaign, name="House Tarn")
    people.filter(name="Ser Corwyn Tarn").update(house=tarn)


def in_logres(narrator: Seat) -> None:
    (neighbour,) = cast.create_from_template("famous-knight", "Sir Maelor of Ebble", 1, by=narrator)
    description = "A neighbour with a loud laugh, who says that the water meadows are his."
    Knight.objects.filter(pk=neighbour.pk).update(description=description)
    _make_known(narrator, neighbour.name)


def _make_known(narrator: Seat, *names: str) -> None:
    """Outside the log, whose last lines are the evening's play."""
    named = Subject.objects.filter(campaign=narrator.campaign, name__in=names)
    named.update(visibility=Visibility.KNOWN)
