"""A character among their kin: age in years, dowries, and a sheet for someone on the tree."""
