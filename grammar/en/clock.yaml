# The words of a line that only says how long to wait.

waiting: [wait, z]
idle: [i, will, "i'll", just, here, there, around, about, another, more, for, the, a, an, it, is, "o'clock", oclock]
until: [until, till, til]
minutes: {minute: 1, min: 1, mins: 1, hour: 60, hr: 60}
turns: [turn, move]
shares: {half: 2, quarter: 4}
between: [of]
hours: {midnight: 0, noon: 12, midday: 12}
# Hours that are told by the sky.
sky: {dawn: 6, morning: 6, sunrise: 6, daybreak: 6, daylight: 6, tomorrow: 6, evening: 18,
  sunset: 21, sundown: 21, dusk: 21, twilight: 21, dark: 21, darkness: 21, nightfall: 21, night: 21}
# Before one of those, these say where or when the waiting is, and not what for.
during: [in, at, through, all, this, by]
before_noon: [am]
after_noon: [pm]
clock_words: []
