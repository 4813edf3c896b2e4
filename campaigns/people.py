"""Putting a game's people on the Campaign, Narrator and Cast pages."""

from campaigns import kinds, needs
from campaigns.live.banners import BANNER_VALUES
from campaigns.views import calls, cast


def register(game: str, people: kinds.Cast, call_rules: kinds.CallRules) -> None:
    kinds.CASTS[game], kinds.CALL_RULES[game] = people, call_rules
    kinds.NARRATOR_SECTIONS[f"{game}-calls"] = kinds.PageSection(
        game, "campaigns/calls.html", calls.narrator_section, place=10
    )
    kinds.CAST_FORMS[f"{game}-template"] = kinds.PageSection(
        game, "campaigns/cast.html", cast.narrator_section, place=20
    )
    kinds.HOME_SECTIONS[f"{game}-needs"] = kinds.PageSection(
        game, needs.TEMPLATE, needs.section, place=30
    )
    kinds.BANNERS[f"{game}-calls"] = kinds.PageSection(
        game, "campaigns/called.html", calls.banner, place=10
    )
    BANNER_VALUES["calls"] = lambda seat: [calls.banner(seat)["owed_in_brief"]]
