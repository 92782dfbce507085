"""The commands and the REPL. Nothing else prints."""
