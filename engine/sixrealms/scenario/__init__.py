"""The scenario format: files, their shape, the rule language, and the content that results."""
