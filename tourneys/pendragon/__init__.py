"""Pendragon's tourneys: the joust, the melee of two teams, and their Glory."""
