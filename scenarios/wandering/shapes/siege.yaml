# One night to get ready, and then a mass battle; or a way to have none.

kinds:
  siege-ditch: {kind: ditch, name: {en: ditch, ru: ров}, is: [storied], text: {en: "Waist deep, and dug against geese. A line of people could hold it, if they stayed a line.", ru: "Глубиной по пояс, копали от гусей. Строй его удержит, если останется строем."}}
  siege-hay: {kind: haystack, name: {en: haystack, ru: стог}, is: [storied], text: [{if: hero is not through, en: "It would hide twenty in ambush. At present it hides one, whose boot is shaking.", ru: "За ним уместится засада в двадцать человек. Пока в нём прячется один, и у него дрожит сапог."}]}

threads:
  siege:
    stages:
      - {do: hero is had-siege, goal: {en: "get to {town} before the enemy does.", ru: "успеть в {town:acc} раньше врага."}, at: town, until: here is town}
      - cast: {elder: new goodman}
        do: make siege-ditch in here; make siege-hay in here; draw opening-siege; start siege-eve
        goal: {en: "see {town} through the attack.", ru: "отстоять {town:acc}."}
        hint:
          if: here wages anything
          en: "Say what your side does: “we hold the line at the ditch”, “we lay an ambush behind the haystack”. Add your own part, if you dare: while I attack."
          ru: "Скажи, что делают твои: «мы держим строй у рва», «устраиваем засаду за стогом». Хватит духу — добавь и свою долю: а я атакую."
        at: town
        until: hero is through or behind-stakes is won|lost or in-the-open is won|lost
      - do: if hero is not through then draw siege-over; hero is through

dilemmas:
  siege-eve:
    say: {en: "There is time for one thing. You could pull down the poor end of the street for a stockade; or drill everyone who can lift a fork, down to the twelve-year-olds. Or there is what the enemy asks for: one runaway, who is hiding in the haystack.", ru: "Успеть можно что-то одно. Разобрать бедный конец улицы на частокол. Или поставить в строй всех, кто поднимет вилы, с двенадцати лет. Или отдать то, чего требует враг: одного беглеца, который прячется в стогу."}
    options:
      - line: {en: build the stockade, ru: строить частокол}
        stakes: {en: "you will face the attack from behind stakes.", ru: "нападение встретишь за частоколом."}
        words: {en: ["stockade|palisade|fortify|barricade|fortifications", "build|raise|dig wall|fence|ditch|defences"], ru: ["частокол|укрепить|укреплять|укрепления", "строить|ставить|копать стена|забор|ров"]}
        do: start behind-stakes
        say: {en: "Nine families watch their houses become a fence. Then somebody on it shouts.", ru: "Девять семей смотрят, как их дома становятся забором. Потом с забора кричат."}
        recall: {en: "Nine families at {town} wintered in a barn.", ru: "Девять семей в {town:loc} зимовали в сарае."}
      - line: {en: drill everyone, ru: обучить всех}
        stakes: {en: "you will face the attack in the open.", ru: "нападение встретишь в чистом поле."}
        words: {en: [drill|train|arm|militia], ru: [обучать|обучить|вооружить|вооружать|учить|муштровать, "поставить строй"]}
        do: start in-the-open
        say: {en: "By the end they mostly turn the same way. The smallest has brought his own stool, to see over the shield.", ru: "Под конец почти все поворачиваются в одну сторону. Самый маленький принёс скамеечку, чтобы видеть из-за щита."}
        recall: {en: "There is a short grave at {town}, with a stool on it.", ru: "В {town:loc} есть короткая могила, а на ней скамеечка."}
      - line: {en: give up the runaway, ru: выдать беглеца}
        grave: true
        stakes: {en: "there is no battle, but your word will be worth less.", ru: "боя не будет, но твоё слово подешевеет."}
        words: {en: ["hand|give|turn runaway|boy|him over|up", surrender runaway], ru: ["выдавать|отдать|отдавать беглеца"]}
        do: hero is through; hero is forsworn; hero is gave-up-a-guest; if hero is not setting-out then hero is botched
        say: {en: "He comes out by himself when he hears you decide, with hay in his hair. The enemy keeps its word. Not a roof is touched, and nobody can eat.", ru: "Услышав твоё решение, он вылезает сам, с сеном в волосах. Враг держит слово. Ни одна крыша не тронута, и никому кусок не лезет в горло."}
        recall: {en: "At {town} they don't stack hay in that corner.", ru: "В {town:loc} на том месте больше не ставят стог."}

battles:
  behind-stakes:
    name: {en: The fight at the stockade, ru: Бой у частокола}
    ours: {units: [{name: {en: defenders, ru: защитники}, count: 50}], ground: fair, is: [fortified]}
    theirs: {units: [{name: {en: attackers, ru: нападающие}, count: 65}]}
  in-the-open:
    name: {en: The fight at the ditch, ru: Бой у рва}
    ours: {units: [{name: {en: defenders, ru: защитники}, count: 70}], is: [cornered]}
    theirs: {units: [{name: {en: attackers, ru: нападающие}, count: 65}]}

tables:
  siege-over:
    - if: behind-stakes is won or in-the-open is won
      en: "They go as they came, only fewer. The runaway climbs out of the haystack, and starts carrying water to the wounded."
      ru: "Уходят они так же, как пришли, только числом поменьше. Беглец вылезает из стога и принимается носить воду раненым."
      recall: {en: "At {town} they keep the day, and each year there were more of the enemy.", ru: "В {town:loc} празднуют этот день, и врагов с каждым годом было всё больше."}
    - if: behind-stakes is lost or in-the-open is lost
      do: hero is botched; if gear is money then remove gear
      en: "They take the runaway, and the seed corn, and your purse, and burn the haystack for having been in the way."
      ru: "Они забирают беглеца, семенное зерно и твой кошелёк, а стог сжигают за то, что мешал."
      recall: {en: "{town} was built again, a little to the left.", ru: "{town:acc} отстроили заново, чуть левее."}
  opening-siege:
    - {if: here is being, en: "A company that was never told that its war is over has come down out of the hills, and is camped in sight of {home}. {elder} has counted sixty-five fires. You are the only one here who has ever been shouted at by a sergeant, so you are in command.", ru: "С холмов спустился отряд, которому забыли сказать, что война кончилась, и встал в виду {home:gen}. {elder} насчитал шестьдесят пять костров. Из всех здешних только на тебя когда-то орал десятник, так что командовать тебе."}
    - {if: here is being, en: "The scarecrows of five parishes have pulled up their stakes, and are standing in ranks outside {home}, a little nearer whenever nobody looks. {elder} hands you the parish drum, and steps back quickly.", ru: "Пугала пяти приходов выдернули свои колья и стоят строем под {home:ins} — чуть ближе всякий раз, как отвернёшься. {elder} вручает тебе приходский барабан и быстро отходит."}
    - {if: here is heaven, en: "The enemy have stopped their ears with wax, so nothing that is said about them is so. {elder} has never seen a quarrel settled by hand, and asks how it is done.", ru: "Враги залепили уши воском, и что про них ни скажи — не сбывается. {elder} никогда не видел, чтобы спор решали руками, и спрашивает, как это делается."}
    - {if: here is hell, en: "The enemy have been paid in advance, and the town can't outbid them. {elder} has costed the defence, and is willing to be talked out of the result.", ru: "Врагу заплачено вперёд, и перебить цену городу не по карману. {elder} подсчитал, во что встанет оборона, и готов дать себя разубедить."}
    - {if: here is limits, en: "The enemy are spending arrows as if there were more. {elder} shows you the town's courage, in a jar: there is enough for about one morning.", ru: "Враг тратит стрелы так, будто будут ещё. {elder} показывает тебе городской запас храбрости в горшочке: хватит примерно на утро."}
    - {if: here is madness, en: "The enemy are marching in step, and the sight has already killed two people. {elder} salutes you with a leek.", ru: "Враги идут в ногу, и двое уже умерли от одного этого зрелища. {elder} отдаёт тебе честь пореем."}
    - {if: here is enchantment, en: "The enemy are numberless, as usual: {elder} makes it sixty-five. The stranger who turns up on the eve is always put in command.", ru: "Вражья сила, как водится, несметная: {elder} насчитал шестьдесят пять. А воеводой всегда ставят того, кто пришёл накануне."}
