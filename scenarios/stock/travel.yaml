# The land, the sky and the going.

traits:
  hex: {} # a place on the overland map
  wild: {}
  settled: {}
  haunt: {} # a site with rooms
  chamber: {} # one of its rooms
  innermost: {}
  farmland: {}
  grassland: {}
  hilly: {}
  forested: {implies: [wooded]}
  mountainous: {implies: [rocky]}
  swampy: {implies: [watery]}
  roadside: {name: {en: on a road, ru: у дороги}}
  weather: {} # a trait that implies it lasts the day, wherever the hero goes
  night: {name: {en: night, ru: ночь}, implies: [dark]}
  charted: {}
  sought: {} # the story has sent the hero there
  undisturbed: {} # the game master stirs nothing up there
  bent: {name: {en: its law bent, ru: закон изогнут}}
  worthless: {}
  nourished: {} # needs no meal tonight
  foraged: {lasts: 43200}
  taint: {}
  split:
    name: {en: split between two realms, ru: "{it|расщеплён|расщеплена|расщеплено|расщеплены} между двумя мирами"}
    lost: {en: The world is single again., ru: Мир снова один.}
  sees: {relation: true}
  heart: {relation: true}
  under: {relation: true}
  # A site's truth.
  truth: {}
  storied: {}
  clue: {}
  telltale: {} # kept in mind like a clue, but not counted
  found-out: {}
  pondered: {}
  clues: {}
  solved: {}
  weighed: {}
  harbours: {relation: true}
  known-as: {relation: true} # whose name someone goes by, once unmasked
  eyed: {} # a stranger whom the hero has spoken to, and then looked over
  hides: {relation: true}

kinds:
  rations:
    kind: food
    name: {en: rations, ru: припасы}
    words: {en: [supplies, provisions], ru: [провизия, паёк]}
    count: 5
    price: 5
    weight: 0.2

modifiers:
  - {when: target is roadside and here is roadside, name: {en: road, ru: дорога}, adds: {march: 2}, group: land}
  - {when: target is farmland, name: {en: field, ru: поле}, adds: {march: 2}, group: land}
  - {when: target is grassland, name: {en: steppe, ru: степь}, adds: {march: 2}, group: land}
  - {when: target is hilly, name: {en: hills, ru: холмы}, adds: {march: 1}, group: land}
  - {when: target is forested, name: {en: forest, ru: лес}, adds: {march: 1}, group: land}
  - {when: target is mountainous, name: {en: mountains, ru: горы}, adds: {march: -2}, group: land}
  - {when: target is swampy, name: {en: swamp, ru: болото}, adds: {march: -2}, group: land}

factors:
  - when: hero is hungry and act is might|athletics|climbing|combat
    kind: state
    weight: -1
    because: {en: an empty belly, ru: пустой живот}
  - when: hero is split and act is noticing|shooting|throwing|athletics|climbing|social
    kind: state
    weight: -1
    because: {en: you see one realm and stand in another, ru: "ты видишь один мир, а стоишь в другом"}
  - when: act is forage and here is forested|farmland
    kind: surroundings
    weight: 1
    because: {en: generous land, ru: щедрая земля}
  - when: act is forage and here is mountainous|night
    kind: surroundings
    weight: -1
    because: {en: a poor place or time for it, ru: не то место или не то время}
  - when: act is forage and mention is ranged|rope and hero has mention
    kind: tool
    weight: 1
    rests: mention
    because: {en: "{mention} will help", ru: "{mention} {mention|пригодится|пригодятся}"}

# What may be there though nobody has said so, and what a stranger may turn out to be.
oracle:
  likely:
    stone: here is outdoors|rocky
    branch: here is wooded
    mud: here is watery|rainy
    reeds: here is swampy
    tree: here is forested
    bush: here is outdoors and here is hex
    grass: here is farmland|grassland|hilly
    boulder: here is rocky
    bucket: here is settled
    straw: here is settled|farmland and era is not future
    fence: here is settled
    barrel: here is settled
    cobweb: here is chamber
    sand: here is chamber|grassland
  even:
    stone: here is chamber
    branch: here is hex
    brook: here is hex
    tree: here is hex
    flowers: here is hex and here is not mountainous
    mushroom: here is wooded
    firewood: here is wooded or here is settled and era is ancient|medieval
    ladder: here is settled
    cart: here is settled|roadside and era is ancient|medieval
    bones: here is chamber
    stool: here is chamber|settled
    jug: here is chamber|settled and era is not future
    length-of-pipe: here is chamber|settled and era is modern|future
    length-of-cable: here is chamber|settled and era is modern|future
    hungry: it is creature
    wet: here is watery|rainy and it is not burning|creature
  unlikely:
    rope: here is chamber|settled
    torch: here is chamber and era is ancient|medieval
    drunk: it is person
    rotten: it is wood and it is fixture
    rusted: it is iron and it is fixture
