"""Things, traits, places, time and the events that change them."""
