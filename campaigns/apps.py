from django.apps import AppConfig
from django.db.models.signals import post_migrate


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        from campaigns import kinds, search_text, tracked  # noqa: F401
        from campaigns.live import sign_ins
        from campaigns.services import approval, waivers

        kinds.REQUESTS[approval.KIND] = kinds.RequestKind(approval.grant, approval.drop)
        kinds.REQUESTS[waivers.KIND] = kinds.RequestKind(waivers.grant)
        post_migrate.connect(search_text.fill_in, sender=self)
        sign_ins.connect()
