from django.apps import AppConfig


class CharactersConfig(AppConfig):
    name = "characters"

    def ready(self) -> None:
        from campaigns import kinds
        from characters.services import creation_rolls, entering_play, time
        from characters.views.sheet import roster

        kinds.ROSTERS["character"] = kinds.Roster("characters/roster.html", roster)
        kinds.SUBJECTS["character"] = kinds.SubjectKind(
            entering_play.review, "characters/review.html", entering_play.approve
        )
        kinds.TIME_PASSES.append(time.time_passes)
        kinds.REQUESTS[creation_rolls.KIND] = kinds.RequestKind(creation_rolls.grant)
