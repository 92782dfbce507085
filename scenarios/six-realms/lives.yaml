# What the story's people say of their own past, and of what is on their minds.

tables:
  past:
    - {if: it is mother, en: "“I came here for one harvest, and your father was mending the weir with his shirt off,” says Mother. “That's all my history.”", ru: "«Я приехала сюда на одну жатву, а твой отец чинил плотину без рубахи, — говорит мама. — Вот и вся моя история»."}
    - {if: it is brannock, en: "“Thirty-one bells,” says {it}. “I know them all by voice, and two of them I'm not speaking to.”", ru: "«Тридцать один колокол, — говорит {it}. — Всех узнаю по голосу, а с двумя не разговариваю»."}
    - {if: it is pell, en: "“FATHER DUG, AND HIS FATHER,” says {it}. “I PUT THEM BOTH IN. IT'S NICE TO SEE A THING THROUGH.”", ru: "«ОТЕЦ КОПАЛ, И ДЕД КОПАЛ, — говорит {it}. — ОБОИХ Я ЖЕ И ПОЛОЖИЛ. ПРИЯТНО ДОВЕСТИ ДЕЛО ДО КОНЦА»."}
    - {if: it is osip, en: "“I was a sorcerer with a tower,” says {it}. “Then I noticed that it was the sweeping of the stairs that did it, and gave up the tower.”", ru: "«Был я колдуном, с башней, — говорит {it}. — Потом заметил, что всё получается, пока мету лестницу, и башню бросил»."}
    - {if: it is hedda, en: "“Twenty years I kept this town from harm,” says {it}. “I was on the wall the night that it came to my own house, by the door.”", ru: "«Двадцать лет я берегла этот город, — говорит {it}. — И стояла на стене в ту ночь, когда беда вошла в мой дом. Через дверь»."}
    - {if: it is minnow, en: "“I was found in an eel trap,” says {it}. “They nearly threw me back.”", ru: "«Меня в верше нашли, — говорит {it}. — Чуть обратно не выкинули»."}
    - {if: it is porter, en: "“Someone said ‘There ought to be a porter’,” says {it}. “I have tried to deserve it.”", ru: "«Кто-то сказал: „Здесь нужен привратник“, — говорит {it}. — С тех пор стараюсь соответствовать»."}
    - {if: it is agnes, en: "“I have taken down everything ever said here,” says {it}. “It is mostly ‘Oh, I didn't mean that’.”", ru: "«Я записала всё, что здесь когда-либо сказали, — говорит {it}. — В основном это „ой, я не то хотел“»."}
    - {if: it is tallyman, en: "“I came in to pay a small bill,” says {it}, “and there was a charge for leaving.”", ru: "«Я зашёл оплатить пустяковый счёт, — говорит {it}, — а выход оказался платный»."}
    - {if: it is usance, en: "“I began with one farthing, borrowed,” says {it}. “The lender works for me now. He is the stool.”", ru: "«Я начинал с одной полушки, взятой в долг, — говорит {it}. — Заимодавец теперь служит у меня. Скамеечкой»."}
    - {if: it is dregs, en: "“Rowed,” says {it}. After a time he adds, extravagantly: “Everyone.”", ru: "«Возил», — говорит {it}. И, помолчав, расщедривается: «Всех»."}
    - {if: it is kit, en: "“You know it all,” says {it}. “You were there, telling me not to.”", ru: "«Да ты всё знаешь, — говорит {it}. — Кто всё время рядом стоял и говорил „не надо“?»"}
    - {if: it is jory, en: "“I had a top,” says {it}. “Then I had a cough.”", ru: "«У меня был волчок, — говорит {it}. — А потом кашель»."}
    - {if: it is otherwise, en: "“Which would you like, dear?” says {it}. “I have a shipwreck that's hardly been worn.”", ru: "«Тебе какое, душенька? — говорит {it}. — Есть кораблекрушение, почти не ношенное»."}
    - {if: it is malkin, en: "“The cat had had eight lives,” says {it}, “and had been the best thing in all of them.”", ru: "«Кот прожил восемь жизней, — говорит {it}, — и в каждой был лучшим, что в ней было»."}
  worry:
    - {if: it is mother, en: "“That I'll forget how he sounded,” says Mother. “And that I won't.”", ru: "«Что забуду его голос, — говорит мама. — И что не забуду»."}
    - {if: it is brannock, en: "“You,” says {it}. “You've not dropped a thing in forty days. It isn't natural.”", ru: "«Ты, — говорит {it}. — За сорок дней ничего из рук не выпало. Нехорошо это»."}
    - {if: it is pell, en: "“THE EARTH WON'T SETTLE,” says {it}. “I KEEP PATTING IT.”", ru: "«ЗЕМЛЯ НЕ ОСЕДАЕТ, — говорит {it}. — Я УЖ ЕЁ И ПРИХЛОПЫВАЮ»."}
    - {if: it is osip, en: "“It's the same dust,” says {it}. “It used to be new dust.”", ru: "«Пыль всё та же, — говорит {it}. — Раньше новая была»."}
    - {if: it is hedda, en: "“That one morning I shall wake and think of breakfast first,” says {it}.", ru: "«Что однажды проснусь и первым делом подумаю о завтраке», — говорит {it}."}
    - {if: it is minnow, en: "“It's been loose for six weeks,” says {it}, and shows you.", ru: "«Шестую неделю шатается», — говорит {it} и показывает."}
    - {if: it is porter, en: "“I once said ‘Nobody gets past me’,” says {it}. “I think that I may have to let in somebody called that.”", ru: "«Я как-то сказал: „Никто не пройдёт“, — говорит {it}. — Боюсь, так оно и вышло, причём буквально»."}
    - {if: it is agnes, en: "“Slips of the pen,” says {it}. “There is a whole village of blots.”", ru: "«Описки, — говорит {it}. — Из моих клякс уже целая деревня»."}
    - {if: it is tallyman, en: "“Somebody will ask what the door is worth,” says {it}, “and then what I am.”", ru: "«Что кто-нибудь спросит, сколько стоит дверь, — говорит {it}, — а потом — сколько я»."}
    - {if: it is usance, en: "“Nothing,” says {it}, with a glance at the floor, under which are the books.", ru: "«Ничего», — говорит {it} и косится на пол, под которым лежат книги."}
    - {if: it is dregs, en: "“Full,” says {it}, with a nod at the shore.", ru: "«Тесно», — говорит {it} и кивает на берег."}
    - {if: it is kit, en: "“Is Mum eating?” says {it}. “Don't say yes in that voice.”", ru: "«Мама ест? — спрашивает {it}. — Только не говори „да“ таким голосом»."}
    - {if: it is jory, en: "“I've lost a mitten,” says {it}. “She'll be cross.”", ru: "«Я варежку потерял, — говорит {it}. — Она заругает»."}
    - {if: it is otherwise, en: "“Something on my fairground keeps happening,” says {it}. “In front of the children.”", ru: "«У меня на ярмарке кое-что повторяется, — говорит {it}. — При детях»."}
    - {if: it is malkin, en: "“The cat feared nothing,” says {it}, “except a listener who had heard it before.”", ru: "«Кот не боялся ничего, — говорит {it}, — кроме слушателя, который это уже слышал»."}
