"""What the Narrator weighs, and what approval does."""

from campaigns.events import EnteredPlay
from campaigns.kinds import Review
from campaigns.models import Seat, State, Subject, Visibility
from knights.ledger import KnightLedger
from knights.models import Belonging, Creation, Knight
from knights.pages.builder import BuilderPage
from knights.pages.family import inheritance_of
from knights.services.creation import builder
from knights.services.family import heirs, inheriting
from knights.statistics import Numbers
from rules.pendragon.creation import checks


def review(subject: Subject) -> Review:
    knight = Knight.objects.get(pk=subject.pk)
    draft = builder.draft_of(knight)
    # Shown, since a player could otherwise roll many drafts and send the luckiest.
    others = Knight.objects.filter(
        campaign=knight.campaign_id,
        player=knight.player_id,
        visibility=Visibility.OPEN,  # Players read this page too.
        state__in=[State.ABANDONED, State.DRAFT, State.SUBMITTED],
    ).exclude(pk=knight.pk)
    notes = dict(Creation.objects.filter(knight__in=others).values_list("knight", "notes"))
    return Review(
        builder.problems(knight, draft),
        list(checks.callouts(draft)),
        context={
            "knight": knight,
            "page": BuilderPage(draft),
            **inheritance_of(knight),
            "other_drafts": [(each, notes.get(each.pk)) for each in others],
        },
    )


def approve(subject: Subject, by: Seat) -> None:
    knight = Knight.objects.get(pk=subject.pk)
    draft = builder.draft_of(knight)
    Numbers.of(draft.sheet).give_to(knight)
    ledger = KnightLedger(knight, by)
    ledger.add("glory", draft.sheet.glory)
    for piece in draft.origin.role.kit:
        ledger.gain(piece.name, Belonging(knight=knight, **piece.model_dump()), piece.quantity)
    sources = "; ".join(f"{each.source}: {each.amount:,}" for each in draft.glory)
    ledger.record(EnteredPlay(), f"{knight} enters play.", for_player=False, note=sources)
    if knight.heir_of:
        heirs.join_the_family(knight, Creation.objects.get(knight=knight).relation, by)
        inheriting.on_approval(knight, by)
