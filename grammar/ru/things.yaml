# Russian words for amounts and for the handling of things.

# These name a whole pile, though they are singular.
wholes: [кошелёк, кошель, мешочек, мешок, бумажник, колчан, коробка, коробок, ящик, корзина, связка,
  пучок, куча, кучка, груда, стопка, пачка, клад, казна, золото, серебро, медь, мелочь, выручка,
  наличность, картечь, еда, провизия, провиант, снедь, запас]
# Plural names that have no singular, and so are counted in portions.
stuffs: [припасы, боеприпасы, дрова, целебные травы]
# Alone, these stand for some of what was last handled.
more: [ещё, штука]

naughts: [ноль, нуль]
# The ends of a rope.
ends: [конец, другой, второй]
# What a secret is called, that a lock or a sentry wants.
codes: [код, пароль, шифр, комбинация, пин-код, число, слово]

# How a thing is handled, by patterns over the words of its clause. Rules see each as a manner.
handling:
  turn-on: ['\b(включ|вруб|активир|запус[кт]|запущ|завест|заво[дж]|завед|перезагру)']
  turn-off: ['\b(выключ|отключ|выруб|деактивир|заглуш|глуш|обесточ|остан[ао]в)']
  up-setting: ['\b(прибав|увелич|(по)?громче|повы[сш])']
  down-setting: ['\b(убав|уменьш|(по)?тише|пони[зж])']
  top-setting: ['\b(максимум|полную|до упора)']
  least-setting: ['\b(минимум|ноль|нуль|0)\b']
  emptying: ['\b(опорожн|опустош|вытрях|вытряс|высып|вывал|вылив|выл[еиь]|выплес)', 'вверх дном']
  hanging: ['\b(по|под|вы|раз)?ве(шаю|шу|сь|сьте|сить|шать|шай|шает|сил\w?|шива\w+)\b']
  leaning: ['\b(прислон|пристав)']
  stacking: ['друг на друга|один на другой|одну на другую|штабел|стопк|\bгромоз|\bвзгромоз']
  returning: ['\b(обратно|назад|на место|на прежнее место|на свое место)\b', '\b(верн(и|у|уть|ите)|возвраща(ю|ть|ет|й))\b']
  uncovering: ['\bраскр[ыо]']
  watering: ['\b(на)?по(ю|ить|и|ит|ил\w?)\b', '\b(попить|напиться)\b']
  stretching: ['\b(на|про|рас)тя[гн]']
  lowering: ['\b[со]пу(ск|ст|щ)']

# As in verbs.yaml, whose entries these replace.
verbs:
  use.tie: [натянуть (между), натягивать (между), протянуть (между), протягивать (между)]
  force.lift: [закатывать (бочка|бочонок|валун|камень|бревно|телега), закатать (бочка|бочонок|валун|камень|бревно|телега)]
