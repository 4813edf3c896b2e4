from django.apps import AppConfig


class ScenesConfig(AppConfig):
    name = "scenes"

    def ready(self) -> None:
        from campaigns import kinds
        from campaigns.live.banners import BANNER_VALUES
        from scenes import events, tracked  # noqa: F401
        from scenes.pages.banner import banner
        from scenes.pages.start import start_form
        from scenes.services.setup import scene_setup

        kinds.TIME_PASSES.append(scene_setup.time_passes)
        BANNER_VALUES["scene"] = lambda seat: [banner(seat).get("due")]
        for name, game, place in (("scene", "sifrp", 35), ("fight", "pendragon", 20)):
            kinds.BANNERS[name] = kinds.PageSection(game, "scenes/banner.html", banner)
            kinds.NARRATOR_SECTIONS[name] = kinds.PageSection(
                game, "scenes/narrator.html", lambda seat: banner(seat) or start_form(seat), place
            )
