from django.apps import AppConfig, apps
from django.contrib.auth.signals import user_logged_in
from django.db.models.signals import post_migrate

from config.sign_ins import renew


class ProjectConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        from config.waiver_amounts import measure_waivers

        user_logged_in.connect(renew)
        # `campaigns` is installed after `rules`, so by then the catalog is loaded.
        post_migrate.connect(measure_waivers, sender=apps.get_app_config("campaigns"))
