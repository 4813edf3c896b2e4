"""Noble houses: what they hold, and how their months go."""
