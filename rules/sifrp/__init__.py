"""A Song of Ice and Fire Roleplaying: plain values in, plain values out."""
