"""The text of one of the files that content is compiled from."""

from sixrealms.structs import dataclass

PACKS = "packs"


@dataclass(frozen=True)
class Source:
    name: str
    text: str
    stock: bool = False

    @property
    def packed(self) -> bool:
        """A pack's file is read as the author's own, but gives way to them."""
        return self.name.startswith(f":{PACKS}/")

    @property
    def own(self) -> bool:
        return not self.stock and not self.packed
