"""Telling the server's owner of a fault, without the webhook's address."""

import logging
import traceback
from uuid import UUID

logger = logging.getLogger(__name__)


def log_fault(error: Exception, campaign: UUID) -> None:
    """Only where it happened: the error's own words might hold the address."""
    logger.error(
        "Posting to Discord failed for campaign %s\nTraceback (most recent call last):\n%s%s",
        campaign,
        "".join(traceback.format_tb(error.__traceback__)),
        type(error).__name__,
    )
