from django.apps import AppConfig
from django.db.models.signals import post_migrate


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        from campaigns import kinds, tracked  # noqa: F401
        from campaigns.games import GAMES
        from campaigns.live import sign_ins
        from campaigns.log import search_text
        from campaigns.services import approval, waivers

        kinds.REQUESTS[approval.KIND] = kinds.RequestKind(approval.grant, approval.drop)
        kinds.REQUESTS[waivers.KIND] = kinds.RequestKind(waivers.grant)
        for game in GAMES:  # `rules` is installed first, and has listed them.
            kinds.SETTINGS_SECTIONS[f"{game}-pictures"] = kinds.PageSection(
                game, "pictures/settings.html", lambda seat: {}, 5
            )
        post_migrate.connect(search_text.fill_in, sender=self)
        sign_ins.connect()
