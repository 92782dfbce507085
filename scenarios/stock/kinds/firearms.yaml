# Weapons of the modern and future eras, and their ammunition. Their numbers are in ../gear.yaml.

kinds:
  firearm: {kind: weapon, name: {en: firearm, ru: огнестрельное оружие}, words: {en: [gun], ru: [ствол, пушка]}, material: iron, is: [ranged], weight: 3}

  # Modern.
  pistol: {kind: firearm, name: {en: pistol, ru: пистолет}, words: {en: [gun, handgun], ru: [пистоль]}, price: 40, weight: 0.7, era: modern}
  revolver: {kind: pistol, name: {en: revolver, ru: револьвер}, words: {en: [six-shooter, magnum], ru: [наган]}, price: 45, weight: 1}
  stun-gun: {kind: firearm, name: {en: stun gun, ru: {name: электрошокер, like: катер}}, words: {en: [taser, stunner], ru: [шокер, тазер]}, price: 50, weight: 0.3, era: modern}
  submachine-gun: {kind: firearm, name: {en: submachine gun, ru: {name: пистолет-пулемёт, forms: {gen: пистолета-пулемёта, dat: пистолету-пулемёту, ins: пистолетом-пулемётом, prep: пистолете-пулемёте}}}, words: {en: [smg, uzi], ru: [узи]}, price: 90, weight: 2.3, era: modern}
  shotgun: {kind: firearm, name: {en: shotgun, ru: дробовик}, words: {en: [scattergun], ru: [ружьё, обрез]}, price: 70, weight: 2.8, era: modern}
  rifle: {kind: firearm, name: {en: rifle, ru: винтовка}, words: {en: [carbine], ru: [карабин]}, price: 80, weight: 2.8, era: modern}
  assault-rifle: {kind: rifle, name: {en: assault rifle, ru: автомат}, words: {en: [kalashnikov], ru: [калаш]}, price: 160, weight: 3}
  sniper-rifle: {kind: rifle, name: {en: sniper rifle, ru: снайперская винтовка}, words: {ru: [снайперка]}, price: 260, weight: 4.3}
  machine-gun: {kind: firearm, name: {en: machine gun, ru: пулемёт}, words: {en: [machinegun]}, is: [heavy], price: 380, weight: 7.5, era: modern}
  rocket-launcher: {kind: firearm, name: {en: rocket launcher, ru: гранатомёт}, words: {en: [bazooka, rpg], ru: [базука, ракетомёт, рпг]}, is: [explosive, heavy], price: 450, weight: 6, era: modern}
  grenade: {kind: bomb, name: {en: grenade, ru: {name: граната, like: лопата}}, words: {en: [frag], ru: [лимонка]}, material: iron, price: 25, weight: 0.4, era: modern}
  flashbang: {kind: grenade, name: {en: flashbang, ru: {name: светошумовая граната, like: лопата}}, words: {ru: [светошумовуха]}, price: 20, weight: 0.3}
  gas-grenade: {kind: grenade, name: {en: gas grenade, ru: {name: газовая граната, like: лопата}}, price: 60, weight: 0.4}

  # Future.
  laser-pistol: {kind: firearm, name: {en: laser pistol, ru: лазерный пистолет}, words: {en: [laser, blaster], ru: [лазер, бластер]}, price: 50, weight: 0.5, era: future}
  laser-rifle: {kind: firearm, name: {en: laser rifle, ru: лазерная винтовка}, words: {en: [laser], ru: [лазер]}, price: 170, weight: 2.2, era: future}
  plasma-rifle: {kind: firearm, name: {en: plasma rifle, ru: плазменная винтовка}, words: {ru: [плазмомёт, плазмаган]}, price: 400, weight: 4, era: future}
  railgun: {kind: firearm, name: {en: railgun, ru: {name: рельсотрон, like: патрон, animate: false}}, words: {ru: [рельсовик]}, is: [heavy], price: 700, weight: 7, era: future}
  plasma-grenade: {kind: bomb, name: {en: plasma grenade, ru: {name: плазменная граната, like: лопата}}, material: iron, price: 70, weight: 0.3, era: future}
  vibroblade: {kind: blade, name: {en: vibroblade, ru: {name: виброклинок, like: клинок}}, words: {en: [vibrosword], ru: [вибромеч]}, price: 300, weight: 0.9, era: future}

  # Ammunition. The price is the heap's, and the weight is one piece's.
  pistol-rounds: {kind: ammunition, name: {en: pistol cartridges, ru: {name: пистолетные патроны, animate: false}}, words: {en: [rounds, bullets, ammo], ru: [пули]}, count: 30, price: 6, weight: 0.01, era: modern}
  rifle-rounds: {kind: ammunition, name: {en: rifle cartridges, ru: {name: винтовочные патроны, animate: false}}, words: {en: [rounds, bullets, ammo], ru: [пули]}, count: 30, price: 10, weight: 0.012, era: modern}
  shotgun-shells: {kind: ammunition, name: {en: shotgun shells, ru: {name: ружейные патроны, animate: false}}, words: {en: [buckshot, cartridges], ru: [дробь, картечь]}, count: 12, price: 5, weight: 0.035, era: modern}
  rockets: {kind: ammunition, name: {en: rockets, ru: ракеты}, words: {en: [missiles]}, count: 2, price: 80, weight: 1.8, era: modern}
  power-cells: {kind: ammunition, name: {en: power cells, ru: энергоячейки}, words: {en: [batteries], ru: [батареи, ячейки]}, count: 30, price: 15, weight: 0.01, era: future}
  rail-slugs: {kind: ammunition, name: {en: railgun slugs, ru: вольфрамовые стержни}, count: 10, price: 30, weight: 0.05, era: future}
