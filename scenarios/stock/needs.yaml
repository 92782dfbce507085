# What attempts need, and the means that meet each need. `by` is what must be done, as the `uses` of
# grammar/*/judging.yaml name it; with no `by`, any handling will do. `mention` is the thing used.
# A need counts once, and so does each thing and each stretch of the line.

needs:
  # What spoils an attempt comes first, so that the same words can't also help it.
  slipping:
    name: {en: slippery hands, ru: руки скользят}
    when: act is climbing|leaping
    kind: state
    met: [{by: rub, if: mention is greasy, weight: -2}]
  racket:
    name: {en: a noise at the wrong moment, ru: шум некстати}
    when: act is sneaking|thieving and manner is not loud|forceful
    kind: surroundings
    met: [{by: [sound, show, wear], if: mention is ringing|instrument and actor has mention, weight: -1}]
  gloom:
    name: {en: less light to work by, ru: света стало меньше}
    when: act is locks|healing|making|lore|noticing and act is not listen and not it is bright
    kind: surroundings
    group: light
    met: [{by: dim, if: mention is tended, weight: -1}]

  # The body at work.
  footing:
    name: {en: firm footing, ru: есть упор}
    when: act is might|combat|leaping|climbing|athletics and act is not spells
    kind: position
    tip: {if: act is might|brawling|struggling|shooting, en: something to brace against, ru: упор}
    met:
      - {by: brace, if: mention is fixed|heavy|flat}
      - {by: brace}
      - {by: [low, breath], if: act is shooting|throwing and actor is not crouching}
      - {by: [toss, rub], if: mention is gritty and (here is rainy or it is slick) and act is might|athletics}
      - {if: act is shooting and mention is flat|foothold|cover|wall}
  weight:
    name: {en: your weight behind it, ru: в дело идёт вес}
    when: act is might|leaping|athletics|brawling|hafts|blades|throwing|struggling|tricks|climbing and act is not swim
    kind: position
    tip: {if: act is might|leaping|brawling|hafts, en: a run-up, ru: разбег}
    met:
      - {by: run-up}
      - {by: weight, if: act is not climbing|athletics}
      - {by: swing, if: mention is rope|chain|handholds|tree|curtain|high|fixed}
      - {by: [drop, mount], if: act is not climbing and mention is foothold|flat|high|climbable|stairs}
      - {by: drop, if: act is might and actor is atop it}
  grip:
    name: {en: a better grip, ru: хватка надёжнее}
    when: act is climbing|lift|pry|struggling|grapple|balance|leaping
    kind: tool
    tip: {if: act is climbing|lift, en: a better grip, ru: хватка понадёжнее}
    met:
      - {by: [rub, dry], if: mention is gritty|earth}
      - {by: [wrap, dry], if: mention is cloth|leather|fibre and mention is not armour}
      - {by: wear, if: mention is gloves}
      - {by: dry}
      - {if: act is climbing and mention is gritty}
      - {if: act is climbing and mention is cloth|leather and mention is item and mention is not wearable or act is climbing and mention is blanket}
      - {by: unshod, if: act is climbing|balance|leaping}
      - {by: purchase}
      - {by: holds, if: act is climbing}
      - {by: drive, if: act is climbing and mention is sharp|slender|metal|lever}
      - {if: act is climbing and mention is handholds|chain|climbable|sharp and mention is fixed}
      - {if: act is climbing and mention is pickaxe|gloves|curtain|window}
  reach:
    name: {en: a higher start, ru: до верха ближе}
    when: act is climbing|leaping
    kind: position
    group: leg-up
    tip: {en: something to stand on, ru: "подставка под ноги"}
    met:
      - {if: mention is foothold|horse|stool|bucket|cauldron|firewood or mention is flat and mention is fixed|hefty}
      - {by: mount, if: mention is hard|wood|heavy|hollow|fixed}
      - {if: mention is lever and mention is wood}
  leverage:
    name: {en: leverage, ru: есть рычаг}
    when: act is might|struggling
    kind: tool
    tip: {en: a lever, ru: рычаг}
    met:
      - {by: [lever, drive], if: mention is hard|wood|weapon}
      - {if: mention is lever|log or mention is rope|chain|horse|cow|cart}
  heft:
    name: {en: something heavy to do it with, ru: есть чем ударить}
    when: act is might and act is not lift and not tool is lever
    kind: tool
    met: [{if: mention is hefty or mention is heavy and mention is item|bench|barrel}]
  easing:
    name: {en: it moves more easily, ru: идёт легче}
    when: act is might|locks|struggling|making and act is not burn
    kind: tool
    group: oil
    met:
      - {if: mention is greasy}
      - {by: [rub, upset, wash], if: mention is candle|liquid|meat|sausage|cheese and act is not making}
      - {by: heat, if: mention is fire and target is metal|wood|locked}
      - {by: [shed, upset], if: act is lift and target is hollow and mention is item}
  weak-spot:
    name: {en: where it is weakest, ru: где слабее всего}
    when: act is might and act is not lift
    kind: difficulty
    tip: {en: a weak spot, ru: слабое место}
    met: [{by: spot}]
  lightness:
    name: {en: less to carry, ru: налегке}
    when: act is climbing|athletics|leaping
    kind: state
    met:
      - {by: shed, if: mention is wearable|heavy|hollow|weapon and mention is item}
      - {by: unshod, if: act is swim}
  buoyancy:
    name: {en: something to keep you up, ru: есть за что держаться}
    when: act is swim
    kind: tool
    tip: {en: something that floats, ru: что-нибудь плавучее}
    met: [{if: mention is hollow|wood|waterskin|rope|chain|horse|reeds|handholds}, {by: breath}]

  # Fine work.
  light:
    name: {en: light to work by, ru: есть свет}
    when: act is locks|noticing|lore|making|healing|cooking|wilds|climbing|shooting and act is not listen|burn
    kind: surroundings
    tip: {if: act is not climbing|shooting and it is tended, en: a light held close, ru: свет поближе}
    met:
      - {by: hold, if: mention is bright}
      - {by: hold, if: mention is window|mirror and here is not dark}
      - {if: mention is bright|mirror and mention is item and act is not climbing|shooting}
  touch:
    name: {en: a finer feel for it, ru: тонкое чутьё}
    when: act is locks|thieving|noticing|healing|making|wilds|cooking
    kind: difficulty
    tip: {if: act is locks, en: an ear to the lock, ru: ухо у замка}
    met:
      - {by: listen}
      - {by: [breath, dry]}
      - {by: [low, brace], if: act is not thieving}
      - {by: [rub, toss], if: act is noticing|wilds and mention is gritty}
      - {if: act is locks and tool is lockpicks|slender and mention is slender and actor has mention}
      - {if: act is thieving and mention is sharp|slender|greasy|lever and mention is item}
  fitting:
    name: {en: a tool shaped for the job, ru: орудие подогнано}
    when: act is locks|thieving|making|climbing and tool is item
    kind: tool
    met: [{by: shape}]
  forethought:
    name: {en: you have taken its measure, ru: всё примечено заранее}
    when: act is craft|combat and act is not noticing|lore|ritual|spells|challenge
    kind: knowledge
    once: true
    met:
      - {by: study}
      - {by: time, if: act is sneaking|thieving|shooting|throwing|attack|grapple|leaping|swim}
  vantage:
    name: {en: a better view, ru: сверху виднее}
    when: act is noticing|wilds|shooting|throwing|performing|command
    kind: position
    group: height
    met:
      - {by: [mount, drop], if: mention is foothold|flat|high|climbable}
      - {if: act is noticing and mention is mirror|cover}
  guide:
    name: {en: something to go by, ru: есть с чем свериться}
    when: act is lore|wilds|ritual|spells|healing|making|cooking
    kind: knowledge
    met:
      - {by: look, if: mention is readable}
      - {if: mention is readable}
      - {if: act is wilds and mention is dog and mention is companion|friendly|willing}
  cleanliness:
    name: {en: a clean wound, ru: рана чистая}
    when: act is healing
    kind: tool
    tip: {en: something to clean the wound, ru: чем промыть рану}
    met:
      - {if: mention is liquid|honey|salt|soap|snow and mention is not greasy|poisonous or mention is soap|well}
      - {by: heat, if: mention is sharp|slender|fire|metal}
  dressing:
    name: {en: something to bind it with, ru: есть чем перевязать}
    when: act is healing
    kind: tool
    tip: {en: a dressing, ru: перевязка}
    met: [{if: mention is cloth|leather|rope|needle|cobweb|healing|lever}, {by: wrap}]
  tools:
    name: {en: the right thing for the job, ru: подходящее подспорье}
    when: act is making|cooking and act is not burn
    kind: tool
    tip: {en: a tool or good material, ru: инструмент или материал}
    met:
      - {if: act is making and mention is sharp|hefty|slender|rope|lever|wood|leather|cloth|fire|flat}
      - {if: act is cooking and mention is edible|salt|herbs|hollow|pan|sharp|liquor}
  kindling:
    name: {en: the fire is helped along, ru: огню есть за что взяться}
    when: act is burn
    kind: tool
    met: [{if: mention is flammable and mention is item and mention is not wet}, {by: [shield, dry]}]
  observance:
    name: {en: the rite has its tokens, ru: обряд обставлен как надо}
    when: act is ritual|spells
    kind: tool
    tip: {if: act is ritual, en: "a flame, a bell or an offering", ru: "огонь, звон или подношение"}
    met: [{if: mention is fire|ringing|salt|ash|amulet|altar|enchanted|instrument|flowers|wreath|herbs|bones|liquor}]
  rhythm:
    name: {en: something to keep time, ru: есть чем отбить такт}
    when: act is performing
    kind: tool
    met: [{by: sound, if: mention is ringing|hollow|hard|flat}, {if: mention is instrument|mask}, {by: [sound, mimic]}]

  # Going unnoticed.
  quiet:
    name: {en: less noise, ru: меньше шума}
    when: act is sneaking|thieving or act is attack|grapple and target is off-guard
    kind: surroundings
    tip: {if: act is sneaking, en: a softer step, ru: шаг потише}
    met:
      - {by: unshod}
      - {by: [wrap, shed], if: mention is ringing|metal|money and mention is item}
      - {by: wrap, if: mention is cloth|fibre|leather}
      - {by: time, if: mention is water|ringing|animal|smith|fixture|asleep}
      - {by: time, if: here is noisy|rainy|windy|watery or it is asleep}
      - {by: [edge, breath]}
      - {by: rub, if: mention is greasy}
      - {if: act is creep and mention is rug|straw|sand|snow|grass|blanket}
  darkness:
    name: {en: less light to be seen by, ru: стало темнее}
    when: act is sneaking|thieving|flee or act is attack|grapple and target is not asleep
    kind: surroundings
    group: dark
    tip: {if: act is sneaking|thieving and it is tended and it is burning and it is item, en: less light, ru: темнота}
    met:
      - {by: dim, if: mention is tended|fire|curtain|window}
      - {by: shadow, if: here is dark|dim|night|wooded or here is not outdoors}
      - {by: rub, if: act is sneaking and mention is earth}
  cover:
    name: {en: something to hide it, ru: есть прикрытие}
    when: act is sneaking|thieving|flee
    kind: surroundings
    tip: {if: act is sneaking|thieving, en: cover, ru: прикрытие}
    met:
      - {by: [wear, wrap, dim, shield], if: mention is cloth|fibre|greenery}
      - {by: low, if: act is sneaking}
      - {if: mention is cover|screen|horse|cow or mention is heavy and mention is fixed}
      - {if: mention is cloth|straw and mention is item and act is not flee}
  distraction:
    name: {en: a distraction, ru: внимание отвлечено}
    when: act is sneaking|thieving|flee|tricks|attack|grapple|distract or act is locks and it keeps target
    kind: target
    group: attention
    once: true
    tip: {if: act is not distract|locks, en: a distraction, ru: отвлечь внимание}
    met:
      - {by: [divert, feint, sound, help], if: mention is companion and mention is not downed}
      - {by: upset, if: mention is item|liquid|flat|hollow|heavy and mention is not creature}
      - {by: toss, if: mention is item and mention is hard|fragile|edible|money|wood|liquid|ringing}
      - {by: sound, if: mention is ringing}
      - {by: divert, if: mention is item|animal|fire|liquid|ringing}
      - {by: [at, chore], if: act is thieving}
      - {by: cry, if: act is not sneaking}
      - {by: loose, if: mention is animal|flammable|cage}
      - {by: [treat, show], if: act is thieving|sneaking and mention is edible|drinkable|money|shiny|readable}
      - {by: feint, if: act is not distract|feint|sneaking}
      - {by: divert, if: act is thieving|attack|grapple}

  # Fighting.
  surprise:
    name: {en: it can't be seen coming, ru: противник не видит}
    when: act is attack|grapple|tricks|struggling|flee|thieving
    kind: target
    once: true
    met:
      - {by: eyes, if: mention is item|liquid|gritty|bright|cloth}
      - {by: at, if: mention is gritty|liquid|cloth|bright|mirror|fibre|earth}
      - {by: sun, if: here is outdoors and here is not dark|night|rainy|dim}
  upsetting:
    name: {en: an opponent off balance, ru: противник теряет равновесие}
    when: act is attack|grapple|tricks|struggling|flee
    kind: position
    once: true
    tip: {if: act is not shooting, en: something underfoot, ru: что-нибудь под ноги}
    met:
      - {by: [legs, toss, upset, at], if: mention is item|flat|hollow|heavy|liquid and mention is not creature}
      - {by: corner, if: mention is fixed|flat|hefty}
      - {by: [corner, seize, close-in]}
      - {if: act is trip|shove and mention is lever|rope|slick|oiled|wet|chain|rug}
      - {if: act is grapple and mention is cloth|rope|chain}
  protection:
    name: {en: you can put more into it unhurt, ru: можно не беречься}
    when: act is attack|grapple|guarding|struggling|break
    kind: tool
    met:
      - {by: shield, if: mention is flat|hard|wood|cloth|cover}
      - {by: [wrap, rub], if: mention is cloth|leather|chain|rope}

  # Getting round someone.
  menace:
    name: {en: it makes the threat real, ru: угроза выглядит всерьёз}
    when: act is threats|command
    kind: position
    once: true
    tip: {if: act is threats, en: a show of force, ru: показать силу}
    met:
      - {by: heat, if: mention is metal|fire}
      - {by: [upset, sound, drive], if: mention is item|flat|wood}
      - {by: [loom, seize, corner, mount]}
      - {by: look, if: mention is weapon|fire|water|pit|well|chasm|cliff|rope}
      - {if: mention is sharp|hefty|fire|weapon|poison|official}
      - {if: act is threats and mention is item and target has mention or act is threats and target keeps mention}
  backing:
    name: {en: you aren't alone, ru: за тобой сила}
    when: act is threats|command|lying|haggling
    kind: state
    group: help
    met:
      - {by: help, if: act is threats and it is companion and it is not downed}
      - {by: look, if: mention is companion and mention is not downed and mention.place is here}
  goodwill:
    name: {en: a show of good will, ru: знак доброй воли}
    when: act is coaxing|haggling|lying|animals|performing and act is not distract
    kind: target
    group: offer
    once: true
    tip: {if: act is coaxing|haggling, en: a small kindness, ru: небольшая любезность}
    met:
      - {by: treat, if: mention is edible|drinkable|flowers|healing and mention is item and target is not animal}
      - {by: [treat, show], if: mention is money|shiny|wearable and actor has mention and target is person and act is not bribe}
      - {by: [treat, show, hold], if: target wants mention and mention is item and mention.place is here}
      - {by: chore, if: target is person}
  courtesy:
    name: {en: it puts them at ease, ru: это располагает}
    when: act is coaxing|haggling|animals
    kind: position
    group: manner
    tip: {if: act is animals, en: a low and quiet approach, ru: подойти тихо и пригнувшись}
    met:
      - {by: [humble, aside], if: target is not hostile}
      - {by: [soothe, low, shed, eyes], if: target is animal|child|monster}
      - {if: target is animal and mention is instrument|cloth|grass|straw|water}
      - {by: dim, if: mention is tended and target fears fire}
  semblance:
    name: {en: you look the part, ru: выглядит правдоподобно}
    when: act is lying|command|performing|sneaking and act is not distract
    kind: tool
    tip: {if: act is lying, en: a prop for the part, ru: реквизит для роли}
    met:
      - {by: wear, if: mention is item}
      - {by: [show, hold], if: act is lying|command and mention is item and mention is not edible}
      - {by: [rub, upset], if: act is lying and mention is gritty|liquid|earth}
      - {by: mimic}
      - {if: act is disguise|pretend and mention is item}

  # Anything.
  help:
    name: {en: a friend's help, ru: помощь друга}
    when: act is craft|combat|social and manner is not assisted
    kind: state
    tip: {if: it is companion and it is person and it is not downed|actor and act is not social, en: "help from {it}", ru: "помощь {it:gen}"}
    met:
      - {by: help, if: mention is person and mention is companion|friendly|willing and mention is not downed|unaware|actor and mention.place is here}
      - {if: mention is companion and mention is not downed|unaware|actor and mention.place is here}
