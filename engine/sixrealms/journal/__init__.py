"""The journal: searching it in play, and making a book of it."""
