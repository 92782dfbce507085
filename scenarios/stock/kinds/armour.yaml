# Armour, helmets and shields of every era.
# Leather armour, mail and the plain shield are in ../kinds.yaml; all numbers are in ../gear.yaml.

kinds:
  # Ancient.
  linen-armour: {kind: armour, name: {en: some linen armour, ru: льняной панцирь}, words: {en: [linothorax], ru: [линоторакс]}, material: cloth, price: 12, weight: 2, era: ancient}
  scale-armour: {kind: armour, name: {en: some scale armour, ru: чешуйчатый доспех}, words: {en: [lamellar], ru: [ламелляр]}, material: bronze, price: 100, weight: 7, era: ancient}
  bronze-armour: {kind: armour, name: {en: some bronze armour, ru: бронзовый панцирь}, words: {en: [panoply]}, material: bronze, is: [heavy, ringing], price: 220, weight: 9, era: ancient}

  # Medieval.
  gambeson: {kind: armour, name: {en: gambeson, ru: стёганка}, words: {en: [aketon], ru: [гамбезон, поддоспешник, тегиляй]}, material: cloth, price: 12, weight: 2, era: medieval}
  hauberk: {kind: mail, name: {en: hauberk, ru: длинная кольчуга}, words: {ru: [хауберк]}, price: 180, weight: 9}
  brigandine: {kind: armour, name: {en: brigandine, ru: {name: бригантина, like: картина}}, words: {ru: [бригандина, куяк]}, material: iron, price: 200, weight: 8, era: medieval}
  breastplate: {kind: armour, name: {en: breastplate, ru: кираса}, words: {en: [cuirass], ru: [нагрудник, панцирь]}, material: iron, is: [heavy, ringing], price: 280, weight: 5, era: medieval}
  plate: {kind: armour, name: {en: some plate armour, ru: латы}, words: {en: [plate, platemail]}, material: iron, is: [heavy, ringing], price: 500, weight: 16, era: medieval}

  # For the limbs.
  bracers: {kind: armour, name: {en: bracers, ru: {name: наручи, like: ключи, forms: {gen: наручей}}}, words: {en: [vambraces, armguards]}, price: 10, weight: 0.4}
  greaves: {kind: armour, name: {en: greaves, ru: {name: поножи, like: ножи}}, words: {en: [shinguards], ru: [наголенники]}, material: bronze, price: 25, weight: 1.2}

  # Helmets.
  helmet: {kind: item, name: {en: helmet, ru: шлем}, words: {en: [helm], ru: [шелом, каска]}, material: iron, is: [wearable, hollow, ringing], price: 25, weight: 1.2}
  leather-helmet: {kind: helmet, name: {en: leather helmet, ru: кожаный шлем}, material: leather, is: [not ringing], price: 6, weight: 0.4}
  crested-helmet: {kind: helmet, name: {en: crested helmet, ru: гребенчатый шлем}, material: bronze, price: 45, weight: 1.6, era: ancient}
  great-helm: {kind: helmet, name: {en: great helm, ru: рыцарский шлем}, words: {en: [greathelm, bascinet], ru: [топфхельм, бацинет]}, price: 70, weight: 2.2, era: medieval}
  combat-helmet: {kind: helmet, name: {en: combat helmet, ru: армейская каска}, is: [not ringing], price: 50, weight: 1.1, era: modern}

  # Shields. One that is `heavy` is the hardest to break.
  buckler: {kind: shield, name: {en: buckler, ru: {name: баклер, like: катер}}, words: {en: [targe], ru: [тарч]}, material: iron, price: 18, weight: 0.7}
  large-shield: {kind: shield, name: {en: large shield, ru: большой щит}, words: {en: [scutum, pavise], ru: [скутум, павеза]}, is: [heavy], price: 40, weight: 5}
  riot-shield: {kind: shield, name: {en: riot shield, ru: штурмовой щит}, material: iron, is: [heavy], price: 80, weight: 3.5, era: modern}

  # Modern.
  kevlar: {kind: armour, name: {en: kevlar vest, ru: бронежилет}, words: {en: [kevlar], ru: [кевлар, броник, жилет]}, material: cloth, is: [sturdy], price: 120, weight: 2.5, era: modern}
  assault-armour: {kind: armour, name: {en: some assault armour, ru: штурмовая броня}, material: iron, is: [heavy], price: 350, weight: 9, era: modern}

  # Future. What is `powered` weighs nothing while it is worn.
  mesh-suit: {kind: armour, name: {en: mesh suit, ru: защитный комбинезон}, words: {en: [bodysuit], ru: [комбез]}, material: iron, price: 140, weight: 2, era: future}
  powered-armour: {kind: armour, name: {en: some powered armour, ru: силовая броня}, words: {en: [exoskeleton, exosuit, suit], ru: [экзоскелет, бронекостюм]}, material: iron, is: [powered], weight: 12, era: future}
  scout-armour: {kind: powered-armour, name: {en: some scout armour, ru: разведывательная броня}, price: 500, weight: 12}
  battle-armour: {kind: powered-armour, name: {en: some battle armour, ru: боевая силовая броня}, is: [heavy], price: 1200, weight: 22}
  heavy-armour: {kind: powered-armour, name: {en: some heavy armour, ru: тяжёлая силовая броня}, is: [heavy], price: 2500, weight: 36}
