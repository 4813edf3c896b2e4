from django.db.models.signals import post_save

from campaigns.models import Subject
from journal.pages.creating import give_a_page


def register() -> None:
    for model in Subject.__subclasses__():
        post_save.connect(give_a_page, sender=model)
