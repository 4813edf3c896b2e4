"""Putting a game's people on the Narrator's screen."""

from campaigns import kinds
from campaigns.views import calls, cast


def register(game: str, people: kinds.Cast, calling: kinds.Calling) -> None:
    kinds.CASTS[game], kinds.CALLINGS[game] = people, calling
    kinds.SCREEN |= {
        f"{game}-party": kinds.Roster(game, "campaigns/party.html", cast.party, place=10),
        f"{game}-calls": kinds.Roster(game, "campaigns/calls.html", calls.screen, place=20),
        f"{game}-cast": kinds.Roster(game, "campaigns/cast.html", cast.screen, place=30),
    }
    kinds.BANNERS[f"{game}-calls"] = kinds.Roster(game, "campaigns/called.html", calls.banner)
