"""One-use keys."""

from datetime import timedelta

from django.db import connection
from django.utils import timezone

from campaigns.models import Receipt

KEPT_FOR = timedelta(days=30)


def first_use(key: str) -> bool:
    """Claim the key. A twin request waits here until the first commits or rolls back."""
    with connection.cursor() as cursor:
        # The ORM cannot say whether an insert that ignores conflicts took place.
        cursor.execute(
            "INSERT INTO campaigns_receipt (key, at) VALUES (%s, now()) ON CONFLICT DO NOTHING",
            [key],
        )
        return bool(cursor.rowcount)


def forget_old_receipts() -> None:
    Receipt.objects.filter(at__lt=timezone.now() - KEPT_FOR).delete()
