# Russian words for amounts and for the handling of things.

# These name a whole pile, though they are singular.
wholes: [кошелёк, кошель, мешочек, мешок, бумажник, колчан, коробка, коробок, ящик, корзина, связка,
  пучок, куча, кучка, груда, стопка, пачка, клад, казна, золото, серебро, медь, мелочь, выручка,
  наличность, картечь, еда, провизия, провиант, снедь, запас]
# A name for one of a pile, where the plural's own singular won't do.
ones: {припасы: паёк, деньги: монета, цветы: цветок}
# Alone, these stand for some of what was last handled.
more: [ещё, штука]

# As in verbs.yaml, whose entries these replace.
verbs: {}
