"""What the prompt shows between turns. None of it changes the game."""

from sixrealms.gm.deeds import challenges
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.land import sky
from sixrealms.gm.master import preview
from sixrealms.gm.queries import descriptions
from sixrealms.language.lexicon import lexicon
from sixrealms.language.words import plain_words
from sixrealms.narration.narrator import Line
from sixrealms.session.campaign import Campaign
from sixrealms.world.message import Named, Translated, say


def status(campaign: Campaign) -> str:
    table = campaign.table
    parts = [
        say("name", name=Translated(table.world.fact("hero"))),
        descriptions.condition(table),
        say("place.name", it=Named(table.world.here)),
        say("status.turn", turn=campaign.turn),
    ]
    if table.content.story.atlas:
        parts.append(say("status.day", day=sky.day(table.world)))
    if challenge := challenges.active(table):
        parts.append(say("status.challenge", **challenges.standing(table, challenge).args))
    return " · ".join(campaign.narrator.voice.render(part, sentence=True) for part in parts)


def completions(campaign: Campaign, first: bool) -> list[str]:
    """The names of what is in sight; at the start of a line, commands and common verbs too."""
    voice = campaign.narrator.voice
    words, things = lexicon(voice.lang).table, Finder(campaign.table, voice.lang).within_reach()
    names = [word for thing in things for word in plain_words(voice.noun(thing).form("bare"))]
    found = [word for word in names if len(word) > 2 and word not in ("the", "and", "with")]
    found += [names[0] for names in words["directions"].values()]
    if first:
        found += [names[0] for names in words["commands"].values()]
        found += voice.phrases["verbs"].split()
    return sorted(set(found))


def forecast(campaign: Campaign, text: str) -> list[Line]:
    """Of a line that is still being typed."""
    if not text.strip() or campaign.table.world.result:
        return []
    verdict = preview(campaign.table, campaign.memory, text)
    return campaign.narrator.forecast(verdict) if verdict.act else []
