"""Uploaded pictures, and the colour and initials of those who have none."""
