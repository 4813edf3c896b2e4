"""The kinds of event, and the details of requests, that characters have."""

from characters.events import builder, growth, play

__all__ = ["builder", "growth", "play"]
