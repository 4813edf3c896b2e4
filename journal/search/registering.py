from django.db.models.signals import post_save

from journal.models import Version
from journal.search.index import version_saved


def register() -> None:
    post_save.connect(version_saved, sender=Version)
