"""A person's page: its tie to the family tree, and giving it a sheet."""
