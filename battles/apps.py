from django.apps import AppConfig


class BattlesConfig(AppConfig):
    name = "battles"

    def ready(self) -> None:
        from battles import events, tracked  # noqa: F401
        from battles.banner import banner
        from battles.due import banner_values
        from battles.ending import registering as ending
        from battles.grid import registering as grid
        from battles.orders import events as of_orders  # noqa: F401
        from battles.pendragon import registering as pendragon
        from battles.people import registering as people
        from battles.setup import registering as setup
        from battles.siege import registering as siege
        from campaigns import kinds
        from campaigns.live.banners import BANNER_VALUES

        kinds.BANNERS["battle"] = kinds.PageSection("sifrp", "battles/banner.html", banner, 60)
        BANNER_VALUES["battle"] = banner_values
        for each in (setup, grid, people, siege, ending, pendragon):
            each.register()
