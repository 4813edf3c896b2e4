from django.apps import AppConfig, apps
from django.db.models.signals import post_migrate


class ProjectConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        from config.waiver_amounts import measure_waivers

        # `campaigns` is installed after `rules`, so by then the catalog is loaded.
        post_migrate.connect(measure_waivers, sender=apps.get_app_config("campaigns"))
