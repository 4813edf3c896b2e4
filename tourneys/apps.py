from django.apps import AppConfig


class TourneysConfig(AppConfig):
    name = "tourneys"

    def ready(self) -> None:
        from campaigns import kinds
        from tourneys import events, tracked  # noqa: F401
        from tourneys.archery import registering as archery
        from tourneys.due import banner
        from tourneys.joust import registering as joust
        from tourneys.melee import registering as melee
        from tourneys.setup import registering as setup

        kinds.BANNERS["tourney"] = kinds.PageSection("sifrp", "tourneys/banner.html", banner, 61)
        for each in (setup, joust, melee, archery):
            each.register()
