from tests.houses.action_helpers import proposal, spoken_for
from tests.seats import ITS_PLAYER, NARRATOR, SEATED, action, page, the

EXCHANGES = {"first": "wealth:law", "first_points": 6, "second": "power:law", "second_points": 2}
TOURNAMENT = {"size": "local", "events": "joust", "others": "Singing", "story": "A name day."}


def proposed(stage):
    stage.ada.does("house-action-custom", spoken_for(stage), deed="Hold a feast")
    return proposal(stage.house)


def at_war(stage):
    stage.nora.does("house-action-war", stage.house, foe="House Vane")
    return stage.house


URLS = {
    "house-action-manage": action(ITS_PLAYER, spoken_for, **EXCHANGES),
    "house-action-manage-foreseen": page(SEATED, the("house"), **EXCHANGES),
    "house-action-tournament": action(ITS_PLAYER, spoken_for, **TOURNAMENT),
    "house-action-tournament-foreseen": page(SEATED, the("house"), **TOURNAMENT),
    "house-action-war": action(ITS_PLAYER, spoken_for, foe="House Vane", story="A slight."),
    "house-action-custom": action(ITS_PLAYER, spoken_for, deed="Hold a feast", story="Boar."),
    "house-action-confirm": action(NARRATOR, the("house"), proposed, influence=1),
    "house-action-battle": action(NARRATOR, at_war, seen=0, lands=2, story="A ford is lost."),
}
