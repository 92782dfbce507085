# A paper in a locked box, a watchman with the key, and a dog.

roles: [coffer, warder]

kinds:
  heist-box: {kind: strongbox, name: {en: iron coffer, ru: железный ларь}, words: {en: [box, chest], ru: [сундук, ящик]}, is: [storied, fixed, closed, locked], text: {en: "Iron all over, and bolted to the paving. The lock is better than anything else in the place. The lid has been polished by sitting, and someone has drawn a pie in the dust on its side.", ru: "Весь железный и привинчен к мостовой. Замок лучше всего, что есть в округе. Крышка отполирована сидением, а на пыльном боку кто-то нарисовал пирог."}}
  heist-paper:
    kind: letter
    name: {en: black list, ru: чёрный список}
    words: {en: [paper], ru: [бумага]}
    is: [storied]
    text: {en: "Everybody is on it, with what they did. Some of it is unjust. Some of it is the only record that a widow was robbed. Whoever sent you is on page two.", ru: "В нём все, и против каждого — что за ним числится. Кое-что напраслина. А кое-что — единственное свидетельство, что обобрали вдову. Та, что тебя послала, — на второй странице."}
  heist-warder:
    kind: guard
    name: {en: watchman, ru: сторож}
    called: men
    is: [storied, hungry]
    rank: elite
    wants: [liquor, food]
    secret: {is: [gullible], fears: [fire]}
    glance: {if: it is not yielding|hostile, en: "{it}, a very large watchman, sits on the coffer, and follows every passing pie with his eyes.", ru: "На ларе сидит огромный сторож {it} и провожает глазами каждый пирог."}
    says: {en: "“I'm not to get off it,” says {it}. “Not for dinner, even. They said that they'd send some.”", ru: "«Слезать не велено, — говорит {it}. — Даже поесть. Обещали прислать»."}

threads:
  heist:
    stages:
      - {do: hero is had-heist, goal: {en: "go to {town}.", ru: "добраться до {town:gen}."}, at: town, until: here is town}
      - cast: {elder: new goodwife, coffer: new heist-box, prize: new heist-paper in coffer, warder: new heist-warder, tool: new key in warder}
        do: coffer key tool; warder guards coffer; warder guards prize; warder keeps coffer; draw opening-heist
        goal: {en: "get {prize} out of {coffer}, with no blood spilt.", ru: "достать {prize:acc} из {coffer:gen}, не пролив крови."}
        clue:
          if: warder is not yielding
          en: "He has the key, and he has wants. You could “watch {warder}”, “trick {warder}”, “bribe {warder}” or “steal the key”."
          ru: "Ключ у него, но и слабости у него есть. Можно «наблюдать за {warder:ins}», «обмануть {warder:acc}», «подкупить {warder:acc}» или «украсть ключ»."
        hint:
          - {if: coffer is not closed|locked and warder is yielding, en: "Try “take {prize}”.", ru: "Попробуй «взять {prize:acc}»."}
          - {if: coffer is not locked and warder is yielding, en: "Try “open {coffer}”.", ru: "Попробуй «открыть {coffer:acc}»."}
          - {if: hero has coffer.key and warder is yielding, en: "Try “unlock {coffer}”.", ru: "Попробуй «отпереть {coffer:acc}»."}
          - {if: warder is downed, en: "Try “take the key”.", ru: "Попробуй «взять ключ»."}
          - {if: gear is edible, en: "He has had no dinner: “give {gear} to {warder}”.", ru: "Он не обедал: «отдать {gear:acc} {warder:dat}»."}
          - {en: "He would do anything for food. Failing that, “trick {warder}”, “steal the key” or “attack {warder}”.", ru: "За еду он пойдёт на всё. А нет еды — «обмануть {warder:acc}», «украсть ключ» или «атаковать {warder:acc}»."}
        at: town
        until: hero has prize or prize is burnt
      - do: if warder is fought then hero is botched; if prize is burnt then hero is through; if prize is not burnt then start the-list
        until: hero is through

dilemmas:
  the-list:
    say: {en: "You have it, and have read it before you could stop yourself. Half is spite. The other half is the only proof of who robbed whom, and the robbed are poor.", ru: "Список у тебя и прочитан раньше, чем удалось себя удержать. Половина в нём — наговор. Другая половина — единственное доказательство, кто кого обобрал, а обобранные бедны."}
    about: {en: [list, paper], ru: [список, бумага]}
    options:
      - line: {en: burn the list, ru: сжечь список}
        stakes: {en: "no pay, but thanks and a light heart.", ru: "денег не будет, зато будут благодарность и лёгкое сердце."}
        means: [secrecy]
        words: {en: ["burn|destroy|tear|rip|shred", "throw|put|toss|drop * fire|flames|stove"], ru: ["сжечь|сжигать|жечь|порвать|рвать|уничтожить|уничтожать", "бросить|бросать|кидать|кинуть огонь|печь"]}
        do: remove prize; elder is grateful; hero is light-hearted; hero is through
        say: {en: "The whole street breathes out. One widow goes on standing there, after the rest have gone to celebrate.", ru: "Вся улица переводит дух. Одна вдова так и стоит, когда остальные уходят праздновать."}
        recall: {en: "Nobody at {town} has ever done anything.", ru: "В {town:loc} никто никогда ни в чём не был замешан."}
      - line: {en: read it aloud, ru: прочесть вслух}
        grave: true
        stakes: {en: "ten coins, and {elder} won't forgive it.", ru: "десять монет, но {elder} этого не простит."}
        means: [telling]
        words: {en: ["aloud|publish", read out, tell|show everyone], ru: [вслух|огласить|оглашать|зачитать, читать|прочитать|показать всем]}
        do: remove prize; elder is insulted; elder is aggrieved; draw ten-coins; hero is through
        say: {en: "It takes an hour. The widow gets her field back, and gives you ten coins. Nobody else will speak to you, or to each other; {elder} was on page two.", ru: "Чтения на час. Вдове возвращают поле, и она даёт тебе десять монет. Больше никто не разговаривает ни с тобой, ни друг с другом. {elder} была на второй странице."}
        recall: {en: "{town} is a just place, and very quiet.", ru: "В {town:loc} теперь справедливо и очень тихо."}
    left: {do: hero is through}

tables:
  opening-heist:
    - {if: here is being, en: "A clerk has been in {home} for a month, being a good listener. Now it is all written down in a black list, locked in an iron coffer in the square, and waiting for the carrier. {elder} wonders aloud, near you, whether locks are really so difficult.", ru: "В {home:loc} месяц прожил писарь, который умел слушать. Теперь всё это записано в чёрный список, заперто в железный ларь на площади и ждёт возчика. {elder} вслух, рядом с тобой, размышляет, так ли уж трудны замки."}
    - {if: here is being, en: "The old priest of {home} had a bad memory, so he took notes at confession; and now he is dead, and his nephew means to auction them. The black list is in an iron coffer in the square. {elder} says that she asks only for the sake of others.", ru: "У старого попа в {home:loc} была плохая память, и на исповеди он записывал. Теперь он помер, а племянник пускает записи с торгов. Чёрный список лежит в железном ларе на площади. {elder} уверяет, что хлопочет исключительно о других."}
    - {if: here is heaven, en: "It is a black list of all that people here have nearly said. If it is ever read out by its owner, it will all be so. {elder} points, with her lips pressed shut, at an iron coffer.", ru: "Это чёрный список всего, что здесь чуть не сказали. Если владелец его огласит, всё сбудется. {elder}, сжав губы, показывает на железный ларь."}
    - {if: here is hell, en: "It is a black list of everyone here who has ever done a favour. {elder} sells you the sight of the iron coffer, at cost.", ru: "Это чёрный список всех, кто хоть раз оказал услугу даром. {elder} по себестоимости показывает тебе железный ларь."}
    - {if: here is limits, en: "It is a black list of who has had more than their share, and is to be stopped. {elder} spends a whole glance on the iron coffer.", ru: "Это чёрный список тех, кто прожил больше своей доли и подлежит прекращению. {elder} тратит на железный ларь целый взгляд."}
    - {if: here is madness, en: "It is a black list of people's habits. {elder} points out the iron coffer with a different finger from last time.", ru: "Это чёрный список чужих привычек. {elder} показывает на железный ларь — не тем пальцем, что в прошлый раз."}
    - {if: here is enchantment, en: "It is a black list of true names, and what each did to deserve it. {elder} tells you three times that it is in the iron coffer, and that you must on no account open it.", ru: "Это чёрный список подлинных имён и того, чем каждое заслужено. {elder} трижды повторяет, что он в железном ларе и что открывать ларь ни в коем случае нельзя."}
