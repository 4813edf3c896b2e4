"""A character's gear and coin."""
