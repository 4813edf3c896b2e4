"""The page of a hidden child of Ada's character, and the files and pages that list that family."""

from journal.text.saving import save_text
from tests.families.factories import make_person, on_the_tree
from tests.journal.page_helpers import page_of, text_of

CANARIES = {"a hidden relative's page": "Ermengild", "the text on that page": "Quillwortle"}


def hide(stage):
    parent = on_the_tree(stage.knight)
    child = make_person(stage.campaign, "Ermengild", father=parent, is_hidden=True)
    save_text(text_of(child.page), "A rustle: Quillwortle", 0, by=stage.nora.seat)
    return [
        ("journal-page", [child.page.pk], {}),
        ("journal-page", [page_of(stage.knight).pk], {}),
        ("journal", (), {"only": "relatives"}),
        ("export-sheet", [stage.knight.pk], {}),
        ("search", (), {"q": "rustle"}),
    ]
