from campaigns import kinds
from tourneys.kinds import KINDS, ContestKind
from tourneys.melee import as_a_scene, page


def register() -> None:
    KINDS["melee"] = ContestKind(
        "tourneys/melee/part.html", page.context, page.due, has_rounds=True
    )
    kinds.TIME_PASSES.append(as_a_scene.time_passes)
