"""The sample campaigns' next scenes, and what some people think of the party."""

from campaigns.models import Seat, Subject
from journal.models import Page, PageDisposition
from journal.prepared import editing
from scenes.models import LastingDisposition

MAREN, TOMAS, GERDA = "Lady Maren Varrow", "Ser Tomas Varrow", "Gerda Blackhand"
DISPOSITIONS = {
    "Ser Corwyn Tarn": {MAREN: "unfriendly", TOMAS: "amiable", GERDA: "dislike"},
    "The rider": {TOMAS: "malicious"},
    "Wat of the Gate": {MAREN: "friendly", GERDA: "affectionate"},
    "Hallis Crook": {MAREN: "friendly", TOMAS: "dislike"},
}

SUPPER = """[[Ser Corwyn Tarn]] wants a bed inside the walls, and a turn at guarding the gate.

- He opens with **Charm** on [[Ser Tomas Varrow]], whom he thinks easy.
- If [[Gerda Blackhand]] asks about the mark on his sword, he changes the subject.
- If he loses, he leaves before dawn. Play *The third gallery* next."""
LEDGER = """[[Hallis Crook]] has kept the page since the mine was closed. He cannot read it.

He knows the way to [[The Old Silver Mine]], and goes along only if the dogs may come."""
GALLERY = """The sellswords guard the ore in [[The Old Silver Mine]]. They run when one falls.

[[The rider]] is on his own side. He joins whoever is winning after round 2."""
COURT = """The Earl asks who will go to Kent for Lady Indeg. See [[The Saxons at the ford]].

- Call for **Courtesy** from each knight who speaks.
- A success at **Intrigue** learns that no ransom was ever asked."""
BARROW = """[[Sir Lycus the Grey]] waits at the door of [[The Long Barrow]], to warn them.

Going in takes a **Valorous** roll. Coming out before dawn takes **Prudent**."""


def in_westeros(narrator: Seat) -> None:
    editing.create(
        _cast(narrator, red=["Ser Corwyn Tarn"]),
        name="Supper with Ser Corwyn",
        kind="intrigue",
        party_side="blue",
        side_names={"blue": "House Varrow", "red": "The guest"},
        read_aloud="The hall still smells of smoke from the forge. Your rescuer has washed, "
        "taken the seat nearest the fire, and praised the soup twice.",
        logs_read_aloud=True,
        notes=SUPPER,
        by=narrator,
    )
    editing.create(
        {},
        _pages(narrator, "A page from the mine's ledger"),
        name="What Hallis kept",
        kind="no-turns",
        party_side="blue",
        read_aloud="The old man lifts a flagstone in the kennels, and takes out a folded paper.",
        notes=LEDGER,
        by=narrator,
    )
    editing.create(
        _cast(narrator, red=["Tarn sellsword 1", "Tarn sellsword 2"], gold=["The rider"]),
        name="The third gallery",
        kind="fight",
        party_side="blue",
        side_names={"red": "Guards of the mine", "gold": "The rider"},
        read_aloud="There is lamplight ahead, in a mine that has been shut for fifty years. "
        "The sound of the picks stops.",
        notes=GALLERY,
        reveals_cast=True,
        by=narrator,
    )
    _set_dispositions(narrator)


def in_logres(narrator: Seat) -> None:
    editing.create(
        {},
        name="Easter court at Sarum",
        kind="no-turns",
        party_side="blue",
        read_aloud="One place at the Earl’s table is laid, and nobody sits in it.",
        logs_read_aloud=True,
        notes=COURT,
        by=narrator,
    )
    editing.create(
        _cast(narrator, red=["Sir Lycus the Grey"]),
        _pages(narrator, "The Long Barrow"),
        name="The door in the hill",
        kind="no-turns",
        party_side="blue",
        read_aloud="The stream runs out from under a stone door. The door stands open, "
        "and the air that comes from it smells of apples.",
        notes=BARROW,
        reveals_cast=True,
        by=narrator,
    )


def _set_dispositions(narrator: Seat) -> None:
    """From before the story begins, so the log has no lines for them."""
    people = {each.name: each.pk for each in narrator.campaign.subjects.all()}
    for name, feelings in DISPOSITIONS.items():
        for toward, disposition in feelings.items():
            values = {"toward_id": people[toward], "disposition": disposition}
            if name in people:
                LastingDisposition.objects.create(holder_id=people[name], **values)
            else:
                PageDisposition.objects.create(page=_pages(narrator, name)[0], **values)


def _cast(narrator: Seat, **sides: list[str]) -> dict[Subject, str]:
    people = narrator.campaign.subjects
    return {people.get(name=name): side for side, names in sides.items() for name in names}


def _pages(narrator: Seat, *titles: str) -> list[Page]:
    return [narrator.campaign.pages.get(title=each) for each in titles]
