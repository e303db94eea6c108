# For each dimension, the words for each unit and its size. Two units convert only within a dimension.
time: {second sec: 0.000011574, minute min: 0.00069444, hour hr: 0.041667, day: 1, week wk: 7, fortnight: 14, month: 30.4,
       year yr: 365, decade: 3650}
money: {cent: 0.01, dollar usd buck euro eur gbp: 1}
length: {millimetre millimeter mm: 0.001, centimetre centimeter cm: 0.01, inch: 0.0254, metre meter: 1,
         kilometre kilometer km: 1000, mile: 1609.34}
mass: {milligram mg: 0.001, gram: 1, ounce oz: 28.35, lb lbs: 453.59, kilogram kilo kg: 1000, tonne: 1000000}
share: {point percent pct percentage pp: 0.01}
spread: {sd: 1}
# Words that may stand between a figure and its unit.
between: [more, extra, additional, fewer, less, whole, full, further, "-", calendar, predicted]
# Words that stand for the numeral 1 before a unit.
one_of: [each, every, per, a, an, another, extra, additional]
