from django.apps import AppConfig


class TourneysConfig(AppConfig):
    name = "tourneys"

    def ready(self) -> None:
        from campaigns import kinds
        from campaigns.live.banners import BANNER_VALUES
        from tourneys import events, games, sifrp, tracked  # noqa: F401
        from tourneys.archery import registering as archery
        from tourneys.due import banner, banner_values
        from tourneys.joust import registering as joust
        from tourneys.melee import registering as melee
        from tourneys.pendragon import registering as pendragon
        from tourneys.setup import registering as setup

        games.GAMES.update(sifrp=sifrp.GAME, pendragon=pendragon.GAME)
        for game in games.GAMES:
            section = kinds.PageSection(game, "tourneys/banner.html", banner, 61)
            kinds.BANNERS[f"{game}-tourney"] = section
        BANNER_VALUES["tourney"] = banner_values
        for each in (setup, joust, melee, archery, pendragon):
            each.register()
