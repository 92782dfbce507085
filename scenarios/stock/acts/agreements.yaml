# Saying yes or no to a request or to terms. What is agreed is then done by the rules for doing it.

acts:
  - when: manner is settled
    free: true
    lenient: true
    do: target is greeted
  - when: manner is favour and act is haggle
    title: {en: "Bargain with {target}", ru: "Сторговаться с {target:ins}"}
    lenient: true
    roll: haggling
    ticks: 2
    risk: {en: a higher price, ru: цена окажется выше}
    do: target is greeted
    failure: {do: target is greeted}
  - when: manner is favour and act is convince
    title: {en: "Ask it of {target}", ru: "Упросить {target:acc}"}
    lenient: true
    roll: coaxing
    ticks: 2
    risk: {en: a refusal, ru: отказ}
    do: target is greeted
    say:
      en: ["“All right,” {target|says|say} {target}.", "“Well, since it's you that asks,” {target|says|say} {target}.", "{target} {target|thinks|think} it over, and {target|nods|nod}."]
      ru: ["«Ладно», — {target|говорит|говорят} {target}.", "«Ну, раз уж ты просишь», — {target|говорит|говорят} {target}.", "{target}, подумав, {target|кивает|кивают}."]
    failure:
      say:
        en: ["“I'd sooner not,” {target|says|say} {target}. A better reason might move {target:him}, or a price.", "{target} {target|shakes|shake} {target:his} head. “Why should I?”"]
        ru: ["«Лучше не надо», — {target|говорит|говорят} {target}. Нужен довод получше или плата.", "{target} {target|качает|качают} головой: «С какой стати?»"]
