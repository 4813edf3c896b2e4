"""Building a test, rolling it, changing it with Destiny, and what comes of it."""
