"""Spending XP, and gaining and losing benefits and drawbacks."""
