"""Pendragon's fights: everyone is paired, and each pair exchanges blows once a round."""
