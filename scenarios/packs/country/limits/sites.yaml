# The Limits: stores, lights and records that have nearly run out.

names:
  limits-granaries:
    - {en: the Last Granary, ru: Последняя житница}
    - {en: the Swept Barn, ru: Выметенный амбар}
    - {en: the Lean Storehouse, ru: Тощий лабаз}
    - {en: the Winter Larder, ru: Зимняя кладовая}
    - {en: the Idle Mill, ru: Праздная мельница}
    - {en: the Widow's Cellar, ru: Вдовий погреб}
    - {en: the Seventh Barn, ru: Седьмой амбар}
  limits-lights:
    - {en: the Dry Lighthouse, ru: Сухой маяк}
    - {en: the Dim Tower, ru: Тусклая башня}
    - {en: the Late Beacon, ru: Поздний маяк}
    - {en: the Cold Watchtower, ru: Остывшая каланча}
    - {en: the Outermost Tower, ru: Крайняя башня}
    - {en: the Sooty Lighthouse, ru: Закопчённый маяк}
    - {en: the Mute Belfry, ru: Немая звонница}
  limits-archives:
    - {en: the Faded Archive, ru: Выцветший архив}
    - {en: the House of Last Words, ru: Дом последних слов}
    - {en: the Blank Library, ru: Белая библиотека}
    - {en: the Quiet School, ru: Тихая школа}
    - {en: the Hall of Remainders, ru: Палата остатков}
    - {en: the Closed Chancery, ru: Закрытая канцелярия}
    - {en: the House of Lost Names, ru: Дом забытых имён}

kinds:
  limits-site:
    kind: place
    name: {en: empty house, ru: опустевший дом}
    rooms: [limits-pantry, limits-clockroom, limits-gallery, limits-cistern, limits-chandlery, limits-dormitory, limits-scriptorium, limits-undercroft]
    doors: [limits-door]
    bars: [limits-stair, limits-dune, limits-pool, monster]
  limits-granary: {kind: limits-site, name: {en: granary, ru: житница}, called: limits-granaries, heart: [limits-seedroom]}
  limits-lighthouse: {kind: limits-site, name: {en: lighthouse, ru: маяк}, called: limits-lights, heart: [limits-lamproom]}
  limits-archive: {kind: limits-site, name: {en: archive, ru: архив}, called: limits-archives, heart: [limits-lastroom]}

  limits-pantry: {kind: place, name: {en: bare pantry, ru: пустая кладовка}, holds: [limits-rusk|honey|salt]}
  limits-clockroom: {kind: place, name: {en: hall of clocks, ru: часовой зал}, holds: [wire|oil|nothing]}
  limits-gallery: {kind: place, name: {en: faded gallery, ru: выцветшая галерея}}
  limits-cistern: {kind: place, name: {en: dry cistern, ru: сухая цистерна}, holds: [rope|bucket]}
  limits-chandlery: {kind: place, name: {en: candle workshop, ru: свечная мастерская}, holds: [candle, lantern|nothing]}
  limits-dormitory: {kind: place, name: {en: dormitory, ru: общая спальня}, holds: [blanket|bandage]}
  limits-scriptorium: {kind: place, name: {en: copying room, ru: комната писцов}, holds: [limits-ledger|needle]}
  limits-undercroft: {kind: place, name: {en: undercroft, ru: подвал}, is: [dark], holds: [monster|crowbar|salve|nothing]}
  limits-seedroom: {kind: place, name: {en: seed vault, ru: семенное хранилище}}
  limits-lamproom: {kind: place, name: {en: lamp chamber, ru: фонарная комната}}
  limits-lastroom: {kind: place, name: {en: last room, ru: последняя комната}}

  limits-door:
    kind: door
    name: {en: weary door, ru: усталая дверь}
    text:
      - {if: it is locked, en: "It has been shut for a very long time, and has not much shutness left. You could outwait it.", ru: "Она заперта очень давно и держится из последних сил. Если подождать, она сдастся первой."}
      - {if: it is not locked, en: It hangs slack on its hinges., ru: Она с облегчением обвисла на петлях.}
  limits-stair: {kind: wall, name: {en: worn staircase, ru: стёртая лестница}, words: {en: [stairs, steps], ru: [ступени]}}
  limits-dune: {kind: wall, name: {en: heap of dust, ru: гора пыли}, words: {en: [dust], ru: [пыль]}, material: earth}
  limits-pool: {kind: pond, difficulty: {athletics: hard}, name: {en: still pool, ru: стоячий пруд}}
  limits-clock:
    kind: backdrop
    name: {en: clock, ru: часы}
    text: {en: "It ticks. You have time to think about it before the next one.", ru: "Тикнули. До следующего раза ты успеваешь о многом подумать."}
  limits-portrait:
    kind: backdrop
    name: {en: portrait, ru: портрет}
    text: {en: "All that is left is the way she tilted her head.", ru: "От женщины остался только наклон головы."}
  limits-ledger:
    kind: book
    name: {en: ledger, ru: учётная книга}
    price: 3
    text: {en: "“Swallows: 4. Thunder: 2. Blue: a little. Kindness: recounted, more than expected.”", ru: "«Ласточек — 4. Грома — 2. Синего — немного. Доброты — пересчитано, больше, чем думали»."}

acts:
  - when: act is wait and it is limits-door and it is locked and not other is hostile
    ticks: 20
    do: it is open; hero is limits-blank for 14400; forget here
    say:
      en: You wait, and the lock runs out first. The door sags open. Some of you has run out too; you can't think how you came here.
      ru: Ты ждёшь, и у замка первым кончается терпение. Дверь отходит. Убыло и у тебя — дороги сюда ты больше не помнишь.

tables:
  sight:
    - if: here is limits-granary
      en: A storehouse built for a whole country. The ramp to its doors is hollowed by carts, all going out.
      ru: Закрома на целую страну. Въезд продавлен телегами, и все колеи ведут наружу.
      scenery: [cart]
    - if: here is limits-granary
      en: Empty sacks hang along the wall, washed and darned, in case.
      ru: Вдоль стены развешаны пустые мешки, выстиранные и заштопанные, — на всякий случай.
      scenery: [sack]
    - if: here is limits-lighthouse
      en: A tower stands on a rock with no water in sight. High up, something glows about as brightly as a pipe.
      ru: Башня стоит на скале, а воды нигде не видно. Наверху что-то тлеет не ярче трубки.
      scenery: [cliff]
    - if: here is limits-lighthouse
      en: The tower has been burning its own timbers to keep alight, from the bottom up. Ash lies round it in a neat ring.
      ru: Чтобы не погаснуть, башня жжёт собственные балки, начиная с нижних. Вокруг ровным кольцом лежит зола.
      scenery: [ash]
    - if: here is limits-archive
      en: Of the long inscription over the porch, only the commas remain. One pillar does the work of eight.
      ru: От длинной надписи над крыльцом остались запятые. Одна колонна работает за восемь.
      scenery: [pillar]
    - if: here is limits-archive
      en: A low building with many windows, bricked up one at a time as there was less to read. A statue holds a finger to its lips.
      ru: Низкий дом, где окна закладывали по одному, по мере того как убывало чтение. Статуя у входа прижимает палец к губам.
      scenery: [statue]
    - if: here is limits-pantry
      en: "The shelves are labelled: “For winter”, “For a bad winter”, “For guests”. Only the last is not dusty."
      ru: "Полки подписаны: «На зиму», «На чёрный день», «Для гостей». Пыли нет только на последней."
      scenery: [shelf]
    - if: here is limits-pantry
      en: A barrel has been scraped so thin that it glows.
      ru: Бочку выскребли так, что она светится насквозь.
      scenery: [barrel]
    - if: here is limits-clockroom
      en: Hundreds of pendulums hang straight down. One clock is still going, on behalf of the rest.
      ru: Сотни маятников висят отвесно. Одни часы ещё идут — за всех.
      scenery: [limits-clock]
    - if: here is limits-clockroom
      en: The hourglasses have been laid on their sides to save the sand. The clock above them has one hand.
      ru: Песочные склянки уложены набок, чтобы не тратился песок. У часов над ними одна стрелка.
      scenery: [limits-clock]
    - if: here is limits-gallery
      en: Frames full of even grey. In one portrait you can still make out that someone was there.
      ru: В рамах ровная серость. На одном портрете ещё можно разобрать, что кто-то был.
      scenery: [limits-portrait]
    - if: here is limits-gallery
      en: The pictures are turned to the wall so as not to be used up by looking. A bench faces their backs.
      ru: Картины повёрнуты к стене, чтобы не стирались от взглядов. Перед ними стоит скамья.
      scenery: [bench]
    - if: here is limits-cistern
      en: Tidemarks go down the wall, each with a date. The last is on the side of a jug.
      ru: По стене спускаются отметки воды, при каждой год. Последняя — на боку кувшина.
      scenery: [jug]
    - if: here is limits-cistern
      en: A drop hangs from the vault between two pillars. A cushion has been put under it.
      ru: Со свода между колоннами свисает капля. Под неё подложена подушка.
      scenery: [pillar]
    - if: here is limits-chandlery
      en: Candle ends were melted here into candles, and their ends into candles. The moulds on the table go down to a thimble.
      ru: Здесь из огарков лили свечи, а из их огарков — снова свечи. Самая малая форма на столе — напёрсток.
      scenery: [table]
    - if: here is limits-chandlery
      en: Wicks split in four hang over a cold cauldron.
      ru: Над холодным котлом сушатся фитили, расщеплённые вчетверо.
      scenery: [cauldron]
    - if: here is limits-dormitory
      en: Thirty beds are made up. Twenty-nine were made by the same hands.
      ru: Тридцать кроватей. Двадцать девять застелены одними и теми же руками.
      scenery: [bed]
    - if: here is limits-dormitory
      en: The beds have been pushed closer and closer to the stove, which is cold.
      ru: Кровати сдвигали всё ближе к печи. Печь холодная.
      scenery: [bed]
    - if: here is limits-scriptorium
      en: The ink was watered until it was water. The copying went on; you can see the dents on the table.
      ru: "Чернила разбавляли, пока они не стали водой. Писать не бросили: на столе видны вмятинки."
      scenery: [table]
    - if: here is limits-scriptorium
      en: Each book on the shelf is a shorter copy of the one before. The last is a slip that says “We were here”.
      ru: Каждая книга на полке — сокращённый список предыдущей. Последняя — полоска со словами «Мы были».
      scenery: [shelf]
    - if: here is limits-undercroft
      en: The light gives out on the third step. Beyond it your hands find crates, all light as eggshells.
      ru: Свет кончается на третьей ступеньке. Дальше руки находят ящики, лёгкие, как скорлупа.
      scenery: [crates]
    - if: here is limits-undercroft
      en: Even the dark is threadbare here, though there is enough. Rubble fills the far end.
      ru: Даже темнота здесь ношеная, но её пока хватает. В дальнем конце завал.
      scenery: [rubble]
    - if: here is limits-seedroom
      en: Ten thousand little drawers stand open. One cupboard is shut, and the crack under it has been lovingly stopped.
      ru: Десять тысяч ящичков выдвинуты и пусты. Один шкаф закрыт, и щель под ним заботливо законопачена.
      scenery: [cupboard]
    - if: here is limits-seedroom
      en: On a stone table is the hollow where the seed corn was kept. They held out a long time before they ate it.
      ru: В каменном столе выемка, где берегли семенное зерно. Его очень долго не ели.
      scenery: [table]
    - if: here is limits-lamproom
      en: A lens as tall as a house stands round a brazier with one live coal.
      ru: Линза высотой с дом окружает жаровню, в которой жив один уголёк.
      scenery: [brazier]
    - if: here is limits-lamproom
      en: Mirrors pass the same small gleam round and round the room. Its lamp went out years ago.
      ru: Зеркала передают по кругу один и тот же отблеск. Лампа погасла много лет назад.
      scenery: [mirror]
    - if: here is limits-lastroom
      en: The floorboards run out before the far wall, and so does the far wall. A chair faces that way.
      ru: Половицы кончаются, не дойдя до дальней стены. Стена тоже кончилась. В ту сторону повёрнут стул.
      scenery: [chair]
    - if: here is limits-lastroom
      en: A bare room with a table. A full stop has been cut in the middle of it, very deep.
      ru: Голая комната и стол. Посередине столешницы глубоко вырезана точка.
      scenery: [table]
