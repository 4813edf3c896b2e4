"""A character's sheet, its numbers, and the rules for making and improving it."""
