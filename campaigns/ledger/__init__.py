"""The only way that anything changes in play, so that every action can be undone."""

from campaigns.ledger.rows import track
from campaigns.ledger.writing import delete, put, relies_on, save

__all__ = ["delete", "put", "relies_on", "save", "track"]
