from django.apps import AppConfig


class ScenesConfig(AppConfig):
    name = "scenes"

    def ready(self) -> None:
        from campaigns import kinds
        from characters.services import settings
        from scenes.pages.scene import banner
        from scenes.services import staging
        from scenes.services.watching import SceneSetting

        settings.SETTINGS.append(SceneSetting())
        kinds.TIME_PASSES.append(staging.time_passes)
        kinds.BANNERS["scene"] = kinds.Roster("sifrp", "scenes/banner.html", banner)
        kinds.SCREEN["scene"] = kinds.Roster("sifrp", "scenes/screen.html", banner, 35)
