# What foes do besides strike, and what wounds take from them.

ploy.bucks:
  en: "{it} {it|heaves|heave} and {it|twists|twist}, and you lose your hold."
  ru: "{it} {it|встряхивается|встряхиваются} всем телом, и ты срываешься."
ploy.bucks.held:
  en: "{it} {it|claws|claw} at {it:his} own back, but you hang on."
  ru: "{it} {it|силится|силятся} тебя сбросить, но ты держишься."
ploy.frees:
  en: "{it} {it|drags|drag} {target} off {friend}."
  ru: "{it} {it|оттаскивает|оттаскивают} {target:acc} от {friend:gen}."
ploy.frees.not:
  en: "{it} {it|tries|try} to drag {target} off {friend}, and can't."
  ru: "{it} {it|пытается|пытаются} оттащить {target:acc} от {friend:gen}, да не выходит."
ploy.wakes:
  en: "{it} {it|yells|yell} for help, and {friend} {friend|is|are} up and coming."
  ru: "{it} {it|зовёт|зовут} на помощь, и {friend} {friend|вскакивает|вскакивают}."
ploy.rallies:
  en: "{it} {it|sets|set} the others on {target}, and they come on the harder."
  ru: "{it} {it|натравливает|натравливают} остальных на {target:acc}, и те наседают злее."
ploy.shoves:
  en: "{it} {it|drives|drive} {target} back against {hazard}."
  ru: "{it} {it|швыряет|швыряют} {target:acc} прямо к {hazard:dat}."
ploy.shoves.not:
  en: "{it} {it|tries|try} to drive {target} into {hazard}, and {it|fails|fail}. It is a bad place to stand."
  ru: "{it} {it|теснит|теснят} {target:acc} к {hazard:dat}, пока безуспешно. Стоять тут опасно."
ploy.grit:
  en: "{it} {it|flings|fling} {grit} in the eyes of {target}."
  ru: "{it} {it|швыряет|швыряют} {grit:acc} {target:dat} в глаза."
ploy.grit.not:
  en: "{it} {it|flings|fling} {grit}, a moment too late."
  ru: "{it} {it|швыряет|швыряют} {grit:acc}, но мимо."
ploy.climbs:
  en: "{it} {it|gets|get} up on {perch} for a clear shot."
  ru: "{it} {it|забирается|забираются} на {perch:acc}, чтобы стрелять сверху."
ploy.casts.resisted: {en: The spell slides off., ru: Чары не берут.}
ploy.casts.flame: {en: "{it} {it|hurls|hurl} fire at {target}.", ru: "{it} {it|мечет|мечут} огонь в {target:acc}."}
ploy.casts.frost: {en: "{it} {it|breathes|breathe} frost over {target}.", ru: "{it} {it|обдаёт|обдают} {target:acc} стужей."}
ploy.casts.bolt: {en: "{it} {it|calls|call} lightning on {target}.", ru: "{it} {it|насылает|насылают} на {target:acc} молнию."}
ploy.casts.thunder: {en: "{it} {it|claps|clap} thunder over {target}.", ru: "{it} {it|обрушивает|обрушивают} на {target:acc} гром."}
ploy.casts.sunder: {en: "{it} {it|brings|bring} an unseen hammer down on {target}.", ru: "{it} {it|обрушивает|обрушивают} на {target:acc} незримый молот."}
ploy.casts.wither: {en: "{it} {it|spits|spit} a curse at {target}.", ru: "{it} {it|насылает|насылают} на {target:acc} порчу."}
ploy.casts.gust: {en: "{it} {it|looses|loose} a gale at {target}.", ru: "{it} {it|спускает|спускают} на {target:acc} ветер."}
ploy.casts.flood: {en: "{it} {it|sends|send} a wave at {target}.", ru: "{it} {it|гонит|гонят} на {target:acc} волну."}
ploy.casts.root: {en: "{it} {it|bids|bid} the ground take hold of {target}.", ru: "{it} {it|велит|велят} земле схватить {target:acc} за ноги."}
ploy.casts.paralyse: {en: "{it} {it|fixes|fix} {target} with a binding stare.", ru: "{it} {it|сковывает|сковывают} {target:acc} взглядом."}
ploy.casts.dazzle: {en: "{it} {it|throws|throw} a white glare at {target}.", ru: "{it} {it|бьёт|бьют} {target:dat} в глаза белым светом."}
ploy.casts.dread: {en: "{it} {it|lays|lay} a dread on {target}.", ru: "{it} {it|нагоняет|нагоняют} на {target:acc} ужас."}
ploy.casts.phantom: {en: "{it} {it|is|are} suddenly in two places.", ru: "{it} вдруг {it|двоится|двоятся} в глазах."}

shove.far:
  en: "That is {cells} cells: too far for a shove."
  ru: "Между ними {cells} {cells|клетка|клетки|клеток}: толчком не достать."

special.lost:
  en: "The wound tells: {it} {it|loses|lose} {things}."
  ru: "Рана тяжёлая: {it} {it|теряет|теряют} {things}."
special.endures:
  en: "It would have ended anyone else, but {it} {it|is|are} not to be had in one blow."
  ru: "Другому хватило бы и этого, но {it:acc} одним ударом не взять."
special.magical: {en: the power to cast, ru: колдовскую силу}
special.dreadful: {en: that dreadful cry, ru: свой жуткий голос}
special.grasping: {en: that strangling grip, ru: мёртвую хватку}
special.spitting: {en: the power to spit, ru: способность плеваться}
special.cunning: {en: all cunning, ru: всю свою хитрость}
special.ferocious: {en: all ferocity, ru: всю свою ярость}
special.rending: {en: the strength to rend, ru: силу рвать плоть}
special.venomous: {en: the use of that venom, ru: свой яд}
special.crushing: {en: the strength to crush, ru: сокрушительный удар}
special.chilling: {en: that chill touch, ru: леденящее касание}
special.dazzling: {en: the power to dazzle, ru: слепящий блеск}
special.technique: {en: "the technique {name}", ru: "приём «{name}»"}
ploy.balked:
  en: "{it} {it|is|are} in no state to attack this turn."
  ru: "{it:dat} в этот ход не до нападения."
ploy.tangled:
  en: "{it} {it|thrashes|thrash} about, still entangled."
  ru: "{it} {it|бьётся|бьются} в путах."
ploy.kept-off:
  en: "{it} {it|rages|rage} below, but can't reach as high as the top of {perch}."
  ru: "{it} {it|беснуется|беснуются} внизу, но до верха {perch:gen} не {it|достаёт|достают}."
ploy.unseats:
  en: "Wild with pain, {it} {it|leaps|leap}, and {it|knocks|knock} you off {perch}."
  ru: "Обезумев от боли, {it} {it|подскакивает|подскакивают} и {it|сшибает|сшибают} тебя с {perch:gen}."
