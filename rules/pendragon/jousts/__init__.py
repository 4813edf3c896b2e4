"""Jousts and tourneys."""
