"""A roll in a scene, and what the scene does before and after it."""
