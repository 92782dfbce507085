# Food, drink, medicine and papers.

kinds:
  # Food.
  meat: {kind: food, name: {en: some meat, ru: мясо}, words: {en: [roast, steak, ham], ru: [жаркое, окорок, солонина]}, price: 3, weight: 0.4}
  fish: {kind: food, name: {en: fish, ru: рыба}, words: {en: [herring], ru: [рыбка, рыбина, селёдка]}, price: 2, weight: 0.4}
  cheese: {kind: food, name: {en: some cheese, ru: сыр}, words: {ru: [сырок, брынза]}, price: 2, weight: 0.3}
  apple: {kind: food, name: {en: apple, ru: яблоко}, words: {en: [fruit], ru: [яблочко, плод, фрукт]}, price: 1, weight: 0.15}
  egg: {kind: food, name: {en: egg, ru: яйцо}, words: {ru: [яичко]}, is: [fragile, not cuttable], price: 1, weight: 0.05}
  pie: {kind: food, name: {en: pie, ru: пирог}, words: {en: [pasty, pastry], ru: [пирожок, выпечка]}, price: 2, weight: 0.3}
  stew: {kind: food, name: {en: some stew, ru: похлёбка}, words: {en: [soup, broth], ru: [суп, варево, бульон]}, is: [liquid, not cuttable], price: 2, weight: 0.4}
  honey: {kind: food, name: {en: some honey, ru: мёд}, words: {en: [honeycomb], ru: [соты, медок]}, is: [not cuttable], price: 3, weight: 0.25}
  lard: {kind: food, name: {en: some lard, ru: сало}, words: {en: [fat, grease, dripping], ru: [жир, смалец]}, is: [greasy, flammable], price: 1, weight: 0.2}
  mushroom: {kind: food, name: {en: mushroom, ru: гриб}, words: {en: [fungus], ru: [грибок]}}
  toadstool: {kind: mushroom, name: {en: toadstool, ru: поганка}, words: {ru: [мухомор]}, secret: {is: [poisonous]}}
  flour: {kind: item, name: {en: some flour, ru: мука}, words: {ru: [мучица]}, is: [gritty, soft, flammable], price: 1, weight: 0.5}
  salt: {kind: item, name: {en: some salt, ru: соль}, is: [gritty], price: 2, weight: 0.2}

  # Drink.
  beverage: {kind: item, name: {en: drink, ru: напиток}, words: {en: [beverage], ru: [питьё]}, is: [liquid, drinkable]}
  waterskin: {kind: beverage, name: {en: waterskin, ru: бурдюк с водой}, words: {en: [water, flask, canteen], ru: [вода, фляга]}, material: leather, count: 3, price: 3, weight: 0.35}
  milk: {kind: beverage, name: {en: some milk, ru: молоко}, words: {ru: [молочко]}, price: 1, weight: 0.5}
  liquor: {kind: beverage, name: {en: some liquor, ru: выпивка}, words: {en: [alcohol, booze], ru: [спиртное, хмельное]}}
  ale: {kind: liquor, name: {en: mug of ale, ru: кружка эля}, words: {en: [ale, beer, tankard, pint], ru: [эль, пиво, брага]}, price: 1, weight: 0.5}
  wine: {kind: liquor, name: {en: some wine, ru: вино}, words: {ru: [винцо]}, price: 4, weight: 0.7}
  rum: {kind: liquor, name: {en: some rum, ru: ром}, words: {en: [spirits, grog], ru: [грог]}, is: [flammable], price: 5, weight: 0.5}

  # Medicine, and its opposite.
  potion: {kind: beverage, name: {en: potion, ru: зелье}, words: {en: [elixir, vial, phial], ru: [эликсир, снадобье, пузырёк, склянка]}, material: glass}
  healing-potion: {kind: potion, name: {en: healing potion, ru: целебное зелье}, words: {en: [medicine, remedy], ru: [лекарство]}, is: [healing], price: 25, weight: 0.15}
  poison: {kind: potion, name: {en: vial of poison, ru: пузырёк с ядом}, words: {en: [poison, venom], ru: [яд, отрава]}, is: [poisonous]}
  bandage: {kind: item, name: {en: bandage, ru: бинт}, words: {en: [dressing, gauze], ru: [повязка, марля]}, material: cloth, is: [healing], price: 3, weight: 0.05}
  herbs: {kind: item, name: {en: healing herbs, ru: целебные травы}, words: {en: [medicine, remedy, ingredients], ru: [лекарство, корешки, ингредиенты]}, material: greenery, is: [healing], price: 5, weight: 0.05}

  # Papers. Give one a `text` to be read.
  book: {kind: item, name: {en: book, ru: книга}, words: {en: [tome, volume, pages], ru: [книжка, фолиант, страницы]}, material: paper, is: [readable], price: 30, weight: 0.5}
  diary: {kind: book, name: {en: diary, ru: дневник}, words: {en: [journal, notebook, logbook], ru: [журнал, тетрадь, записи]}, price: 8, weight: 0.2}
  scroll: {kind: item, name: {en: scroll, ru: свиток}, words: {en: [parchment, manuscript], ru: [пергамент, рукопись]}, material: paper, is: [readable], price: 5, weight: 0.05}
  map: {kind: item, name: {en: map, ru: карта}, words: {en: [chart], ru: [схема, чертёж]}, material: paper, is: [readable], price: 15, weight: 0.05}
  permit: {kind: letter, name: {en: permit, ru: пропуск}, words: {en: [pass, warrant, passport, seal], ru: [подорожная, паспорт, печать]}, is: [official]}
