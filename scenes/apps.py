from django.apps import AppConfig


class ScenesConfig(AppConfig):
    name = "scenes"

    def ready(self) -> None:
        from campaigns import kinds
        from characters.services.play import settings
        from scenes.pages.scene import banner
        from scenes.services import scene_setup
        from scenes.services.before_roll import SceneSetting

        settings.SETTINGS.append(SceneSetting())
        kinds.TIME_PASSES.append(scene_setup.time_passes)
        kinds.BANNERS["scene"] = kinds.PageSection("sifrp", "scenes/banner.html", banner)
        kinds.SCREEN["scene"] = kinds.PageSection("sifrp", "scenes/screen.html", banner, 35)
