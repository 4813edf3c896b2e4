from battles.ending import survivors
from houses.services.narrator_changes import WHY_NOT_TRANSFER


def register() -> None:
    WHY_NOT_TRANSFER.append(survivors.why_not_hand_over)
