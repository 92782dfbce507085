# The words of a line that only says how long to wait.

waiting: [wait, z]
idle: [i, will, "i'll", just, here, there, around, about, another, more, for, the, a, an, it, is, "o'clock", oclock]
until: [until, till, til]
minutes: {minute: 1, min: 1, mins: 1, hour: 60, hr: 60}
turns: [turn, move]
shares: {half: 2, quarter: 4}
between: [of]
hours: {midnight: 0, noon: 12, midday: 12, dawn: 6, morning: 6}
before_noon: [am]
after_noon: [pm]
clock_words: []
