# What a day's walk in Being brings, and what a miss or a lull does.

traits:
  being-footsore: {name: {en: footsore, ru: со стёртыми ногами}, lasts: 14400}
  being-road-news: {name: {en: full of news, ru: с ворохом новостей}, lasts: 43200}
  being-smoky: {name: {en: smelling of smoke, ru: "{it|пропах|пропахла|пропахло|пропахли} дымом"}, lasts: 28800}
  being-sharp-eyed: {name: {en: watchful, ru: настороже}, lasts: 14400}

factors:
  - when: hero is being-footsore and act is athletics|climbing
    kind: state
    weight: -1
    because: {en: "a blistered heel", ru: "стёртая пятка"}
  - when: hero is being-road-news and act is coaxing|haggling and here is being
    kind: state
    weight: 1
    because: {en: "you bring news", ru: "у тебя есть новости"}
  - when: hero is being-smoky and act is sneaking|wilds
    kind: state
    weight: 1
    because: {en: "smoke hides your scent", ru: "дым отбивает твой запах"}
  - when: hero is being-sharp-eyed and act is noticing
    kind: state
    weight: 1
    because: {en: "you are on the lookout", ru: "ты глядишь в оба"}

tables:
  event:
    - if: here is being and via is farmland
      en: "Reapers wave you over to their cloth, and won't hear of your leaving before the dumplings."
      ru: "Жнецы зазывают тебя к своей скатерти и не отпускают до самых вареников."
      do: hero is nourished; hero is fed for 14400
    - if: here is being and via is farmland
      en: "An apple tree leans over a wall. By custom, that half is yours."
      ru: "Яблоня свесилась через ограду. По обычаю эта половина твоя."
      do: make apple in hero
    - if: here is being and via is farmland
      en: "Geese hold the lane. You go round, by a mile of stubble."
      ru: "Проулок держат гуси. Ты обходишь их — верста по стерне."
      do: hero is being-footsore
    - if: here is being and via is grassland
      en: "A drove of oxen takes an hour to pass, and the drovers shout you the news of three counties."
      ru: "Гурт волов идёт мимо целый час, и погонщики успевают прокричать тебе новости трёх уездов."
      do: hero is being-road-news
    - if: here is being and via is grassland
      en: "A bustard goes up from under your boot, and leaves you an egg."
      ru: "Из-под сапога взлетает дрофа и оставляет тебе яйцо."
      do: make egg in hero
    - if: here is being and via is grassland
      en: "You race the shadow of a cloud, and it lets you win for a while."
      ru: "Ты идёшь наперегонки с тенью облака, и какое-то время она поддаётся."
    - if: here is being and via is hilly
      en: "From a hilltop you see your whole road laid out, and it looks possible."
      ru: "С холма видна вся твоя дорога, и выглядит она посильной."
      do: hero is blessed for 14400
    - if: here is being and via is hilly
      en: "A cheese comes bowling down the slope, far ahead of any owner."
      ru: "По склону катится сыр, далеко опередив хозяина."
      do: make cheese in hero
    - if: here is being and via is forested
      en: "You share a charcoal burner's silence for an hour, and come away smoked through."
      ru: "Ты час молчишь вместе с углежогом и уносишь на себе весь его дым."
      do: hero is being-smoky
    - if: here is being and via is forested
      en: "Lightning has opened a bee tree, and the bees have moved out."
      ru: "Молния расколола дупло, пчёлы съехали, а мёд остался."
      do: make honey in hero
    - if: here is being and via is forested
      en: "Bootprints join yours, keep them company, and turn off behind a bush. You start looking at bushes."
      ru: "К твоим следам пристраиваются чужие, а потом сворачивают за куст. Ты начинаешь приглядываться к кустам."
      do: hero is being-sharp-eyed
    - if: here is being and via is mountainous
      en: "A short cut saves you a hundred paces along, and costs a thousand up."
      ru: "Срезав сто шагов вдоль, ты получаешь тысячу вверх."
      do: hero is tired for 7200
    - if: here is being and via is mountainous
      en: "A goat watches you from a place where there is no place."
      ru: "За тобой наблюдает коза — с уступа, которого нет."
    - if: here is being and via is swampy
      en: "The bog takes your boot, and gives it back full."
      ru: "Болото забирает сапог и возвращает полным."
      do: hero is being-footsore
    - if: here is being and via is swampy
      en: "A heron drops a fish at your feet, and is too proud to come back for it."
      ru: "Цапля роняет рыбу тебе под ноги и из гордости за ней не возвращается."
      do: make fish in hero
    - if: here is being and gear is rations
      en: "A crow engages your attention while her partner goes through your food."
      ru: "Пока одна ворона занимает тебя беседой, другая роется в припасах."
      do: spend gear
    - if: here is being and gear is rations
      en: "A ford is deeper than it was described. Some of your food dissolves."
      ru: "Брод оказывается глубже, чем рассказывали. Часть припасов размокает."
      do: spend gear
    - if: here is being and gear is blade
      en: "A knife-grinder does your edge for nothing, because it hurts him to look at it."
      ru: "Точильщик правит твой клинок даром: ему больно на него смотреть."
      do: gear is honed for 43200
    - if: here is being
      en: "A funeral goes by at a trot, to be back for the hay. You are handed a pie."
      ru: "Мимо рысцой проходят похороны: надо успеть к сену. Тебе суют поминальный пирог."
      do: make pie in hero
    - if: here is being
      en: "A royal courier asks you the way, and pays in state secrets."
      ru: "Королевский гонец спрашивает дорогу и расплачивается государственными тайнами."
      do: hero is being-road-news
    - if: here is being
      en: "Yarrow grows thick on an old battlefield, where it was needed. You pick some."
      ru: "На старом поле боя густо растёт тысячелистник — как раз где был нужен. Ты рвёшь пучок."
      do: make herbs in hero
    - if: here is being
      en: "A man by the wayside is bowing to people who aren't there. His wife brings him his lunch."
      ru: "У обочины человек раскланивается с теми, кого нет. Жена приносит ему обед."
    - if: here is being
      en: "The gallows at the crossroads has been planted with runner beans."
      ru: "По виселице на перекрёстке пустили фасоль."
    - if: here is being
      en: "Two villages are fighting over a bridge. They stop to let you across."
      ru: "Две деревни дерутся за мост. Чтобы пропустить тебя, делают перерыв."
    - if: here is being
      en: "A spring has a cup on a chain, and the water makes your teeth ring."
      ru: "У родника кружка на цепочке, а от воды звенят зубы."
      do: hero is not tired; hero is fed for 7200
    - if: here is being
      en: "A milestone gives the distance to a town that burned down. Someone has corrected it to nought."
      ru: "Верстовой столб показывает, сколько осталось до сгоревшего города. Кто-то исправил на «нисколько»."
  stir:
    - if: here is being and here is settled
      en: "A piglet comes down the street with a household after it, and takes cover behind you."
      ru: "По улице несётся поросёнок, за ним всё семейство. Он прячется за тебя."
      cast: {target: new pig}
    - if: here is being and here is settled
      en: "A window opens. “You, standing about! Eat something.” It is a pie."
      ru: "Открывается окно: «Эй, чего стоишь? На, поешь». Это пирог."
      do: make pie in hero
    - if: here is being and here is settled
      en: "{target}, a pedlar, puts down his pack beside you and begins to unbuckle it meaningly."
      ru: "Коробейник {target} ставит рядом с тобой короб и со значением расстёгивает ремни."
      cast: {target: new being-pedlar}
      once: true
    - if: here is being and here is settled
      en: "Two old women discuss you, and then everybody else. You learn a good deal."
      ru: "Две старухи обсуждают тебя, а потом всех остальных. Ты узнаёшь много нового."
      do: hero is being-road-news
    - if: here is being and here is chamber
      en: "Grit sifts from the roof, in time with somebody's steps."
      ru: "С потолка сыплется песок — в такт чьим-то шагам."
      do: hero is being-sharp-eyed
    - if: here is being and here is chamber
      en: "A stone drops out of the wall. There was a candle behind it."
      ru: "Из стены выпадает камень. За ним была спрятана свеча."
      cast: {target: new candle}
    - if: here is being and here is chamber
      en: "A rat comes out, and sits down to see what you will do."
      ru: "Выходит крыса и садится посмотреть, что ты будешь делать."
      cast: {target: new rat}
      theme: vermin
    - if: here is being and here is wild
      en: "A goat arrives, trailing a rope and the peg that it was tied to."
      ru: "Приходит коза, волоча за собой верёвку вместе с колышком."
      cast: {target: new goat, tool: new rope}
    - if: here is being and here is wild
      en: "A crow lands, and inspects you for anything shiny."
      ru: "Садится ворона и осматривает тебя на предмет блестящего."
      cast: {target: new crow}
    - if: here is being and here is outdoors
      en: "The wind gets up, and starts trying the loose things."
      ru: "Поднимается ветер и пробует всё, что плохо лежит."
      do: here is windy for 600
  failure:
    - if: here is being and tool is item and hero has tool and tool is not relic|seal|enchanted|money
      en: "{tool} {tool|jumps|jump} out of your hand."
      ru: "{tool} {tool|выскакивает|выскакивают} у тебя из рук."
      do: move tool to here
    - if: here is being and act is might|climbing|athletics
      en: "Something in your back files a complaint."
      ru: "В пояснице что-то возражает."
      do: hero is tired for 100
    - if: here is being and act is climbing|athletics
      en: "You come down on the side of your foot."
      ru: "Нога подворачивается."
      do: hero is being-footsore for 600
    - if: here is being and act is might|locks|making
      en: "The clang goes off to tell everybody."
      ru: "Грохот отправляется всех оповестить."
      do: noise 3
    - if: here is being and act is locks|making
      en: "You skin a knuckle, and it is all that you can think about."
      ru: "Ты ссаживаешь палец и думать можешь только о нём."
      do: hero is rattled
    - if: here is being and act is sneaking|thieving
      en: "Your stomach picks this moment to speak."
      ru: "Именно сейчас у тебя урчит в животе."
      do: noise 2
    - if: here is being and act is social and target is person
      en: "You hear how it sounded, and your ears burn."
      ru: "Ты слышишь, как это прозвучало, и у тебя горят уши."
      do: hero is rattled
    - if: here is being and act is social and target is person and target is not willing|elder|holder
      en: "{target} {target|starts|start} watching your hands."
      ru: "{target} {target|начинает|начинают} следить за твоими руками."
      do: target is wary
    - if: here is being and act is noticing|wilds|lore
      en: "It takes a long while to be sure that you have got nowhere."
      ru: "Немало времени уходит на то, чтобы убедиться: всё зря."
      do: pass 20
    - if: here is being and act is spells
      en: "The world stays as it is, so firmly that your teeth ache."
      ru: "Мир остаётся как есть, да так твёрдо, что ноют зубы."
      do: hero is tired for 60
    - if: here is being and act is craft and gear is rations
      en: "You have been kneeling on your dinner."
      ru: "Оказывается, под коленом был твой обед."
      do: spend gear
    - if: here is being and act is craft
      en: "At least you see now how it should have gone."
      ru: "Зато теперь понятно, как надо было."
      do: hero is prepared
  into-being:
    - en: "Your feet hurt, a fly is walking on your hand, and none of it means anything. You are home."
      ru: "Ноги гудят, по руке ползёт муха, и всё это ничего не значит. Ты дома."
    - en: "Things drop back into their own weight, one after another. Somewhere a cow coughs."
      ru: "Вещи одна за другой оседают в собственный вес. Где-то кашляет корова."
    - en: "You blink, and the stone in front of you is a stone. You could kiss it."
      ru: "Ты моргаешь, и камень перед тобой — просто камень. Хоть целуй."
    - en: "It smells of dung and woodsmoke, and goes on smelling of them."
      ru: "Пахнет навозом и дымом — и ничем другим пахнуть не собирается."
    - en: "The horizon comes down like a lid that fits."
      ru: "Горизонт опускается на место, как подогнанная крышка."
  crossing-progress:
    - if: into-being is active
      en: "Your shadow comes to heel."
      ru: "Тень возвращается к ноге."
    - if: into-being is active
      en: "A long way off, somebody is splitting wood."
      ru: "Где-то далеко колют дрова."
    - if: into-being is active
      en: "There is a stone in your boot, and it is only that."
      ru: "В сапоге обнаруживается камешек, самый обыкновенный."
    - if: into-being is active
      en: "The colours fade to the ones that you have words for."
      ru: "Цвета линяют до тех, у которых есть названия."
    - if: into-being is active
      en: "You remember what day of the week it is."
      ru: "Ты вспоминаешь, какой сегодня день недели."
    - if: into-being is active
      en: "A plantain leaf shows through the ground."
      ru: "Сквозь землю проступает лист подорожника."
    - if: into-being is active
      en: "Your pack is getting heavier, honestly."
      ru: "Котомка честно тяжелеет."
    - if: into-being is active
      en: "You catch a whiff of cabbage."
      ru: "Откуда-то тянет капустой."
    - if: into-being is active
      en: "A gnat finds you, from the other side."
      ru: "С той стороны тебя находит комар."
  crossing-setback:
    - if: into-being is active
      en: "You try to picture a bucket, and it has too many meanings."
      ru: "Ты пробуешь представить ведро, но у него слишком много смыслов."
    - if: into-being is active
      en: "For a moment, home sounds like something that you made up."
      ru: "На миг дом кажется твоей выдумкой."
    - if: into-being is active
      en: "The smell of bread turns into the idea of it."
      ru: "Запах хлеба превращается в понятие о хлебе."
    - if: into-being is active
      en: "This place has hold of your sleeve."
      ru: "Здешний мир держит тебя за рукав."
    - if: into-being is active
      en: "You count your fingers, and get an interesting answer."
      ru: "Ты пересчитываешь пальцы и получаешь любопытный ответ."
    - if: into-being is active
      en: "The dog that you could nearly hear stops barking."
      ru: "Собака, которую уже почти было слышно, умолкает."
