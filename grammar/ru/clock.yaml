# The words of a line that only says how long to wait.

waiting: [ждать, подождать, обождать, выждать, дождаться, дожидаться]
idle: [я, буду, просто, здесь, тут, еще, около, примерно, утром, вечером, ночью]
until: [до]
minutes: {минута: 1, мин: 1, минутка: 1, час: 60, часок: 60, полчаса: 30}
turns: [ход]
shares: {четверть: 4}
between: []
hours: {полночь: 0, полуночи: 0, полдень: 12, полудня: 12}
# Hours that are told by the sky.
sky: {рассвет: 6, утро: 6, восход: 6, заря: 6, завтра: 6, рассветет: 6, вечер: 18,
  закат: 21, сумерки: 21, темнота: 21, ночь: 21, стемнеет: 21, стемнеть: 21}
# Before one of those, these say where or when the waiting is, and not what for.
during: [в, на, всю, весь, все]
before_noon: [утра, ночи]
after_noon: [вечера, дня]
clock_words: [час, часа, часов]
