# What a special check turns into when its walk stops short, by the Sign where it stopped. All ⚑.
# `hero.stray` is the hero's level in that Sign. The first entry that fits is used.
system: zodiac

tables:
  stray-aries:
    - if: hero.stray > 0 and target is fixture and target is not cracked|backdrop
      do: target is cracked; noise 2
      say: {en: "You lose patience and hit {target}, and something in {target:him} cracks.", ru: "Терпение лопается, ты бьёшь по {target:dat} — и слышишь треск."}
    - {if: hero.stray > 0, do: hero is prepared; hero is not scared; noise 2, say: {en: "You roar instead, and your blood is up for the next try.", ru: "Вместо этого ты ревёшь во всё горло, и кровь вскипает для новой попытки."}}
    - {do: hero is rattled; noise 2, say: {en: "You jump to a blunt conclusion, announce it, and are wrong.", ru: "Ты рубишь сплеча, во всеуслышание — и невпопад."}}
  stray-taurus:
    - {if: hero.stray > 0, do: hero is prepared; pass 5, say: {en: "You plod through it all again from the start, and see how it should go.", ru: "Ты упрямо перебираешь всё с начала и понимаешь, как надо."}}
    - {do: hero is tired; pass 10, say: {en: "You keep doggedly at the wrong thing until your back aches.", ru: "Ты упорно делаешь не то, пока не заноет спина."}}
  stray-gemini:
    - if: hero.stray > 0 and it is person and it is not hero|hostile|unaware|friendly
      do: it is friendly
      say: {en: "You fall to chatting instead, and {it} {it|warms|warm} to you.", ru: "Вместо дела ты заводишь разговор, и {it} {it|оттаивает|оттаивают}."}
    - {if: hero.stray > 0, do: heal hero, say: {en: "Your mind wanders to your own scrapes, and you see to them.", ru: "Мысли перескакивают на собственные ссадины, и ты берёшься за них."}}
    - {do: noise 2; hero is not hidden, say: {en: You find yourself explaining the whole plan aloud., ru: Ты вдруг принимаешься излагать весь замысел вслух.}}
  stray-cancer:
    - {if: hero.stray > 0, do: hero is hidden; search here, say: {en: "You shrink out of sight instead, all eyes and ears.", ru: "Вместо этого ты забиваешься в тень и обращаешься в слух."}}
    - {do: hero is scared for 20, say: {en: You are suddenly sure that something is watching., ru: "Тебе вдруг чудится, что за тобой следят."}}
  stray-leo:
    - if: hero.stray > 0 and it is person|animal and it is not hero|hostile|unaware|companion
      do: it is cowed
      say: {en: "You draw yourself up instead, and {it} {it|quails|quail}.", ru: "Вместо этого ты расправляешь плечи, и {it} {it|робеет|робеют}."}
    - {if: hero.stray > 0, do: hero is prepared; hero is not tired, say: {en: "You remember who you are, and stand taller for it.", ru: "Ты вспоминаешь, кто ты, и силы возвращаются."}}
    - {do: hero is not hidden; hero is caught; noise 2, say: {en: "You strike a pose instead, where anyone can see it.", ru: Вместо дела ты встаёшь в гордую позу у всех на виду.}}
  stray-virgo:
    - {if: hero.stray > 0 and target is not nothing, do: study target; hero is prepared, say: {en: "You stop to go over {target} point by point.", ru: "Ты останавливаешься и разбираешь {target:acc} по пунктам."}}
    - {if: hero.stray > 0, do: hero is prepared; hero is not scared, say: {en: You stop and put your thoughts in order., ru: Ты останавливаешься и приводишь мысли в порядок.}}
    - {do: pass 8; hero is rattled, say: {en: "One detail is out of place, and you can think of nothing else.", ru: "Одна мелочь не на месте, и ни о чём другом думать не выходит."}}
  stray-libra:
    - if: hero.stray > 0 and it is wary and it is not hostile
      do: it is not wary; it is calm
      say: {en: "You make peace instead, and {it} {it|relaxes|relax}.", ru: "Вместо этого ты идёшь на мировую, и {it} {it|успокаивается|успокаиваются}."}
    - {if: hero.stray > 0, do: make coins in hero, say: {en: "Your fingers go their own way, and come back with a coin.", ru: Пальцы действуют сами по себе и возвращаются с монетой.}}
    - {do: pass 8, say: {en: You weigh one way against the other until the moment has gone., ru: "Ты взвешиваешь так и этак, пока миг не упущен."}}
  stray-scorpio:
    - if: hero.stray > 0 and target is fixture|item and target is not weak|backdrop
      do: target is weak
      say: {en: "Your spite goes into {target}, and leaves a flaw there.", ru: "Вся твоя злость уходит в {target:acc} и оставляет там изъян."}
    - {if: hero.stray > 0, do: hero is not poisoned; hero is not drunk; hero is not tired, say: {en: "Cold fury goes through you, and burns you clean.", ru: Холодная злость прожигает тебя и вычищает всю хворь.}}
    - {do: hurt hero, say: {en: "You force it, and the only thing that gives is you.", ru: "Ты идёшь напролом, и ломается только что-то в тебе."}}
  stray-sagittarius:
    - {if: hero.stray > 0, do: search here; hero is prepared, say: {en: "Your eye strays off, and takes in the lie of the land.", ru: Взгляд убегает вдаль и схватывает всю округу.}}
    - if: gear is item and gear is not money|weapon|wearable
      do: move gear to here
      say: {en: "You fling out an arm, and {gear} {gear|goes|go} flying.", ru: "Ты широко взмахиваешь рукой, и {gear} {gear|летит|летят} на землю."}
    - {do: hero is rattled, say: {en: "Your thoughts are off over the hills, and you with them.", ru: Мысли уносятся за тридевять земель.}}
  stray-capricorn:
    - if: hero.stray > 0 and gear is sharp and gear is not honed
      do: gear is honed
      say: {en: "You see to your tools instead, and put an edge on {gear}.", ru: "Вместо этого ты берёшься за инструмент и правишь {gear:acc}."}
    - {if: hero.stray > 0, do: hero is prepared, say: {en: You work the thing out in figures instead., ru: Вместо этого ты всё просчитываешь.}}
    - {do: hero is tired, say: {en: "You do it strictly by the book, and it is the wrong book.", ru: "Ты делаешь всё строго по правилам, только правила не те."}}
  stray-aquarius:
    - {if: hero.stray > 0, do: hero is prepared; make wire in hero, say: {en: "You invent something else entirely, out of a bit of wire.", ru: Ты изобретаешь нечто совсем другое из куска проволоки.}}
    - {do: hero is prone for 2; noise 1, say: {en: "You try a way that nobody has tried before, and learn why.", ru: "Ты пробуешь так, как никто не пробовал, и узнаёшь почему."}}
  stray-pisces:
    - {if: hero.stray > 0, do: hero is blessed for 100, say: {en: "You drift into something like prayer, and feel heard.", ru: "Ты забываешься в чём-то вроде молитвы, и тебя будто слышат."}}
    - {do: pass 10; hero is not hidden, say: {en: You fall into a daydream., ru: Ты проваливаешься в грёзы.}}
