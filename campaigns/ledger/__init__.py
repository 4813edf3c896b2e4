"""The only way that anything changes in play, so that every action can be undone."""

from campaigns.ledger.rows import track
from campaigns.ledger.writing import add_all, delete, put, relies_on, relies_on_all, save, save_all

__all__ = ["add_all", "delete", "put", "relies_on", "relies_on_all", "save", "save_all", "track"]
