"""A game in hand: what a front end drives, and the campaign behind it."""
