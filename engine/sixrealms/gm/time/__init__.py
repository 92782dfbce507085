"""Ticks, and what falls due in them."""
