"""The one undo. It reads the ledger, and knows nothing of any game."""
