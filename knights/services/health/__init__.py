"""Wounds, and their healing."""
