from campaigns.services.drafts import text_version
from houses.services import founding
from tests.houses.founding_helpers import ARMS
from tests.houses.in_play_helpers import enter_house
from tests.seats import NARRATOR, SEATED, action, page, the
from tests.table import RESOURCES


def draft(stage):
    house = founding.begin("House Quill", by=stage.ada.seat)
    for answers in ({"era": "new"}, {"events": 1}, {"event-1": "infrastructure"}):
        founding.choose(house, answers, by=stage.ada.seat)
    founding.roll(house, ["law"], by=stage.ada.seat)
    return house


def secret(stage):
    return enter_house("House Veil", "", RESOURCES, is_hidden=True, by=stage.nora.seat)


BLANK = text_version("")
URLS = {
    "house": page(SEATED, the("house"), page=1),
    "house-details": page(NARRATOR, the("house"), **ARMS),
    "house-text": action(NARRATOR, the("house"), field="motto", text="We Keep", seen=BLANK),
    "house-arms": action(NARRATOR, the("house"), **ARMS),
    "house-active": action(NARRATOR, the("house"), on="false"),
    "house-hidden": action(NARRATOR, secret, on="false"),
    "house-begin": action(SEATED, name="House Quill"),
    "house-builder": page(SEATED, draft, "history"),
    "founding-finish": action(SEATED, draft, step="history"),
    "founding-roll": action(SEATED, draft, question="realm"),
    "founding-choose": action(SEATED, draft, realm="dorne", wealth=30),
    "founding-another-roll": action(SEATED, draft, question="law"),
    "founding-die": action(
        SEATED | {"ben": 403}, draft, player=the("ada.seat"), resource="law", face=3
    ),
    "founding-pick": action(SEATED, draft, question="event-1", resources=["law", "power"]),
    "founding-tell": action(SEATED, draft, field="event-1", text="A bridge.", seen=BLANK),
}
