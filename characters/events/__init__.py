"""The kinds of event, and the details of requests, that characters have."""

from characters.events import builder, family, gear, growth, household, play, rewards

__all__ = ["builder", "family", "gear", "growth", "household", "play", "rewards"]
