"""Ruling on a deed, rolling for it and carrying it out, whoever does it."""
