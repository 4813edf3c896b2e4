"""A hidden healer, a hidden patient, and a foe that the Narrator added to the catalog."""

from knights.models import Knight
from rules.store import pendragon
from tests.knights.cast import knight, set_numbers

CANARIES = {
    "a hidden healer": "Quinsy",
    "a hidden healer's skill": r"(First Aid|Chirurgery) 34\b",
    "a hidden patient's wound": "Selfheal",
    "the Narrator's own foe": "Afanc",
}


def hide(stage):
    nora, mine = stage.nora, knight(stage, name="Sir Lamorak")
    nora.does("cast-from-template", source="bandit", name="Quinsy")
    hermit = Knight.objects.get(name="Quinsy")
    set_numbers(hermit, "skill", {"first-aid": 34, "chirurgery": 34})
    stage.ada.does("knight-blow", mine, blow=20)
    nora.does("knight-first-aid", mine, wound=mine.wounds.get().pk, healer=hermit.pk)
    nora.does("knight-rest", mine, weeks=1, healer=hermit.pk)
    nora.does("knight-blow", hermit, blow=9, cause="Selfheal")
    nora.does("knight-first-aid", hermit, wound=hermit.wounds.get().pk, healer=mine.pk)

    nora.does("pendragon-table-add", kind="foes", name="Afanc")
    stage.campaign.refresh_from_db()
    slug = pendragon(stage.campaign).foes.find("Afanc").slug
    return [
        ("healing", (), {"patient": hermit.pk}),
        ("catalog", (), {"q": "Sword 10"}),
        ("pendragon-table", ("foes", slug), {}),
    ]
