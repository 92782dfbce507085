# Techniques. The first ten are the tabletop game's, under names of ours; the rest are ⚑.
# `strikes` is a weapon attack, to which `damage` adds. `units` is the price of learning it.
system: zodiac

systems:
  zodiac-techniques:
    numbers:
      techniques:
        keen-edge: {name: {en: Keen Edge, ru: Верное остриё}, aspect: mana, cost: 4, units: 24, weapon: dirk, grants: keen-edged, turns: 3}
        blinding-cut: {name: {en: Blinding Cut, ru: Слепящий удар}, aspect: life, cost: 3, units: 20, weapon: sword, strikes: true, inflicts: dazzled, turns: 3}
        silencing-blow: {name: {en: Silencing Blow, ru: Печать молчания}, aspect: life, cost: 3, units: 20, weapon: axe, strikes: true, inflicts: silenced, turns: 3}
        dark-retort: {name: {en: Dark Retort, ru: Тёмный ответ}, aspect: time, cost: 2, units: 20, weapon: gloves, answers: true, damage: 1, type: dark, range: 2}
        shared-blood: {name: {en: Shared Blood, ru: Общая кровь}, aspect: life, cost: 1, units: 18, heals: 3, others: true}
        flame-touch: {name: {en: Flame Touch, ru: Огненное касание}, aspect: mana, cost: 2, units: 22, damage: d4+1, type: fire}
        wind-lash: {name: {en: Wind Lash, ru: Воздушная плеть}, aspect: mana, cost: 1, units: 16, damage: 2, type: air, range: 3}
        pinning-shots: {name: {en: Pinning Shots, ru: Цепкие стрелы}, aspect: time, cost: 7, units: 23, weapon: bow, grants: pinning, turns: 3}
        wide-sweep: {name: {en: Wide Sweep, ru: Круговой взмах}, aspect: time, cost: 5, units: 25, weapon: spear, strikes: true, area: adjacent}
        slow-decay: {name: {en: Slow Decay, ru: Медленный тлен}, aspect: time, units: 70, passive: {time: 1}}

        # Level 1.
        pale-ray: {name: {en: Pale Ray, ru: Бледный луч}, aspect: soul, cost: 2, units: 20, damage: 2, type: light, range: 3}
        warning-shot: {name: {en: Ringing Shot, ru: Звонкий выстрел}, aspect: soul, cost: 2, units: 22, weapon: pistol, strikes: true, inflicts: slowed}
        # Level 2.
        venom-prick: {name: {en: Viper's Kiss, ru: Поцелуй гадюки}, aspect: mana, cost: 2, units: 30, weapon: dirk, strikes: true, inflicts: poisoned}
        ember-cut: {name: {en: Ember Cut, ru: Горящий след}, aspect: mana, cost: 2, units: 32, weapon: sword, strikes: true, damage: 2, type: fire}
        skull-ringer: {name: {en: Skull Ringer, ru: Колокольный звон}, aspect: life, cost: 3, units: 34, weapon: axe, strikes: true, inflicts: stunned}
        thunder-palm: {name: {en: Thunder Palm, ru: Громовая ладонь}, aspect: time, cost: 5, units: 30, weapon: gloves, strikes: true, damage: 2, type: sound}
        spring-water: {name: {en: Spring Water, ru: Живая вода}, aspect: mana, cost: 3, units: 32, heals: d4+2, range: 2}
        frost-needle: {name: {en: Frost Needle, ru: Ледяная игла}, aspect: mana, cost: 3, units: 34, damage: d4+1, type: water, range: 4, inflicts: slowed}
        fleet-step: {name: {en: Fleet Step, ru: Быстрый шаг}, aspect: time, cost: 2, units: 26, grants: hastened}
        stone-skin: {name: {en: Stone Skin, ru: Каменная кожа}, aspect: soul, cost: 2, units: 30, grants: warded}
        thick-hide: {name: {en: Thick Hide, ru: Дублёная шкура}, aspect: life, units: 50, passive: {pd: 1}}
        deep-well: {name: {en: Deep Well, ru: Глубокий колодец}, aspect: mana, units: 45, passive: {mana: 4}}
        # Level 3.
        red-thirst: {name: {en: Red Thirst, ru: Алая жажда}, aspect: soul, cost: 3, units: 44, weapon: sword, strikes: true, drains: true}
        battle-cry: {name: {en: Battle Cry, ru: Боевой клич}, aspect: soul, cost: 2, units: 40, grants: emboldened}
        borrowed-will: {name: {en: Borrowed Will, ru: Чужая воля}, aspect: soul, cost: 4, units: 50, inflicts: dominated, range: 3}
        grasping-roots: {name: {en: Grasping Roots, ru: Цепкие корни}, aspect: life, cost: 2, units: 40, damage: 3, type: earth, range: 4, inflicts: immobilised}
        sun-arrow: {name: {en: Sun Arrow, ru: Солнечная стрела}, aspect: time, cost: 6, units: 46, weapon: bow, strikes: true, damage: 3, type: light}
        unseen-fist: {name: {en: Unseen Fist, ru: Незримый кулак}, aspect: soul, cost: 3, units: 42, damage: d6+2, type: force, range: 3}
        kind-hands: {name: {en: Kind Hands, ru: Добрые руки}, aspect: life, units: 60, passive: {healing: 2}}
        sure-footing: {name: {en: Long Stride, ru: Широкий шаг}, aspect: time, units: 60, passive: {speed: 1}}
        # Level 4.
        whirlwind: {name: {en: Iron Whirlwind, ru: Железный вихрь}, aspect: life, cost: 4, units: 56, weapon: axe, strikes: true, area: adjacent}
        fire-rain: {name: {en: Fire Rain, ru: Огненный дождь}, aspect: mana, cost: 6, units: 60, damage: d6+3, type: fire, range: 4, area: burst}
        stolen-hour: {name: {en: Stolen Hour, ru: Украденный час}, aspect: time, cost: 8, units: 58, damage: 3, type: dark, range: 3, inflicts: stunned, turns: 2}
        true-name: {name: {en: True Name, ru: Истинное имя}, aspect: soul, cost: 4, units: 60, damage: 12, type: mystic, range: 5}
        quiet-mind: {name: {en: Quiet Mind, ru: Тихий разум}, aspect: soul, units: 80, passive: {md-soul: 2, soul: 2}}
        # Level 5.
        falling-star: {name: {en: Falling Star, ru: Падучая звезда}, aspect: mana, cost: 8, units: 80, damage: d8+4, type: supernatural, range: 6}
        last-word: {name: {en: Last Word, ru: Последнее слово}, aspect: life, cost: 5, units: 76, weapon: sword, strikes: true, damage: d8+2, type: force}
        high-tide: {name: {en: High Tide, ru: Большая вода}, aspect: mana, cost: 6, units: 74, heals: d8+5, range: 4}
        heavy-hand: {name: {en: Heavy Hand, ru: Тяжёлая рука}, aspect: life, units: 100, passive: {damage: 2}}

        # Monsters' own, by type and from a level. A mimic can keep them.
        savage-bite: {name: {en: Savage Bite, ru: Мёртвая хватка}, aspect: life, cost: 2, of: [beast, spirit], strikes: true, inflicts: slowed}
        foul-fangs: {name: {en: Foul Fangs, ru: Гнилые клыки}, aspect: life, cost: 2, of: [beast, undead], damage: 1, type: earth, inflicts: poisoned, turns: 2}
        chilling-howl: {name: {en: Chilling Howl, ru: Леденящий вой}, aspect: soul, cost: 2, of: [beast, undead], damage: 2, type: sound, range: 3}
        dirty-trick: {name: {en: Dirty Trick, ru: Подлый приём}, aspect: time, cost: 4, of: person, damage: 1, inflicts: weakened}
        wild-swing: {name: {en: Wild Swing, ru: Удар сплеча}, aspect: life, cost: 1, of: person, damage: d6}
        cinder-spit: {name: {en: Cinder Spit, ru: Жгучий плевок}, aspect: mana, cost: 2, of: spirit, damage: 2, type: fire, range: 3}
        bog-breath: {name: {en: Bog Breath, ru: Болотный дух}, aspect: mana, cost: 2, of: spirit, damage: 2, type: water, range: 2}
        grave-chill: {name: {en: Grave Chill, ru: Могильный холод}, aspect: soul, cost: 2, of: undead, damage: 2, type: dark, range: 2}
        evil-eye: {name: {en: Evil Eye, ru: Дурной глаз}, aspect: soul, cost: 1, of: [spirit, undead], damage: 1, type: force, range: 4, inflicts: eclipsed}
        licked-wounds: {name: {en: Second Breath, ru: Второе дыхание}, aspect: soul, cost: 3, of: [beast, person, spirit], level: 2, heals: 3}
        storm-wing: {name: {en: Storm Gust, ru: Шквальный порыв}, aspect: mana, cost: 4, of: spirit, level: 3, damage: d4+1, type: air, range: 2, area: burst}
