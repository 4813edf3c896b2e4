"""Fights and intrigues: weapons, damage, injuries, turns, criticals and fumbles."""
