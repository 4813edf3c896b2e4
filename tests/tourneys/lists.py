"""Tourneys for the tests, made straight in the database."""

from dataclasses import replace

from campaigns.actions import one_action
from campaigns.models import ScenePart
from campaigns.services.log import record
from rules.sifrp.economy.money import DRAGON
from tests.factories import CharacterFactory
from tests.table import Recipe
from tourneys.events import InTourney
from tourneys.models import Contest, Contestant, Entrant, Stage, Tourney

# A rider of the rules' worked example: 3D to hit, passive 13, base damage 8, AR 10, Health 12.
RIDER = Recipe(
    "Ser Aldo",
    "adult",
    "male",
    {
        **{"status": 6, "fighting": 4, "animal-handling": 3, "endurance": 4},
        **{"fighting.spears": 1, "animal-handling.ride": 1},
    },
    ["flaw=thievery"],
    ["weapons/tourney-lance", "weapons/shield", "armor/full-plate", "gear/courser"],
)


@one_action()
def tourney(table, **columns):
    """Announced, and with no events."""
    name = columns.pop("name", "The Harvest Tourney")
    start = record(
        table.nora.seat,
        InTourney(),
        f"{name} is announced.",
        scene_part=ScenePart.START,
        scene_name=name,
    )
    columns = {"size": "local", "stage": Stage.UNDER_WAY, "start": start, **columns}
    return Tourney.objects.create(campaign=table.campaign, name=name, **columns)


def contest(table, kind, characters, at=None, **columns):
    """Not started, with these characters entered."""
    at = at or tourney(table)
    columns = {"name": kind.title(), "prize": 200 * DRAGON, "glory": 1, **columns}
    made = Contest.objects.create(tourney=at, place=at.contests.count(), kind=kind, **columns)
    for each in characters:
        entrant, _ = Entrant.objects.get_or_create(tourney=at, subject=each)
        Contestant.objects.create(contest=made, entrant=entrant)
    return made


def rider(table, player=None, name="Ser Aldo", recipe=RIDER):
    """Ada's, by default."""
    return table.character(replace(recipe, name=name), player)


def npc(table, name="Ser Bryn", recipe=RIDER, visibility="hidden"):
    nora = table.nora.seat
    return CharacterFactory(
        recipe=replace(recipe, name=name),
        by=nora,
        approved_by=nora,
        visibility=visibility,
        house=None,
    )


def entrant(contest, character):
    return contest.tourney.entrants.get(subject=character)
