"""The English lexer. A word's part depends on where it stands: `lock the lock`."""
