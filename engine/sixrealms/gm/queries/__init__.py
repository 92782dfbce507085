"""Answering the player. Nothing here takes time."""
