from django.db.models.signals import post_init, post_save

from campaigns import kinds
from campaigns.ledger import track
from campaigns.ledger.rows import FOLLOWERS, Follower
from campaigns.ledger.values import columns
from campaigns.models import Subject
from campaigns.pictures import storage
from families import kinds as family_kinds
from journal.models import Page, PageReader, Part, PartReader
from journal.pages import (
    events,  # noqa: F401
    following,
)
from journal.pages.creating import give_a_page
from journal.pages.faces import pictures_in_use, shows_picture
from journal.pages.people import copying


def register() -> None:
    # Signals, since the apps below make sheets and save their texts outside the ledger.
    for model in Subject.__subclasses__():
        post_save.connect(give_a_page, sender=model)
    for model in (Subject, *Subject.__subclasses__()):
        post_init.connect(following.note_shown, sender=model)
        post_save.connect(following.after_subject_saved, sender=model)
    # A signal, since a page is renamed, and follows its person, outside the ledger too.
    post_save.connect(following.after_page_saved, sender=Page)
    FOLLOWERS["family-member"].append(
        Follower(saved=copying.after_saved, deleting=copying.before_deleted)
    )
    family_kinds.MERGING.append(copying.merge)
    family_kinds.LINKED.append(copying.after_linked)
    family_kinds.CHANGED.append(copying.after_change)
    kinds.HIDING.append(following.hide_page)
    kinds.PICTURE_HOLDERS.append(shows_picture)
    storage.PICTURES_IN_USE.append(pictures_in_use)
    track(
        "page",
        Page,
        columns("subject_id", "is_public", "is_deleted", "author_id", "picture_id"),
        ignored=(
            "campaign_id",
            "kind",
            "title",
            "created_at",
            "person_id",
            "made_for",
            "same_as_id",
        ),
        is_private=True,
    )
    track(
        "page-part",
        Part,
        columns("page_id", "is_secret", "is_public", "is_deleted"),
        ignored=("author_id", "text", "version", "created_at"),
        is_private=True,
    )
    track("page-reader", PageReader, columns("page_id", "seat_id"), is_private=True)
    track("secret-reader", PartReader, columns("part_id", "seat_id"), is_private=True)
