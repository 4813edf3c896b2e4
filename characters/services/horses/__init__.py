"""The horses that a character owns."""
