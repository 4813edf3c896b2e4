"""Coin, income, buying and selling."""
