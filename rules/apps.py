from django.apps import AppConfig
from django.db.models.signals import post_migrate


class RulesConfig(AppConfig):
    name = "rules"

    def ready(self) -> None:
        from rules.store import load_catalog

        post_migrate.connect(load_catalog, sender=self)
