"""A name in the forms that a template can ask for."""

from sixrealms.structs import dataclass


@dataclass(frozen=True, slots=True)
class Noun:
    forms: dict[str, str]  # the plain form is under ""
    gender: str = "n"
    plural: bool = False

    def form(self, name: str) -> str:
        return self.forms.get(name, self.forms[""])
