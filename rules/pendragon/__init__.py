"""King Arthur Pendragon, by the group's own rules: plain values in, plain values out."""
