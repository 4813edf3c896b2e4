"""A hidden map, a hidden pin of a known person, and a revealed pin of a hidden page."""

from journal.maps import pins
from tests.journal.canary_pictures import hidden_picture
from tests.journal.map_helpers import new_map, new_page, new_pin

CANARIES = {
    "a hidden map": r"Smugglers chart",
    "the place of a hidden pin": r'data-x="731[78]"|\b73% across',
    "a pinned page that is hidden": r"Wreckers cove",
}


def hide(stage):
    known, secret = new_map(stage, "The coast"), new_map(stage, "Smugglers chart", to=[])
    pedlar = new_page(stage, "The pedlar", kind="person")
    hidden = new_pin(known, pedlar, stage.nora, is_hidden=True, at=(7317, 100))
    pins.move_pin(hidden, 7318, 100, by=stage.nora.seat)
    cove = new_pin(known, new_page(stage, "Wreckers cove", to=[]), stage.nora)
    new_pin(secret, pedlar, stage.nora)
    new_pin(known, secret.page, stage.nora)
    place = {"x": 1, "y": 1}
    return [
        *(("journal-page", [each], {}) for each in (known.page_id, secret.page_id, pedlar.pk)),
        *(("journal-new-pin", [each.page_id], place) for each in (known, secret)),
        *(("journal-hidden-pins", [each.page_id], {}) for each in (known, secret)),
        *(("journal-pin", [each.pk], {}) for each in (hidden, cove)),
        hidden_picture(stage, "a hidden map's picture", secret.picture_id),
    ]
