from copy import deepcopy

from knights.services import year
from knights.services.winter import economy, family, stable
from knights.services.winter.step import Step
from tests.knights.cast import knight
from tests.knights.winters import NO_EVENT
from tests.loaded_dice import always
from tests.seats import ITS_PLAYER, NARRATOR, SEATED, action, page, the

COURSE = {
    "experience": Step.experience,
    "aging": Step.aging,
    "economy": lambda step: economy.settle(step, "ordinary"),
    "stable": stable.roll,
    "family": lambda step: family.finish(step, ""),
    "training": Step.roll_skill_points,
    "points": lambda step: step.place_skill_points({"skill:orate": 2}),
    "glory": Step.glory,
}


def winter(stage):
    by = stage.nora.seat
    return year.open_winter_of(by.campaign) or year.open_winter(by.campaign.month, by=by)


def at(due):
    def wintering(stage):
        stage.wintering = knight(stage, glory=1000)
        for name, take in COURSE.items():
            if name == due:
                break
            step = "training" if name == "points" else name
            dice = always(NO_EVENT if step == "family" else 1)
            take(Step(stage.wintering, winter(stage).pk, step, stage.ada.seat, dice))
        return stage.wintering

    return wintering


def turning(stage):
    # A copy, since the stage's own campaign would keep the new date after the rollback.
    return year.turn_year(winter(stage).pk, anyway=True, by=deepcopy(stage.nora.seat))


def step(due, **form):
    return action(ITS_PLAYER, at(due), winter=winter, **form)


URLS = {
    "winter-open": action(NARRATOR, month=the("campaign.month")),
    "winter-turn-year": action(NARRATOR, winter=winter, anyway="on"),
    "winter-undo-opening": action(NARRATOR, winter=winter),
    "winter-undo-turning": action(NARRATOR, turning=turning),
    "winter-set-year": action(NARRATOR, year=510),
    "knight-winter": page(SEATED, at("training")),
    "winter-experience": step("experience"),
    "winter-aging": step("aging"),
    "winter-economy": step("economy", standard="poor", income=6, note="A wet year."),
    "winter-stable": step("stable", note="A foal."),
    "winter-family": step("family", note="A daughter."),
    "winter-roll-points": step("training"),
    "winter-place-points": step("points", **{"skill:orate": 2}),
    "winter-train": step("training", statistic="passion:Honor", lower="true"),
    "winter-glory": step("glory"),
    "winter-bonus": step("bonus", statistic="skill:sword"),
    "winter-take-back": action(
        NARRATOR,
        the("wintering"),
        event=lambda stage: at("aging")(stage).events.first(),
        winter=winter,
    ),
}
