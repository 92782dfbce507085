"""The engine's own messages in words. It needs no game, so an error can explain itself."""
