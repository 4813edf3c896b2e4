from django.apps import AppConfig


class ScenesConfig(AppConfig):
    name = "scenes"

    def ready(self) -> None:
        from campaigns import kinds
        from scenes import events, tracked  # noqa: F401
        from scenes.pages.scene import banner
        from scenes.pages.start import start_form
        from scenes.services import scene_setup

        kinds.TIME_PASSES.append(scene_setup.time_passes)
        kinds.BANNERS["scene"] = kinds.PageSection("sifrp", "scenes/banner.html", banner)
        kinds.NARRATOR_SECTIONS["scene"] = kinds.PageSection(
            "sifrp", "scenes/narrator.html", lambda seat: banner(seat) or start_form(seat), 35
        )
