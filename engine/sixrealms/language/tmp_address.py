from typing import Any

from sixrealms.language.english import address as en
from sixrealms.language.english.tagger import EnglishTagger
from sixrealms.language.russian import address as ru
from sixrealms.language.russian.tagger import RussianTagger


def signs(lang: str) -> Any:
    return en if lang == "en" else ru


def tagger(lang: str) -> Any:
    return EnglishTagger if lang == "en" else RussianTagger
