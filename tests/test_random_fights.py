"""Whatever is typed in a fight, the game stays whole, and undo takes it back."""

import random

import pytest

from sixrealms import Game

LINES = (
    """
summon a monster|summon a boss|summon two bandits|summon an archer|summon a soldier|summon a wolf
призвать трёх волков|призвать чудовище|призвать десантника|give me a grenade|give me a crossbow
give me a machine gun|give me a net|дай мне ракеты|дай мне гранатомёт|дай мне пику|дай мне латы
attack|attack|attack wildly|stab it twice|shoot him in the head|throw the grenade|reload|aim|defend
бью другого|рублю ближайшего|стреляю очередью|бросаю нож в него|хватаю его|вырываюсь|отступаю
charge the farthest one|feint|disarm him|trip it|taunt him|threaten them|touch it|suppress them
drop prone|crawl away|stand up|take cover|jump over the chasm|climb the pillar|hide|flee|wait
cast fire at everyone|колдую огонь|cast teleport|raise the dead by magic|heal myself|mop up
loot the bodies|take all|drop all|tie him up|kick sand in his face|smash the door|rest|map|sheet
north|south|west|east|down|up|northeast|hire the mercenary|ride the horse|mercenary, attack
read the book of death|read the book of ways|we charge while I attack|мы отступаем|train|perk 1
""".replace("\n", "|")
    .strip("|")
    .split("|")
)


@pytest.mark.parametrize("seed", range(12))
def test_random_lines_never_crash_and_undo_restores_the_digest(seed):
    chance, strict = random.Random(seed), seed % 4 == 3
    with Game("arena", seed=seed, lang=("en", "ru")[seed % 2], strict=strict) as game:
        before, world = game.opening, game._campaign.table.world
        for at in range(50):
            line = chance.choice(LINES[:9] if at % 10 == 0 else LINES)
            reply = game.step(line)
            assert reply.text and "{" not in reply.text, line
            assert 0 <= world.number("hero", "health") <= world.number("hero", "full-health")
            if reply.turn == before.turn:
                assert reply.state == before.state, line
            elif not strict and chance.random() < 0.3:
                assert game.step("undo").state == before.state, line
                assert game.step(line).state == reply.state, line
            before = reply
