"""Pools, rolling and odds, as plain values."""
