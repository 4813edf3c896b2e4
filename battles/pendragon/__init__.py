"""Battles and raids in Pendragon. They share only the list and the banner with SIFRP."""
