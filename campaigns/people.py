"""Putting a game's people on the Narrator's screen."""

from campaigns import kinds
from campaigns.views import calls, cast


def register(game: str, people: kinds.Cast, call_rules: kinds.CallRules) -> None:
    kinds.CASTS[game], kinds.CALL_RULES[game] = people, call_rules
    kinds.NARRATOR_SECTIONS |= {
        f"{game}-party": kinds.PageSection(game, "campaigns/party.html", cast.party, place=10),
        f"{game}-calls": kinds.PageSection(
            game, "campaigns/calls.html", calls.narrator_section, place=20
        ),
        f"{game}-cast": kinds.PageSection(
            game, "campaigns/cast.html", cast.narrator_section, place=30
        ),
    }
    kinds.BANNERS[f"{game}-calls"] = kinds.PageSection(game, "campaigns/called.html", calls.banner)
