"""Giving each English word its part, which depends on where it stands: `lock the lock`.

Rules are functions over a `Scan`. One named `tag_…` tags the words that it recognises, moves past
them, and says whether it did. The rest only look.
"""
