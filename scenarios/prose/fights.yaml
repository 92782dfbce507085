# The messages of fights and battles. One that ends in `.you` is used when `it` is the hero.

# The field.
field.where: {en: "{it} {it|is|are} {notes:list}.", ru: "{it} — {notes:list}."}
field.far:
  en: "{cells} cells {direction}"
  ru: "в {cells} {cells|клетке|клетках|клетках} {direction}"
field.near: {en: "next to you", ru: "рядом с тобой"}
field.behind: {en: "behind {it}", ru: "за {it:ins}"}
field.key: {en: "{sign} {it:bare}", ru: "{sign} {it}"}
field.legend: {en: "{foes:list}", ru: "{foes:list}"}
field.signs:
  en: "@ you, & friend, # cover, ~ rough ground, : gap"
  ru: "@ ты, & друг, # укрытие, ~ трудная земля, : провал"
field.size:
  en: "The field is {width} by {depth} cells of 2 m. You move {speed} a round."
  ru: "Поле — {width} на {depth} клеток по 2 м. Твоя скорость — {speed}."
direction.to.north: {en: "north", ru: "к северу"}
direction.to.south: {en: "south", ru: "к югу"}
direction.to.east: {en: "east", ru: "к востоку"}
direction.to.west: {en: "west", ru: "к западу"}
direction.to.northeast: {en: "northeast", ru: "к северо-востоку"}
direction.to.northwest: {en: "northwest", ru: "к северо-западу"}
direction.to.southeast: {en: "southeast", ru: "к юго-востоку"}
direction.to.southwest: {en: "southwest", ru: "к юго-западу"}

# Rounds.
pronoun: {en: "{it:he}", ru: "{it|он|она|оно|они}"}
fight.begins: {en: "A fight. The order is {order:list}.", ru: "Бой. Очерёдность: {order:list}."}
fight.lost-turn: {en: "(You lose your turn.)", ru: "(Ты пропускаешь ход.)"}
fight.too-close:
  en: "This fight is too close to settle in a word. Take it blow by blow."
  ru: "Силы слишком близки, чтобы решить бой одной заявкой. Придётся удар за ударом."
fight.settled:
  en: "It is over in {rounds} {rounds|round|rounds}, and costs you {amount} Health."
  ru: "Всё кончается за {rounds} {rounds|раунд|раунда|раундов} и стоит тебе {amount} {amount|очка|очков|очков} здоровья."
fight.unsettled:
  en: "It goes worse than it should: {rounds} {rounds|round|rounds} and {amount} Health later, the fight is still on."
  ru: "Дело идёт хуже, чем должно: позади {rounds} {rounds|раунд|раунда|раундов}, потеряно здоровья — {amount}, а бой не кончен."
fight.fate.dead: {en: "{it} {it|lies|lie} dead.", ru: "{it} {it|убит|убита|убито|убиты}."}
fight.fate.yielded: {en: "{it} {it|has|have} yielded.", ru: "{it} {it|просит|просят} пощады."}
fight.fate.routed: {en: "{it} {it|has|have} fled.", ru: "{it} {it|бежит|бегут}."}
woken: {en: "The noise won't let you sleep.", ru: "Шум не даёт тебе спать."}
disturbed: {en: "You are interrupted.", ru: "Тебе не дают закончить."}

# What the field forbids.
fight.dazed:
  en: "You are too dazed to attack this turn. You can still move, defend or talk."
  ru: "Ты в шоке и в этот ход не можешь атаковать. Можно двигаться, защищаться или говорить."
fight.rooted: {en: "You can't move from where you are.", ru: "Тебе не сойти с места."}
fight.no-way:
  en: "There is no way across to {it}. You could shoot, throw or jump."
  ru: "До {it:gen} не добраться. Можно выстрелить, метнуть что-нибудь или прыгнуть."
fight.far:
  en: "{it} {it|is|are} {cells} cells away, and your range is {most}."
  ru: "До {it:gen} {cells} {cells|клетка|клетки|клеток}, а твоя дальность — {most}."
fight.unseen:
  en: "You can't make out {it} in this dark. Get closer, or make a light."
  ru: "В такой темноте {it:acc} не разглядеть. Подойди ближе или зажги свет."
fight.engaged:
  en: "{tool} {tool|takes|take} two hands, and {it} {it|is|are} on top of you. Back away, or strike."
  ru: "Для {tool:gen} нужны обе руки, а {it} уже вплотную. Отступи или бей."
fight.heavy:
  en: "Only a heavy weapon will get through {it}. You could aim for a gap."
  ru: "{it:acc} возьмёт только тяжёлое оружие. Можно целить в стык."
fight.no-double-tap: {en: "{it} can't fire a double tap.", ru: "Из {it:gen} сдвоенного выстрела не сделать."}
fight.no-burst: {en: "{it} can't fire a burst.", ru: "Из {it:gen} очередью не выстрелить."}
fight.no-automatic: {en: "{it} {it|has|have} no automatic fire.", ru: "У {it:gen} нет автоматического огня."}
fight.unloaded: {en: "You must reload {it} first.", ru: "Сначала перезаряди {it:acc}."}
fight.no-ammunition:
  en: "You haven't enough ammunition for {it}."
  ru: "Для {it:gen} не хватает боеприпасов."

# Moving.
move.moves:
  en: "You move {cells} {cells|cell|cells}."
  ru: "Ты проходишь {cells} {cells|клетку|клетки|клеток}."
move.crawls:
  en: "You crawl {cells} {cells|cell|cells}."
  ru: "Ты проползаешь {cells} {cells|клетку|клетки|клеток}."
move.short:
  en: "You cover {cells} {cells|cell|cells}, and aren't there yet."
  ru: "Ты одолеваешь {cells} {cells|клетку|клетки|клеток}, но до цели ещё не добираешься."
move.stays: {en: "You stay where you are.", ru: "Ты остаёшься на месте."}
move.no-way: {en: "You can see no way to get there.", ru: "Туда не добраться."}
move.runs: {en: "Running: +{cells} {cells|cell|cells}.", ru: "Бег: +{cells} {cells|клетка|клетки|клеток}."}
move.shelters: {en: "You get down behind {it}.", ru: "Ты укрываешься за {it:ins}."}
move.falls-short: {en: "You don't get as far as {it}.", ru: "До {it:gen} ты добраться не успеваешь."}
move.exposed:
  en: "Pulling away leaves {it} open."
  ru: "Отходя, {it} {it|открывается|открываются} для удара."
move.exposed.you: {en: "Pulling away leaves you open.", ru: "Отходя, ты открываешься для удара."}

# Blows.
blow.own.hit: {en: "You hit {target}.", ru: "Ты попадаешь по {target:dat}."}
blow.own.miss: {en: "You miss {target}.", ru: "Ты промахиваешься по {target:dat}."}
blow.other.hit: {en: "{it} {it|hits|hit} {target}.", ru: "{it} {it|достаёт|достают} {target:acc}."}
blow.other.miss:
  en: "{it} {it|misses|miss} {target}."
  ru: "{it} {it|промахивается|промахиваются} по {target:dat}."
blow.armed.hit:
  en: ["{it} {it|catches|catch} you with {it:his} {tool:bare}.", "{it} {it|beats|beat} your guard down, and {it:his} {tool:bare} {tool|gets|get} through.", "{it} {it|steps|step} in and {it|lands|land} a blow."]
  ru: ["{it} {it|достаёт|достают} тебя {tool:ins}.", "{it} {it|продавливает|продавливают} твою защиту.", "{it} {it|шагает|шагают} вперёд и {it|попадает|попадают} по тебе."]
blow.armed.miss:
  en: ["You turn {it}'s {tool:bare} aside.", "{it} {it|swings|swing}, and you duck under it.", "{it} {it|tries|try} your guard, and it holds."]
  ru: ["Ты отводишь {tool:acc} {it:gen}.", "{it} {it|замахивается|замахиваются}, но ты подныриваешь под удар.", "{it} {it|пробует|пробуют} твою защиту, но без толку."]
blow.beast.hit:
  en: ["{it} {it|flies|fly} at you and {it|draws|draw} blood.", "{it} {it|gets|get} in under your guard."]
  ru: ["{it} {it|кидается|кидаются} на тебя и {it|рвёт|рвут} до крови.", "{it} {it|проскакивает|проскакивают} под твоей рукой и {it|впивается|впиваются} в тебя."]
blow.beast.miss:
  en: ["{it} {it|springs|spring}, and you step aside.", "You fend {it} off."]
  ru: ["{it} {it|бросается|бросаются} на тебя, но ты уходишь в сторону.", "Ты отшвыриваешь {it:acc}."]
spit.hit:
  en: "{it} {it|strikes|strike} {target} from afar."
  ru: "{it} {it|достаёт|достают} {target:acc} издали."
spit.miss:
  en: "{it} {it|strikes|strike} at {target} from afar, and {it|misses|miss}."
  ru: "{it} {it|метит|метят} в {target:acc} издали, но мимо."
shot.again.hit: {en: "The next shot hits.", ru: "Следующий выстрел попадает."}
shot.again.miss: {en: "The next shot misses.", ru: "Следующий выстрел уходит мимо."}
shot.hit:
  en: "{it} {it|shoots|shoot} at {target}, and {it|hits|hit}."
  ru: "{it} {it|стреляет|стреляют} в {target:acc} и {it|попадает|попадают}."
shot.miss:
  en: "{it} {it|shoots|shoot} at {target}, and {it|misses|miss}."
  ru: "{it} {it|стреляет|стреляют} в {target:acc}, но мимо."
grab.hit: {en: "{it} {it|gets|get} hold of {target}.", ru: "{it} {it|хватает|хватают} {target:acc}."}
grab.miss:
  en: "{it} {it|snatches|snatch} at {target}, and {it|misses|miss}."
  ru: "{it} {it|тянется|тянутся} к {target:dat}, но {it|хватает|хватают} воздух."
blow.coup: {en: "A coup de grace.", ru: "Удар милосердия."}
blow.glances: {en: "It glances off {it}.", ru: "{it} и не {it|вздрагивает|вздрагивают}."}
blow.stray: {en: "The shot goes astray, and hits {it}.", ru: "Шальной выстрел попадает в {it:acc}."}
blow.warning:
  en: "{it} {it|gathers|gather} for the kill. The next blow could be your last."
  ru: "{it} {it|готовится|готовятся} тебя добить. Следующий удар может стать последним."
blow.worn-out:
  en: "{it} {it|has|have} had enough, and {it|fails|fail}."
  ru: "{it} не {it|выдерживает|выдерживают} и {it|ломается|ломаются}."
reload.done: {en: "You load {it}.", ru: "Ты заряжаешь {it:acc}."}
reload.more:
  en: "You start loading {it}: {left} more {left|action|actions} to go."
  ru: "Ты заряжаешь {it:acc}: нужно ещё {left} {left|действие|действия|действий}."
reload.other: {en: "{who} {who|is|are} loading {it}.", ru: "{who} {who|заряжает|заряжают} {it:acc}."}
disarm.kept: {en: "{it} {it|keeps|keep} {it:his} grip.", ru: "{it} не {it|выпускает|выпускают} оружия."}
disarm.dropped:
  en: "{tool} {tool|flies|fly} from {it:his} hand."
  ru: "{tool} {tool|вылетает|вылетают} у {it:gen} из рук."
disarm.done: {en: "{it} {it|is|are} left unarmed.", ru: "{it} {it|остаётся|остаются} без оружия."}
batter.wrong:
  en: "It takes a {edges:or} blow to break {it}."
  ru: "Чтобы сломать {it:acc}, нужен {edges:or} удар."
batter.breaks:
  en: "{amount} damage against Toughness {toughness}: {it} {it|breaks|break}."
  ru: "Урон {amount} против Стойкости {toughness}: {it} {it|ломается|ломаются}."
batter.holds:
  en: "{amount} damage against Toughness {toughness}: {it} {it|holds|hold}."
  ru: "Урон {amount} против Стойкости {toughness}: {it} {it|держится|держатся}."
edge.blunt: {en: "blunt", ru: "дробящий"}
edge.cutting: {en: "cutting", ru: "рубящий"}
edge.piercing: {en: "piercing", ru: "колющий"}
blast.scatters:
  en: "It lands {cells} {cells|cell|cells} {direction} of the mark."
  ru: "Заряд уходит на {cells} {cells|клетку|клетки|клеток} {direction} от цели."
blast.bursts: {en: "The charge goes off.", ru: "Заряд срабатывает."}
blast.caught: {en: "The blast catches {it}.", ru: "Взрыв накрывает {it:acc}."}
blast.dives:
  en: "{it} {it|dives|dive} clear."
  ru: "{it} {it|успевает|успевают} отпрыгнуть и {it|падает|падают} ничком."
blast.dives.you: {en: "You dive clear.", ru: "Ты успеваешь отпрыгнуть и падаешь ничком."}

# Wounds, dying and fear.
roll.brief: {en: "{total} against {against}", ru: "{total} против {against}"}
roll.feat: {en: "{what} {roll}", ru: "{what} {roll}"}
roll.reason: {en: "{name} {amount}", ru: "{name} {amount}"}
roll.reasons: {en: "{parts:list}", ru: "{parts:list}"}
path.note.also: {en: "damage {amount}", ru: "урон {amount}"}
path.pierced: {en: "pierces {amount} armour", ru: "пробивает {amount} брони"}
path.note.defence: {en: "{name} (defence {amount})", ru: "{name} (защита {amount})"}
path.note.damage: {en: "{name} (damage {amount})", ru: "{name} (урон {amount})"}
path.wounded:
  en: "The wound costs you your specialisation in {ground} until you rest."
  ru: "Рана до отдыха лишает тебя специализации: {ground}."
path.recovered: {en: "Your specialisation is back: {ground}.", ru: "Специализация снова при тебе: {ground}."}
path.bleeds: {en: "{it} {it|bleeds|bleed}.", ru: "{it} {it|истекает|истекают} кровью."}
path.bleeds.you: {en: "You are bleeding.", ru: "Ты истекаешь кровью."}
path.halt.spent:
  en: "Two halts a day are all that help. You need a night's sleep."
  ru: "Больше двух привалов в день не помогают. Нужно выспаться."
dying.wakes:
  en: "A 20 on the d20: {it} {it|comes|come} round."
  ru: "На d20 выпадает 20: {it} {it|приходит|приходят} в себя."
dying.wakes.you: {en: "A 20 on the d20: you come round.", ru: "На d20 выпадает 20: ты приходишь в себя."}
dying.holds:
  en: "Dying ({it}): {shown} on the d20, no worse."
  ru: "При смерти ({it}): {shown} на d20, хуже не стало."
dying.slips:
  en: "Dying ({it}): {shown} on the d20, step {steps} of 3 toward death."
  ru: "При смерти ({it}): {shown} на d20, шаг к смерти {steps} из 3."
dying.dies:
  en: "{shown} on the d20: {it} {it|dies|die}."
  ru: "На d20 выпадает {shown}: {it} {it|умирает|умирают}."
dying.dies.you:
  en: "{shown} on the d20, and the third step."
  ru: "На d20 выпадает {shown}, и это третий шаг."
fear.resisted: {en: "{it} {it|stands|stand} firm.", ru: "{it} не {it|поддаётся|поддаются} страху."}
fear.resisted.you: {en: "You stand firm.", ru: "Ты не поддаёшься страху."}
fear.felt: {en: "Fear takes hold of {it}.", ru: "{it:acc} пробирает страх."}
fear.rolled: {en: "Fear ({it}): {shown} on the d20.", ru: "Страх ({it}): {shown} на d20."}
fear.panic: {en: "{it} {it|bolts|bolt} in a panic.", ru: "{it} в панике {it|бросается|бросаются} прочь."}
fear.panic.you: {en: "You bolt in a panic.", ru: "Ты в панике бросаешься прочь."}

# What foes and friends do.
mind.closes:
  en: "{it} {it|closes|close} on {target}."
  ru: "{it} {it|подступает|подступают} к {target:dat}."
mind.nears:
  en: "{it} {it|gains|gain} {cells} {cells|cell|cells} on {target}."
  ru: "{it} {it|приближается|приближаются} к {target:dat} на {cells} {cells|клетку|клетки|клеток}."
mind.feints: {en: "{it} {it|feints|feint}.", ru: "{it} {it|делает|делают} обманный выпад."}
mind.feint-fails: {en: "It fools nobody.", ru: "Уловка не удаётся."}
mind.seeks: {en: "{it} {it|casts|cast} about for you.", ru: "{it} {it|ищет|ищут} тебя, но не {it|находит|находят}."}
mind.finds: {en: "{it} {it|spots|spot} you.", ru: "{it} {it|замечает|замечают} тебя."}
mind.fumbles:
  en: "{it} {it|tries|try} to tend {target}, and {it|gets|get} nowhere."
  ru: "{it} {it|пытается|пытаются} перевязать {target:acc}, но без толку."
mind.lobs: {en: "{it} {it|lets|let} fly at {target}.", ru: "{it} {it|метит|метят} в {target:acc}."}
mind.roars:
  en: "{it} {it|lets|let} out a cry that gets into the bones."
  ru: "{it} {it|издаёт|издают} вопль, от которого стынет кровь."
mind.shelters: {en: "{it} {it|ducks|duck} behind {cover}.", ru: "{it} {it|ныряет|ныряют} за {cover:acc}."}
mind.steels:
  en: "{it} {it|wavers|waver}, but {it|fights|fight} on."
  ru: "{it} {it|колеблется|колеблются}, но {it|дерётся|дерутся} дальше."
mind.struggles: {en: "{it} {it|struggles|struggle} in vain.", ru: "{it} тщетно {it|вырывается|вырываются}."}
mind.tends:
  en: "{it} {it|kneels|kneel} to tend {target}."
  ru: "{it} {it|перевязывает|перевязывают} {target:acc}."
mind.waits:
  en: "{it} {it|stands|stand} slack, awaiting your will."
  ru: "{it} безвольно {it|ждёт|ждут} твоего приказа."

# Monsters.
monster.heading: {en: "{name} ({rank}, Health {health})", ru: "{name} ({rank}, здоровье {health})"}
monster.weakness: {en: "Weakness: {name}.", ru: "Слабость: {name}."}
rank.minion: {en: "minion", ru: "мелочь"}
rank.common: {en: "common", ru: "рядовой противник"}
rank.elite: {en: "elite", ru: "элита"}
rank.boss: {en: "boss", ru: "главарь"}
bestiary.empty: {en: "You have met no monsters yet.", ru: "Чудовища тебе пока не встречались."}
bestiary.entry: {en: "{it:bare}", ru: "{it}"}
bestiary.unknown:
  en: "You don't know its weakness. Sizing one up might show it."
  ru: "Слабость тебе неизвестна. Её можно заметить, если присмотреться."

# Mass battles.
battle.begins:
  en: "{name}: {ours} {ours|token|tokens} to the enemy's {theirs}. Each round, say what the army does and what you do: “we hold the line while I attack”."
  ru: "{name}: у тебя {ours} {ours|жетон|жетона|жетонов}, у врага {theirs}. Каждый раунд говори, что делает войско и что делаешь ты: «мы держим строй, а я атакую»."
battle.standing:
  en: "{name}: {ours} {ours|token|tokens} to the enemy's {theirs}."
  ru: "{name}: у тебя {ours} {ours|жетон|жетона|жетонов}, у врага {theirs}."
battle.part.0: {en: "The press goes against you.", ru: "В свалке тебе приходится туго."}
battle.part.1:
  en: "You hold your place in the line: +1 to the battle roll."
  ru: "Ты держишь своё место в строю: +1 к броску битвы."
battle.part.2:
  en: "Where you fight, the enemy gives way: +2 to the battle roll."
  ru: "Там, где бьёшься ты, враг подаётся назад: +2 к броску битвы."
battle.shots:
  en: "The round takes {count} {count|shot|shots}."
  ru: "За раунд уходит {count} {count|выстрел|выстрела|выстрелов}."
battle.commander: {en: "the enemy commander", ru: "вражеский полководец"}
battle.tide.ours:
  en: ["The enemy's line bends, and leaves its dead behind it.", "A banner goes down over there, and nobody lifts it."]
  ru: ["Вражеский строй прогибается, оставляя убитых.", "Над врагом падает знамя, и никто его не поднимает."]
battle.tide.theirs:
  en: ["Your line is pushed back, step by step.", "A gap opens in your ranks, and the enemy pours in."]
  ru: ["Твой строй теснят шаг за шагом.", "В твоих рядах открывается брешь, и враг рвётся в неё."]
battle.tide.even:
  en: ["The lines grind together, and neither gives.", "Dust hides the field; when it lifts, nobody has gained a step."]
  ru: ["Войска сшибаются, и ни одно не уступает.", "Поле тонет в пыли, а когда она оседает, все стоят где стояли."]
battle.round:
  en: "You lose {ours_lost} and the enemy {theirs_lost}. Tokens: {ours} to {theirs}."
  ru: "Ты теряешь {ours_lost}, враг — {theirs_lost}. Жетоны: {ours} против {theirs}."
battle.next:
  en: "What is the plan for the next round, and your part in it?"
  ru: "Каков план на следующий раунд и что делаешь ты?"
battle.morale.ours: {en: "your army's morale", ru: "дух твоего войска"}
battle.morale.theirs: {en: "the enemy's morale", ru: "дух врага"}
battle.wavers.ours:
  en: "Your army wavers. It has one more round in it."
  ru: "Твоё войско дрогнуло. Его хватит ещё на один раунд."
battle.wavers.theirs:
  en: "The enemy wavers. It has one more round in it."
  ru: "Враг дрогнул. Его хватит ещё на один раунд."
battle.lost.ours: {en: "Your army quits the field.", ru: "Твоё войско оставляет поле."}
battle.lost.theirs:
  en: "The enemy quits the field. The day is yours."
  ru: "Враг оставляет поле. Победа за тобой."
battle.routed.ours: {en: "Your army breaks and runs.", ru: "Твоё войско бежит."}
battle.routed.theirs: {en: "The enemy breaks and runs. The day is yours.", ru: "Враг бежит. Победа за тобой."}
battle.unit: {en: "{name} {lost} of {count}", ru: "{name} — {lost} из {count}"}
battle.losses:
  en: "The enemy has lost {theirs}%, and you {ours}%: {units:list}."
  ru: "Потери врага — {theirs}%, твои — {ours}%: {units:list}."
