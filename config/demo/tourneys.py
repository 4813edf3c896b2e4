"""A tourney that Ser Tomas has won, and another in which he is about to ride."""

from campaigns.models import Seat
from characters.models import Character
from dice.core.source import Dice
from tourneys.joust import services as joust
from tourneys.models import Tourney
from tourneys.setup import entering, filling, holding

RIDERS = 8


def win(knight: Character, narrator: Seat) -> None:
    """The tourney that his house has just opened."""
    tourney = Tourney.objects.get(campaign=narrator.campaign)
    holding.change(tourney, tourney.name, has_ransoms=False, by=narrator)
    contest = tourney.contests.get(kind="joust")
    entering.enter(contest, [knight], by=narrator)
    filling.fill(contest, 2, by=narrator, dice=lambda _: 1)
    (final,) = joust.draw(contest, by=narrator, dice=lambda _: 1)
    side = [each.subject.pk for each in final.contestants].index(knight.pk)
    joust.name_winner(final, side, by=narrator)
    holding.end(tourney, by=narrator)


def ride(knight: Character, narrator: Seat, dice: Dice) -> None:
    name, events = "The Passgate Tourney", ("Joust", "Melee", "Archery")
    tourney = holding.hold(name, "local", events, knight.house, by=narrator)
    holding.announce(tourney, by=narrator)
    contest = tourney.contests.get(kind="joust")
    entering.enter(contest, [knight], by=knight.player or narrator)
    filling.fill(contest, RIDERS, by=narrator, dice=dice)
    joust.draw(contest, by=narrator, dice=dice)
    for _ in ("quarter-finals", "semi-final"):
        joust.ride_together(contest, by=narrator, dice=dice)
