"""What each kind of order asks for, and what it does."""
