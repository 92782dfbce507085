# What the teacher, the Power-holders and the elder can be asked about.

topics:
  about-enemy:
    name: {en: enemy, ru: {name: враг, animate: true}}
    words: {en: [villain, foe, plan, danger, doom], ru: [злодей, противник, замысел, опасность]}
    about: [lord-of-heaven, lord-of-hell, lord-of-limits, lord-of-madness, lord-of-enchantment]
    knower: &wise [teacher, sweep, goose-girl, lord-of-heaven, lord-of-hell, lord-of-limits, lord-of-madness, lord-of-enchantment]
    say:
      - if: lord-of-heaven is in here and villain is lord-of-heaven
        en: "“I mean to say that all is well,” says {lord-of-heaven}. “Then it will be, and I can stop looking.”"
        ru: "«Я скажу, что всё хорошо, — говорит {lord-of-heaven}. — Так и станет, и можно будет не смотреть»."
      - if: lord-of-heaven is in here
        en: "“I have seen what {villain} is doing, and how it comes out,” says {lord-of-heaven}. “Both ways. In one of them you have four seals.”"
        ru: "«Я видел, что делает {villain} и чем это кончится, — говорит {lord-of-heaven}. — Оба конца. В одном у тебя четыре печати»."
      - if: lord-of-hell is in here and villain is lord-of-hell
        en: "“I am owed for six thousand years of sunlight,” says {lord-of-hell}. “I am only sending the bill.”"
        ru: "«За солнце не плачено шесть тысяч лет, — говорит {lord-of-hell}. — Я всего лишь выставляю счёт»."
      - if: lord-of-hell is in here
        en: "“{villain} is taking a whole world without paying,” says {lord-of-hell}. “I can't proceed against a colleague. A private person could.”"
        ru: "«{villain} берёт целый мир, не заплатив, — говорит {lord-of-hell}. — Взыскивать с коллеги я не вправе. А вот частное лицо может»."
      - if: lord-of-limits is in here and villain is lord-of-limits
        en: "“I am turning you down a little,” says {lord-of-limits}. “You'll last so much longer.”"
        ru: "«Я вас немного прикручу, — говорит {lord-of-limits}. — Зато как надолго хватит»."
      - if: lord-of-limits is in here
        en: "“{villain} has forgotten that we end too,” says {lord-of-limits}. “I have the date. You might bring it forward.”"
        ru: "«{villain} не помнит, что и мы кончаемся, — говорит {lord-of-limits}. — Срок у меня записан. Ты можешь его приблизить»."
      - if: lord-of-madness is in here and villain is lord-of-madness
        en: "“Me? I'm getting rid of ‘again’,” says {lord-of-madness}. “Ask me a second time and you'll see why.”"
        ru: "«Я-то? Я отменяю „опять“, — говорит {lord-of-madness}. — Спроси второй раз — поймёшь почему»."
      - if: lord-of-madness is in here
        en: "“{villain}? The same idea, every day, for ever,” says {lord-of-madness}, and shudders. “Do go and be a surprise.”"
        ru: "«{villain}? Одна и та же мысль, каждый день, вечно, — {lord-of-madness} содрогается. — Сходи, побудь неожиданностью»."
      - if: lord-of-enchantment is in here and villain is lord-of-enchantment
        en: "“I am giving your world a plot,” says {lord-of-enchantment}. “And an ending, naturally.”"
        ru: "«Я даю вашему миру сюжет, — говорит {lord-of-enchantment}. — Ну и конец, разумеется»."
      - if: lord-of-enchantment is in here
        en: "“{villain} makes a fine villain: so sure of being right,” says {lord-of-enchantment}. “That sort can be talked round, bound or stabbed. I like all three.”"
        ru: "«{villain} — отличный злодей, так верит в свою правоту, — говорит {lord-of-enchantment}. — Таких уговаривают, сковывают или закалывают. Мне нравятся все три конца»."
      - en: "“Five of them hold the Power, and your trouble is {villain},” says {mentor}. “That's a law with a face on. Plain steel won't trouble it. Get the seals of the other four, and don't dawdle: the work goes on while you sleep.”"
        ru: "«Обладающих Силой пятеро, а твоя беда — {villain}, — говорит {mentor}. — Это закон, только с лицом. Простое железо ему нипочём. Добудь печати остальных четверых, да не мешкай: ты спишь, а дело у него идёт»."
  about-seals:
    name: {en: seals, ru: печати}
    words: {en: [seal, blade], ru: [печать, клинок]}
    knower: *wise
    say:
      - if: villain is in here
        en: "“Four of my equals lent you those,” says {villain}. “Mine is not to be had.”"
        ru: "«Четверо равных мне одолжили тебе свои, — говорит {villain}. — Моей ты не получишь»."
      - if: lord-of-heaven is in here
        en: "“My seal says ‘This was seen’,” says {lord-of-heaven}. “Nothing that bears it can be denied, even by one of us.”"
        ru: "«На моей печати стоит „Засвидетельствовано“, — говорит {lord-of-heaven}. — От такого не отопрётся даже один из нас»."
      - if: lord-of-hell is in here
        en: "“My seal makes a debt fall due,” says {lord-of-hell}. “Anybody's. You will see why I don't leave it lying about.”"
        ru: "«Моя печать означает, что срок платежа настал, — говорит {lord-of-hell}. — Для кого угодно. Понятно, почему я ею не разбрасываюсь»."
      - if: lord-of-limits is in here
        en: "“My seal means ‘Thus far’,” says {lord-of-limits}. “Put it in a blade, and whatever it touches has an edge to fall off.”"
        ru: "«Моя печать значит „Досюда“, — говорит {lord-of-limits}. — Вкуй её в клинок, и у всего, чего он коснётся, найдётся край»."
      - if: lord-of-madness is in here
        en: "“My seal never leaves the same mark twice,” says {lord-of-madness}. “Nobody can be ready for it. I'm not.”"
        ru: "«Моя печать не даёт двух одинаковых оттисков, — говорит {lord-of-madness}. — К ней нельзя быть готовым. Я вот не готов»."
      - if: lord-of-enchantment is in here
        en: "“My seal is ‘And so it was’,” says {lord-of-enchantment}. “With that, the youngest child beats the giant. Without it, the giant is simply bigger.”"
        ru: "«Моя печать — это „Так оно и вышло“, — говорит {lord-of-enchantment}. — С ней младший сын одолевает великана. Без неё великан просто больше»."
      - en: "“Each Power-holder has one, and none will just hand it over,” says {mentor}. “Ask in the nearest town where they're to be found. When you've four, bring them back to Being and find a smith.”"
        ru: "«У каждого Обладающего Силой по одной, и даром никто не отдаст, — говорит {mentor}. — Где их искать, спрашивай в ближайшем селении. Соберёшь четыре — неси в Сущее, к кузнецу»."
  about-wandering:
    name: {en: the Wandering, ru: Странствие}
    words: {en: [wandering, wander, crossing, cross, rite, ritual, lesson], ru: [странствовать, переход, перейти, обряд, ритуал, урок]}
    knower: [teacher, sweep, goose-girl]
    say:
      - if: hero is sorcerer
        en: "“Say where you're crossing to, then do plain things as that realm would do them,” says {mentor}. “Botch it, and only half of you arrives. Stay too long, and it soaks in.”"
        ru: "«Назови, куда переходишь, и делай простые дела так, как их делают там, — говорит {mentor}. — Напортачишь — дойдёт только половина тебя. Засидишься — впитается»."
      - en: "“It's going to another world without moving your feet,” says {mentor}. “That much is free. For how, you'll have to persuade me.”"
        ru: "«Это когда уходишь в другой мир, не сходя с места, — говорит {mentor}. — Столько скажу даром. А как — это уж уговори»."
  about-realms:
    name: {en: realms, ru: миры}
    words:
      en: [realm, world, worlds, being, heaven, hell, limits, madness, enchantment]
      ru: [мир, сущее, небеса, преисподняя, ад, пределы, безумие, чары]
    knower: [teacher, sweep, goose-girl]
    say:
      - en: "“Six, all in the one spot,” says {mentor}. “In Being a thing is what it is. In Heaven, mind what you say; in Hell, what you owe; in the Limits, what you spend. In Madness do nothing twice, and in Enchantment do it three times.”"
        ru: "«Их шесть, и все на одном месте, — говорит {mentor}. — В Сущем вещь есть вещь. На Небесах следи за словами, в Преисподней за долгами, в Пределах за тратами. В Безумии ничего не делай дважды, а в Чарах делай трижды»."
  about-reward:
    name: {en: reward, ru: награда}
    words: {en: [pay, payment, fee, money, coin, wage], ru: [плата, оплата, заплатить, платить, деньги, монета, вознаграждение]}
    say:
      - if: hero is roaming
        en: "“You've had it,” says {elder}, “and I wish it had been more.”"
        ru: "«Мы ведь рассчитались, — говорит {elder}. — Жаль, что не вышло больше»."
      - en: "“Bring back {prize}, and there's six coins for you, and food for the road,” says {elder}. “You have my word.”"
        ru: "«Верни {prize:acc} — будет тебе шесть монет и еда на дорогу, — говорит {elder}. — Даю слово»."
