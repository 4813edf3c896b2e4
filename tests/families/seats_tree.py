from tests.seats import SEATED, page, the

URLS = {
    "family-tree": page(SEATED, of=the("knight")),
    "family-tree-person": page(SEATED, person=the("knight"), of="everyone"),
}
