"""The open move: ruling on an idea by its aim, and keeping what it leaves behind."""
