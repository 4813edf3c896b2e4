"""The catalog as people read and search it."""
