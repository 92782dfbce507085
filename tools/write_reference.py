"""Writes docs/stock.md from the stock files. Run it after changing them, or a word list."""

from pathlib import Path

from sixrealms.authoring.reference import page

if __name__ == "__main__":
    (Path(__file__).parent.parent / "docs" / "stock.md").write_text(page(), "utf-8")
