"""What a large campaign has in both games: names, a family tree and a journal."""

from typing import Any

from campaigns.models import Seat, State, Visibility
from families.models import Person
from journal.models import Page, Part, PartWords, Version
from journal.search.index import words_of

NAMES = ("Alys", "Bran", "Cerys", "Donal", "Elin", "Ferris", "Gwen", "Harl", "Isa", "Jory")
PLACES = ("Ashby", "Brook", "Crane", "Dunmoor", "Elmet", "Fenn", "Garth")
KINDS = (Page.Kind.PLACE, Page.Kind.PERSON, Page.Kind.PLOT, Page.Kind.HANDOUT, Page.Kind.NOTE)
PARAGRAPH = "The road from {} runs north past the mill, and the **toll** there is a penny a wheel."
FAMILY = 10  # People.


def name_of(number: int) -> str:
    return f"{NAMES[number % len(NAMES)]} {place_of(number)}"


def place_of(number: int) -> str:
    return f"{PLACES[number % len(PLACES)]} {number + 1}"


def subject_columns(number: int, narrator: Seat, players: list[Seat]) -> dict[str, Any]:
    """The first are the party. The rest are open, known and hidden in turn."""
    player = players[number] if number < len(players) else None
    return {
        "campaign": narrator.campaign,
        "name": name_of(number),
        "state": State.APPROVED,
        "player": player,
        "visibility": Visibility.OPEN if player else Visibility.values[number % 3],
    }


def add_people(narrator: Seat) -> None:
    """Each sheet is on the tree, in families of three or four generations."""
    people: list[Person] = []
    sheets = narrator.campaign.subjects.filter(is_shared=False, state=State.APPROVED)
    for number, sheet in enumerate(sheets):
        place = number % FAMILY
        father = people[number - place + (place - 1) // 2] if place else None
        person = Person(
            campaign=narrator.campaign,
            name=sheet.name,
            sex="male",
            sheet=sheet,
            father=father,
            is_hidden=not sheet.is_known,
        )
        people.append(person)
    Person.objects.bulk_create(people)


def add_pages(count: int, narrator: Seat) -> list[Page]:
    """Every other one is public."""
    pages = Page.objects.bulk_create(
        Page(
            campaign=narrator.campaign,
            kind=KINDS[number % len(KINDS)],
            title=place_of(number),
            is_public=number % 2 == 0,
        )
        for number in range(count)
    )
    parts = Part.objects.bulk_create(
        Part(page=page, is_secret=False, is_public=True, text=PARAGRAPH.format(page), version=1)
        for page in pages
    )
    versions = Version.objects.bulk_create(
        Version(
            part=part, number=1, text=part.text, author=narrator, was_public=part.page.is_public
        )
        for part in parts
    )
    PartWords.objects.bulk_create(map(words_of, versions))
    return pages
