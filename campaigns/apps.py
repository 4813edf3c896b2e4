from django.apps import AppConfig


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        from campaigns import kinds
        from campaigns.services import approval, waivers

        kinds.REQUESTS[approval.KIND] = kinds.RequestKind(approval.grant, approval.drop)
        kinds.REQUESTS[waivers.KIND] = kinds.RequestKind(waivers.grant)
