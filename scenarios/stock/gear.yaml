# The Path's numbers for gear. A kind has its parent's, but for those that it states.

systems:
  path-gear:
    numbers:
      gear:
        weapon: {die: 6}
        blade: {edges: [cutting, piercing]}
        sword: {die: 8}
        axe: {die: 8, edges: [cutting, blunt]}
        bow: {edges: piercing, hands: 2, range: [8, 16, 32]}
        armour: {armour: 2, covers: torso}
        mail: {armour: 3}
        shield: {block: 1}
