"""Prepared scenes and dispositions as plain values, for the Narrator's zip."""

from collections.abc import Iterator

from django.db.models import F

from campaigns.models import Seat
from campaigns.words import listed
from journal.prepared import finding, reveals
from journal.prepared.cast import Cast, party_of, people
from journal.prepared.dispositions import held
from rules.store import rulebook
from scenes.services.dispositions import described


def scenes(seat: Seat) -> Iterator[tuple[str, dict[str, str], str]]:
    """Each one's name, its facts by label, and its text as Markdown. Those to come are first."""
    order = F("started_at").asc(nulls_first=True), "place"
    party = party_of(seat)
    for each in finding.with_cast(finding.prepared_for(seat).order_by(*order)):
        cast = Cast.of(each, party)
        facts = {
            "Kind": each.get_kind_display(),
            "Started": f"{each.started_at:%Y-%m-%d}" if each.started_at else "",
            "Cast": listed(cast.names),
            "Sides": "; ".join(f"{side}: {listed(who)}" for side, who in cast.sides)
            if each.has_turns
            else "",
            "Left out": listed(cast.left_out),
            "Reveals": listed(reveals.chosen_for(each, seat)),
        }
        texts = {"Read aloud": each.read_aloud, "Notes": each.notes}
        yield (
            each.name,
            {label: fact for label, fact in facts.items() if fact},
            "\n\n".join(f"## {heading}\n\n{text}" for heading, text in texts.items() if text),
        )


def dispositions(seat: Seat) -> list[tuple[str, str, str]]:
    """Who feels it, toward whom, and the disposition. Nothing for a player."""
    names = dict(people(seat).values_list("pk", "name"))
    return [
        (each.name, names[each.toward], described(each.feeling, rulebook(seat.campaign)))
        for each in held(seat)
    ]
