from django.apps import AppConfig
from django.db.models.signals import post_migrate


class RulesConfig(AppConfig):
    name = "rules"

    def ready(self) -> None:
        from campaigns import kinds
        from campaigns.games import GAMES, Game
        from campaigns.models.seats import MONTHS_IN_A_YEAR, month_name
        from rules import events  # noqa: F401
        from rules.services import proposals
        from rules.store import load_catalog

        pools = ("2D", "3D", "4D", "5D", "1d6", "2d6", "3d6", "1d20")
        GAMES["sifrp"] = Game("A Song of Ice and Fire Roleplaying", 298, month_name, pools)
        sums = ("1d20", "1d6", "2d6", "3d6", "4d6", "5d6", "6d6", "7d6")
        GAMES["pendragon"] = Game(
            "King Arthur Pendragon",
            496,
            lambda month: f"The year {month // MONTHS_IN_A_YEAR}",
            sums,
            has_pools=False,
        )
        kinds.REQUESTS[proposals.KIND] = kinds.RequestKind(
            proposals.grant, edit_page="house-rule-proposal"
        )
        post_migrate.connect(load_catalog, sender=self)
