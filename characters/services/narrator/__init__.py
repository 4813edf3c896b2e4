"""What only the Narrator does to characters."""
