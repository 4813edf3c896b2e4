"""The shapes of the catalog's entries."""
