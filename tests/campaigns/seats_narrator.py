from tests.houses import months
from tests.seats import NARRATOR, SEATED, action, page


def ready_to_end(stage):
    months.take_point(stage)
    return months.month(stage)


def ended(stage):
    months.take_point(stage)
    months.end(stage)
    return months.latest(stage)


URLS = {
    "narrator": page(NARRATOR),
    "settings": page(NARRATOR),
    "cast": page(SEATED),
    "pass-time": action(NARRATOR, span="day", days=3),
    "end-month": action(NARRATOR, month=ready_to_end),
    "undo-month": action(NARRATOR, ending=ended),
    "set-date": action(NARRATOR, month=4, year=283),
}
