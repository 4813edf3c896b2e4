from django.db.models.signals import post_init, post_save, pre_save

from campaigns import kinds
from campaigns.models import Subject
from campaigns.pictures import storage
from journal.models import Page
from journal.text import pictures
from journal.text.linking import naming


def register() -> None:
    kinds.PICTURE_HOLDERS.append(pictures.is_seen_by)
    storage.PICTURES_IN_USE.append(pictures.in_use)
    # Signals, since pages and drafts are named outside the ledger, and the old name is needed.
    pre_save.connect(naming.before_page_saved, sender=Page)
    post_save.connect(naming.after_saved, sender=Page)
    for model in (Subject, *Subject.__subclasses__()):
        post_init.connect(naming.note_name, sender=model)
        pre_save.connect(naming.before_subject_saved, sender=model)
        post_save.connect(naming.after_saved, sender=model)
