"""Declining a name, in whichever language it is written."""

from sixrealms.language.interface import Declined, language_for


def decline(name: str, like: str | None = None, animate: bool | None = None) -> Declined:
    """An invented noun takes the endings of the word that it is `like`."""
    return language_for(name).decline(name, like, animate)
