# The Path's numbers for gear. A kind has its parent's, but for those that it states.
# The yardstick is a d6 weapon against armour 2. Better numbers cost price, weight, a hand or Strength.

systems:
  path-gear:
    numbers:
      gear:
        weapon: {die: 6}

        # Short blades.
        blade: {edges: [cutting, piercing]}
        knife: {die: 6, durability: 40}
        dagger: {durability: 60}
        throwing-knife: {die: 4, edges: piercing, range: [4, 8, 16]}
        stiletto: {die: 4, edges: piercing, piercing: 2, durability: 40}
        parrying-dagger: {die: 4, block: 1}
        sickle: {die: 4, edges: cutting, durability: 40}
        vibroblade: {die: 10, heavy: true, piercing: 3, durability: 100}

        # Swords.
        sword: {die: 8, durability: 80}
        khopesh: {edges: cutting, strength: 3, durability: 50}
        gladius: {die: 6, piercing: 1}
        falx: {die: 10, edges: cutting, hands: 2, piercing: 1, strength: 4, durability: 50}
        sabre: {edges: cutting}
        rapier: {die: 6, edges: piercing, piercing: 1, block: 1, durability: 50}
        longsword: {die: 10, strength: 5}
        greatsword: {die: 12, hands: 2, strength: 6}
        flamberge: {die: 10, hands: 2, strength: 6, inflicts: bleeding, durability: 60}

        # Axes.
        axe: {die: 8, edges: [cutting, blunt], strength: 3, durability: 60}
        stone-axe: {die: 6, strength: 0, durability: 3}
        throwing-axe: {die: 6, strength: 2, range: [4, 8, 12]}
        battleaxe: {die: 10, hands: 2, piercing: 1, strength: 4}

        # Clubs, hammers and lashes.
        club: {edges: blunt, durability: 30}
        staff: {edges: blunt, durability: 30}
        quarterstaff: {hands: 2, block: 1, durability: 50}
        mace: {die: 8, edges: blunt, strength: 3, durability: 100}
        flail: {die: 8, edges: blunt, piercing: 1, strength: 4, durability: 60}
        warhammer: {die: 8, edges: [blunt, piercing], piercing: 2, strength: 5, durability: 80}
        maul: {die: 12, edges: blunt, hands: 2, strength: 7, durability: 100}
        whip: {die: 4, edges: cutting, reach: 2, durability: 30}

        # Polearms.
        pitchfork: {edges: piercing, hands: 2, durability: 30}
        spear: {edges: piercing, range: [4, 8, 12], durability: 50}
        trident: {die: 8, strength: 4, range: [2, 4, 8]}
        sarissa: {die: 8, hands: 2, reach: 3, strength: 5, range: [1, 2, 3], durability: 40}
        pike: {die: 8, hands: 2, reach: 2, strength: 3, range: [1, 2, 4]}
        lance: {die: 8, reach: 2, piercing: 1, strength: 6, range: [1, 2, 4], durability: 30}
        halberd: {die: 10, edges: [cutting, piercing], hands: 2, reach: 2, strength: 5, durability: 70}

        # Thrown.
        javelin: {range: [6, 12, 20], durability: 30}
        pilum: {piercing: 2, strength: 3, durability: 30}
        net: {die: 0, edges: blunt, range: [2, 3, 5], inflicts: immobilised, durability: 30}
        bolas: {die: 0, edges: blunt, range: [4, 8, 12], inflicts: prone, durability: 30}

        # Bows and the like.
        bow: {edges: piercing, hands: 2, range: [8, 16, 32], calibre: arrows, durability: 80}
        shortbow: {range: [5, 10, 20], durability: 60}
        longbow: {die: 8, strength: 5, range: [12, 24, 48]}
        composite-bow: {die: 8, strength: 4, range: [10, 20, 40]}
        crossbow: {die: 8, edges: piercing, hands: 2, piercing: 2, range: [10, 20, 40], shots: 1, reload: 1, calibre: bolts, durability: 80}
        light-crossbow: {die: 6, piercing: 1, range: [8, 16, 32]}
        heavy-crossbow: {die: 12, piercing: 3, strength: 5, range: [12, 24, 48], reload: 2, snap: true}
        sling: {die: 4, edges: blunt, range: [6, 12, 24], calibre: sling-stones, durability: 50}

        # Firearms.
        firearm: {die: 8, edges: piercing, hands: 2, range: [10, 20, 40]}
        arquebus: {dice: 2, piercing: 3, strength: 4, range: [5, 10, 20], shots: 1, reload: 3, snap: true, calibre: musket-balls, durability: 50}
        pistol: {hands: 1, piercing: 1, range: [6, 12, 24], modes: double-tap, shots: 15, calibre: pistol-rounds}
        revolver: {die: 10, strength: 3, modes: [], shots: 6, reload: 2}
        stun-gun: {die: 0, hands: 1, range: [2, 3, 4], shots: 1, reload: 2, inflicts: stunned}
        submachine-gun: {piercing: 1, range: [8, 16, 32], rate: 3, modes: burst, shots: 30, calibre: pistol-rounds}
        shotgun: {dice: 2, strength: 3, range: [4, 8, 16], shots: 6, reload: 2, calibre: shotgun-shells}
        rifle: {die: 10, piercing: 2, range: [20, 40, 80], shots: 5, calibre: rifle-rounds}
        assault-rifle: {strength: 3, range: [16, 32, 64], rate: 3, modes: [burst, double-tap], shots: 30}
        sniper-rifle: {die: 8, dice: 2, piercing: 4, strength: 4, range: [40, 80, 160], snap: true}
        machine-gun: {die: 12, piercing: 2, strength: 8, range: [24, 48, 96], rate: 4, shots: 100, reload: 2, snap: true, calibre: rifle-rounds}
        rocket-launcher: {dice: 3, edges: [blunt, piercing], heavy: true, blast: 1, strength: 4, range: [16, 32, 64], shots: 1, reload: 2, snap: true, calibre: rockets}
        laser-pistol: {hands: 1, piercing: 2, range: [8, 16, 32], modes: double-tap, shots: 20, calibre: power-cells}
        laser-rifle: {die: 10, piercing: 3, range: [24, 48, 96], rate: 3, modes: burst, shots: 30, calibre: power-cells}
        plasma-rifle: {dice: 2, heavy: true, piercing: 3, strength: 4, range: [12, 24, 48], shots: 10, calibre: power-cells}
        railgun: {die: 12, dice: 2, heavy: true, piercing: 6, strength: 6, range: [40, 80, 160], shots: 1, snap: true, calibre: rail-slugs}

        # Bombs.
        bomb: {dice: 2, edges: [blunt, piercing], blast: 1, range: [3, 6, 9]}
        fire-pot: {die: 8, dice: 1, edges: blunt}
        grenade: {die: 8, blast: 2, range: [4, 8, 12]}
        flashbang: {die: 0, dice: 1, edges: blunt, inflicts: [blinded, deafened]}
        gas-grenade: {die: 0, dice: 1, edges: blunt, blast: 1, inflicts: unconscious}
        plasma-grenade: {die: 10, heavy: true, blast: 2, range: [4, 8, 12]}

        # Armour.
        armour: {armour: 2, covers: torso, durability: 40}
        linen-armour: {armour: 1, durability: 30}
        scale-armour: {armour: 3, durability: 50}
        bronze-armour: {armour: 4, durability: 70}
        gambeson: {armour: 1, covers: [torso, arm], durability: 30}
        mail: {armour: 3, durability: 70}
        hauberk: {covers: [torso, arm, leg]}
        brigandine: {armour: 4, durability: 60}
        breastplate: {armour: 4, durability: 90}
        plate: {armour: 5, covers: [torso, arm, leg], heavy: false, durability: 100}
        bracers: {covers: arm}
        greaves: {armour: 3, covers: leg, durability: 60}
        kevlar: {armour: 4, durability: 30}
        assault-armour: {armour: 5, covers: [torso, arm, leg], durability: 50}
        mesh-suit: {armour: 4, covers: [torso, arm, leg], durability: 60}
        powered-armour: {armour: 6, covers: [torso, arm, leg, vitals], durability: 100}
        battle-armour: {armour: 7, heavy: true, durability: 150}
        heavy-armour: {armour: 9, heavy: true, durability: 200}

        # Helmets and shields.
        helmet: {armour: 2, covers: vitals, durability: 60}
        leather-helmet: {armour: 1, durability: 30}
        crested-helmet: {armour: 3}
        great-helm: {armour: 4, durability: 90}
        combat-helmet: {armour: 4, durability: 30}
        shield: {block: 1}
        large-shield: {block: 2}
        riot-shield: {block: 2}
