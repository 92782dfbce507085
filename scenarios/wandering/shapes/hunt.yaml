# A beast is tracked to its lair. Good tracking finds it asleep, and bad tracking finds it behind you.

roles: [quarry]

traits:
  on-the-scent: {}

acts:
  - when: hero is on-the-scent and hero is not shirking and here is town and here is not contested and not it is hostile
    if: act is track|forage or act is rummage and not target is item|creature
    lenient: true
    do: start spoor

kinds:
  hunt-tracks:
    kind: fixture
    name: {en: tracks, ru: следы}
    words: {en: [footprint, footprints, prints, trail, signs], ru: [след, отпечаток]}
    is: [storied, scenery, telltale]
    text: {en: "Broad as a loaf, and deeper going than coming: it carries its food home. They lead off toward {lair}, and could be followed.", ru: "Каждый с каравай, и обратные глубже: добычу зверь уносит с собой. Ведут к {lair:dat}, и по ним можно пойти."}
  hunt-cub:
    kind: wolf
    name: {en: cub, ru: детёныш}
    is: [storied, calm]
    rank: minion
    text: {en: "It is mostly feet. It will be as big as its mother.", ru: "Пока что он состоит в основном из лап. Вырастет с мать."}

threads:
  beast-hunt:
    stages:
      - {do: hero is had-hunt; hero is sent-out, goal: {en: "go to {town}.", ru: "добраться до {town:gen}."}, at: town, until: here is town}
      - cast: {elder: new goodman, lair: nearby haunt}
        do: make hunt-tracks in here; draw opening-hunt; hero is on-the-scent
        goal: {en: "read the signs that the beast left at {town}.", ru: "разобрать следы зверя в {town:loc}."}
        hint: {en: "Try “follow the tracks”.", ru: "Попробуй «идти по следу»."}
        at: town
        until: spoor is won|lost or here is lair
      - do: hero is not on-the-scent; stop spoor
        goal: {en: "run the beast down at {lair}.", ru: "настичь зверя у {lair:gen}."}
        at: lair
        until: here is lair and not it is hostile
      - cast: {quarry: new monster}
        do: if hero is not setting-out then quarry is elite; draw at-bay
        goal: {en: "kill {quarry}, or master it.", ru: "убить или укротить {quarry:acc}."}
        hint: {en: "Try “attack {quarry}” or “threaten {quarry}”.", ru: "Попробуй «атаковать {quarry:acc}» или «запугать {quarry:acc}»."}
        at: lair
        until: (quarry is overcome or quarry is not in lair) and not it is hostile
      - do: if quarry is overcome then start the-cub; if quarry is not overcome then hero is botched; if quarry is not overcome then hero is through
        until: hero is through

challenges:
  spoor:
    kind: search
    name: {en: tracking, ru: выслеживание}
    successes: 3
    intro: {en: "Win, and you will come on it asleep. Lose, and it will come on you.", ru: "Справишься — застанешь его спящим. Нет — он застанет тебя."}
    success: {say: {en: "You know where it drinks, when it sleeps and which side it favours. It lies up at {lair}.", ru: "Теперь ты знаешь, где он пьёт, когда спит и какой бок бережёт. Лёжка у него возле {lair:gen}."}}
    failure: {say: {en: "The trail leads to {lair}, so plainly that it might have been laid for you.", ru: "След ведёт к {lair:dat} — так ясно, будто его проложили для тебя."}}

dilemmas:
  the-cub:
    say: {en: "Something squeaks under a root. So that is who all the killing was for. There is ten coins' bounty on any of the breed; and it will grow.", ru: "Под корнем кто-то пищит. Вот, значит, для кого было всё это душегубство. За любого из этой породы дают десять монет. И он вырастет."}
    about: {en: [cub, pup, baby, little, one, him, her, creature, whelp], ru: [детёныш, малыш, кроха, щенок, зверёныш, зверёк]}
    options:
      - line: {en: raise the cub, ru: вырастить детёныша}
        stakes: {en: "you gain a companion and lose your rations, and there is no bounty.", ru: "у тебя будет спутник, но не станет припасов, и награды не дадут."}
        means: [sparing, joining]
        words: {en: ["keep|take|adopt|feed|spare|raise|tame|rear *", "adopt|raise", "look after *", "care for *", "scoop * up", "not sell", "* comes with"], ru: ["взять|брать|забрать|забирать|оставить|оставлять|пощадить|приручить|выкормить|подобрать *", "растить|вырастить|воспитать|выращивать", "позаботиться", "не продать|продавать"]}
        cast: {other: new hunt-cub}
        do: other is companion; other is hanging-back; if gear is a rations then remove gear; hero is through
        say: {en: "It eats all the food that you have, and falls asleep on your foot.", ru: "Он съедает все твои припасы и засыпает у тебя на сапоге."}
        recall: {en: "The cub from {lair} grew. It has only ever eaten one neighbour's sheep.", ru: "Детёныш из-под {lair:gen} вырос. Овец он ест только у одного соседа."}
      - line: {en: claim the bounty, ru: получить награду}
        grave: true
        stakes: {en: "ten coins, at the cub's expense.", ru: "десять монет, а расплатится детёныш."}
        words: {en: ["kill|sell|drown|finish *", "bounty|reward", "take|want|need ten|coins|money", "wring neck"], ru: ["убить|убивать|продать|продавать|прикончить|сдать|сдавать|утопить *", "награда", "брать|взять|нужен деньги|монеты"]}
        do: draw ten-coins; hero is through
        say: {en: "It is quick, and it is sensible, and it licks your hand first.", ru: "Это быстро и разумно, и сначала он лижет тебе руку."}
        recall: {en: "Nothing has troubled {town} since.", ru: "С тех пор {town:acc} никто не тревожит."}
    left: {do: hero is through}

tables:
  at-bay:
    - {if: spoor is won, do: study quarry; quarry is asleep, en: "It is asleep, just where you knew that it would be.", ru: "Зверь спит — ровно там, где ему и полагалось."}
    - {if: spoor is not won, do: quarry is hostile; hero is rattled; quarry strikes, en: "The tracks go round in a ring, and end behind you.", ru: "След делает круг и кончается у тебя за спиной."}
  opening-hunt:
    - {if: here is being, en: "Something has been eating the shadows off the cattle at {home}, and they stand about in the sun, getting thinner. Last night it took a bite out of a child's. {elder} shows you where, and has brought a stick, in case you had none.", ru: "В {home:loc} кто-то объедает у скотины тени, и коровы стоят на солнце и чахнут. Этой ночью надкусили тень у ребёнка. {elder} показывает где и на всякий случай принёс тебе палку."}
    - {if: here is being, en: "Something comes into {home} at night and takes one of everything: one hen, one boot, one twin. The twin has been sent back. {elder} has put a bucket over the best footprint, to keep it fresh for you.", ru: "По ночам кто-то приходит в {home:acc} и берёт всего по одному: одну курицу, один сапог, одного близнеца. Близнеца вернули. {elder} накрыл лучший след ведром, чтобы тебе достался свежим."}
    - {if: here is heaven, en: "A child here said that there was something under the bed. It has had three sheep since. {elder} would describe it, but that only adds legs.", ru: "Здесь один ребёнок сказал, что под кроватью кто-то есть. С тех пор оно съело трёх овец. {elder} описал бы его, да от этого только ног прибавляется."}
    - {if: here is hell, en: "Something here has been taking people without leaving a receipt. {elder} hires you the footprints by the hour.", ru: "Здесь кто-то уносит людей, не оставляя расписки. {elder} сдаёт тебе следы внаём, почасно."}
    - {if: here is limits, en: "Something here has an appetite, and has had second helpings. {elder} shows you where a field used to be.", ru: "Здесь у кого-то завёлся аппетит, и он уже брал добавку. {elder} показывает, где раньше было поле."}
    - {if: here is madness, en: "Something here comes every night at eleven, by the same path. {elder} doesn't mind the killings so much.", ru: "Здесь кто-то приходит каждую ночь в одиннадцать, одной и той же тропой. Что он при этом убивает, {elder:acc} смущает меньше."}
    - {if: here is enchantment, en: "Something here has been eating third sons before they can set out. {elder} says that it doesn't even ask a riddle.", ru: "Здесь кто-то ест младших сыновей, не дав им выйти за ворота. {elder} говорит, что он даже загадок не загадывает."}
