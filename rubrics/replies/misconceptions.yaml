# Replies to common misreadings of a fit. docs/replies.md describes the format.

r2_is_not_accuracy:
  title: Is R² how often it is right?
  about: number
  reply:
    - >-
      R² is not a hit rate{% if fit and fit.family == "ols" %}, so your {{ fit.q("r2") | fixed(3) }} counts neither
      right answers nor rows{% endif %}. A model that predicts a number almost never lands on it exactly. Every
      prediction is somewhat off, which is why "accurate" and "right that often" are the wrong words.
    - >-
      {% if graded("r_squared") %}R² compares two spreads: the one around the predictions, and the one around the plain
      average. A rent model can score 0.83 and miss every single rent. So what is your figure a share of?
      {%- else %}R² says that the model accounts for {{ fit.q("r2") | percent }} of the variation in
      {{ fit.outcome }}, among the rows that it was fitted to.{% endif %}
    - Knowing nothing scores 0, not the 0.5 of a coin toss. To see how close the predictions come, ask for their error.
  again: >-
    "Accurate" suggests a pile of right answers and a pile of wrong ones. Picture three flats that rent for 800, 1,000
    and 1,200, and a model that says 820, 980 and 1,220. It gets none of them right, yet its R² is above 0.98. Its
    misses are just small beside the gaps between the rents.
  example: >-
    A forecast that is one degree off every day is never exactly right. Its R² is still high, because one degree is
    little beside the swing from winter to summer.
  then: [r_squared, prediction_error, r2_good, unexplained]
  corrects: [r2_as_accuracy, r2_as_rows]

r2_is_not_cause:
  title: Is R² a share of the causes?
  about: number
  reply:
    - >-
      R² measures how closely the predictions track the outcome, and says nothing of what causes it. "Explained" is a
      term of arithmetic here. A column that merely travels with the real cause raises R² just as well.
    - >-
      Nor is it a share of the outcome itself.{% if fit and fit.family == "ols" %} Your {{ fit.q("r2") | fixed(3) }}
      does not split anyone's {{ fit.outcome }} into two parts.{% endif %} Add 100 to every outcome, and R² would not
      move at all.
    - >-
      {% if graded("r_squared") %}Adding 100 changes the level, and leaves the gaps between rows alone. So which of
      those two must R² be about?{% else %}It is a share of the variation, which means the differences from one
      {{ row }} to another.{% endif %}
  again: >-
    Among schoolchildren, shoe size might predict reading scores with an R² of 0.6. Feet are not 60% of the reason why
    children read well, and they do not supply 60% of anyone's marks. Older children simply have both bigger feet and
    better scores. R² rewards a good clue, whatever makes it good.
  example: >-
    Counting umbrellas in the street would predict the day's rainfall with a high R². Umbrellas cause none of the rain.
  then: [r_squared, causation, unexplained, confounding]

biggest_is_not_best:
  title: Is the biggest coefficient the most important?
  reply:
    - >-
      Raw size cannot rank predictors, because each {% if fit and fit.family == "logit" %}coefficient or odds
      ratio{% else %}coefficient{% endif %} is for one unit of its own column. One unit may be a big step in one column
      and a tiny step in another. Record a length in metres instead of centimetres, and its coefficient is 100 times as
      big, though nothing real has changed.
    - >-
      A fairer test gives every predictor a step of one standard deviation, which is its own typical spread.
    - >-
      {% if fit.terms | length > 1 %}On that footing, {{ fit.terms[0] }} comes first in your fit, at
      {{ fit.terms[0].per_sd }}, and {{ fit.terms[1] }} comes next, at {{ fit.terms[1].per_sd }}
      {%- if fit.family == "logit" %}, both in log-odds{% endif %}. Ignore the signs when you rank them.{% endif %}
  again: >-
    It is like comparing prices when one is per gram and the other is per sack. The bigger price tag need not be the
    dearer food. A coefficient of 0.5 on a column that ranges over 1,000 units can move a prediction by 500. A
    coefficient of 20 on a column that ranges over 3 can move it by only 60.
  example: >-
    A rent model gives 90 for a balcony and 12 for each square metre. Flats often differ by 30 square metres, which is
    worth 360, so area matters more despite its smaller coefficient.
  then: [most_important, rescaling, tiny_coefficient, p_is_not_size]

p_is_not_chance:
  title: Is p the chance that there is no effect?
  reply:
    - >-
      A p-value is not the chance that there is no effect, or that the coefficient is wrong. It starts by *assuming*
      that there is no effect. Then it asks how often luck alone would give an estimate at least this far from zero.
    - >-
      For {{ x }}, p is {{ x.p | p_value }}. If its true coefficient were zero,
      {% if x.p < 0.001 %}fewer than 1 sample in 1,000{% else %}about {{ x.p | percent }} of samples{% endif %} would
      give an estimate this far out.
    - >-
      So a small p says that the data would be surprising with no effect, and a large p says that they would not.
      Neither tells you how likely the assumption itself is.
  again: >-
    The two statements run in opposite directions. A fair coin gives five heads in a row about 3% of the time. If a coin
    from your pocket does that, you would not say that there is only a 3% chance that it is fair. It is almost surely
    an ordinary coin. A p-value is the first kind of figure.
  example: >-
    Nearly all professional basketball players are tall, but very few tall people are professional basketball players.
    Turning a p-value into the chance of no effect makes the same swap.
  then: [p_value, null_hypothesis, insignificant_is_not_zero, interval]
  corrects: [p_as_chance]

p_is_not_size:
  title: Does a smaller p mean a bigger effect?
  reply:
    - >-
      A p-value tells you how clearly an effect shows up, and not how big or important it is. "Significant" means only
      that the estimate is hard to put down to luck. With enough rows, a trivial effect gets a tiny p-value. With few
      rows, a large effect may not.
    - >-
      Size is in the coefficient and its units, so ask what a realistic change in the predictor does to the prediction.
    - >-
      For {{ x }}, p is {{ x.p | p_value }} and the coefficient is {{ x.coef }}. With ten times the rows, a real effect
      would stay about the same size while its p-value shrank.
  again: >-
    There are two separate questions: "am I sure that it is there?" and "is it big enough to care about?" A very good
    scale can show beyond doubt that one parcel is a gram heavier than another. It is still only a gram. The p-value
    speaks to the first question, and the coefficient to the second.
  example: >-
    Among a million flats, a balcony that adds ten cents to the rent can have a p-value below 0.001. It is significant,
    and no landlord would care.
  then: [practical_size, most_important, p_value, sample_size]
  corrects: [p_as_size]

insignificant_is_not_zero:
  title: Does not significant mean no effect?
  reply:
    - >-
      "Not significant", or "not established", means that these data cannot tell the effect from none, which is weaker
      than showing that there is none. The model still uses its best estimate, so that predictor still moves the
      predictions.
    - >-
      {% if named and not x.is_significant %}For {{ x }}, the 95% interval
      {% if fit.family == "ols" %}runs from {{ x.low }} to {{ x.high }}{% else %}for the ratio runs from
      {{ x.ratio_low | digits(near=1, count=3) }} to {{ x.ratio_high | digits(near=1, count=3) }}{% endif %}. That
      range allows for no effect, but also for an effect in either direction.
      {%- elif named %}In this fit {{ x }} is in fact significant, with p {{ x.p | p_value }}.
      {%- else %}Its interval allows for no effect, but also for an effect in either direction.{% endif %}
    - >-
      Take most care where predictors overlap, since each can hide what the others do. Nor does dropping a column show
      that it has no link with the outcome.
  again: >-
    Think of a verdict of "not proven". It does not say that nothing happened, only that the evidence fell short.
    Suppose that tutoring is estimated to add 3 marks, with an interval from −2 to 8. It might do nothing, and it might
    add 8. The honest words are "we cannot tell from these data".
  example: >-
    Test a strong medicine on three patients, and you will see no clear difference from a sugar pill. The medicine
    works, but the trial was too small to show it.
  then: [interval_covers, keep_insignificant, is_significant, collinearity_harm]
  corrects: [null_proved]

drop_all_insignificant:
  title: Can I drop everything with p above 0.05?
  reply:
    - >-
      Dropping them all at once is risky, because each p-value judges the loss of one column alone. It asks only whether
      that column adds anything to the rest. Columns that overlap can each fail that test, even though what they share
      matters.
    - >-
      {% set weak = fit.terms | rejectattr("is_significant") | list %}{% if weak | length > 1 %}Your fit has
      {{ weak | length }} terms above 0.05, and they need not all be there for the same reason.{% endif %}
    - >-
      So a large p-value is a prompt to look, and not a full reason to drop. Check the correlations, take out one column
      at a time, and refit. Watch whether any of the remaining p-values falls.
  again: >-
    Three people each hold a key to the same door. Ask of each, "could we get in without you?", and the answer is always
    yes. Send all three home, and you are locked out. P-values ask that one-at-a-time question, so act on them one at a
    time too.
  example: >-
    Predict height from both left and right shoe size, and each may have p near 0.4. Drop one, and the other's p falls
    below 0.001. Drop both, and you lose a good predictor.
  then: [why_not_drop_all, feature_selection, redundant_or_useless, correlations]

more_predictors:
  title: Are more predictors always better?
  reply:
    - >-
      An extra predictor helps only if it brings new information about the outcome. The score on the fitted rows tends
      to creep up regardless, because the model finds some chance pattern even in random numbers.
      {% if fit and fit.family == "logit" %}Pseudo R² never falls when a column is added, and the AUC usually edges up
      too.{% else %}Plain R² never falls when a column is added, however silly the column is.{% endif %}
    - >-
      Chance patterns do not repeat in new cases, and each column is one more thing to estimate and explain. But smaller
      is not always better either, since leaving out a real predictor hurts.
    - >-
      The fair test is {% if fit and fit.family == "logit" %}AIC{% else %}adjusted R²{% endif %}, which charges for each
      column, or else a score on rows that the model has not seen.
  again: >-
    More *information* is better, but more columns are not always more information. Give a model of 30 rents 29 columns
    of dice rolls, and it matches every rent perfectly. It has learned nothing, and it will be hopeless on the next
    flat. So a better score on the same rows proves little.
  example: >-
    Add hours of study to a model of exam marks, and it improves for next year's class too. Add locker numbers, and it
    improves a hair for this class alone.
  then: [adjusted_r_squared, overfitting, feature_selection, train_test]
  corrects: [more_is_better]

average_not_each:
  title: Does that hold for every case?
  reply:
    - >-
      A prediction or a coefficient is an average over many similar cases, and not a promise about any one {{ row }}.
      Individuals land above and below it, for reasons that the model cannot see. The same goes for a group's rate: it
      describes the group, and one member's own risk may be higher or lower.
    - >-
      {% if fit.family == "ols" %}In your fit, the actual {{ fit.outcome }} is on average {{ fit.q("mae") }}
      {%- if fit.outcome.unit %} {{ fit.outcome.unit }}{% endif %} away from the prediction.{% endif %}
    - That is why words such as "on average" or "tends to" are worth including when you describe a result.
  again: >-
    Men are taller than women on average, and you still know women who are taller than many men. Neither fact spoils the
    other. A model's figures are like the first fact. They describe the crowd, and any one member of it can still go
    the other way.
  example: >-
    If an extra bedroom goes with 140 more in rent on average, one pair of flats may differ by 300 and another by
    nothing at all.
  then: [residual, prediction_uncertainty, coefficient, probability_is_not_certain]

interval_is_not_cases:
  title: Do 95% of cases lie in the interval?
  reply:
    - >-
      The interval is a range for one unknown number, the true {% if fit and fit.family == "logit" %}coefficient or odds
      ratio{% else %}coefficient{% endif %}, and not a range that holds 95% of the cases. It shows how precisely the
      data pin that number down.
    - >-
      So the interval beside {{ x }} is about one number. No single {{ row }} is being placed in that range.
    - >-
      You can tell the two apart by imagining far more rows. The interval would shrink almost to a point, yet the cases
      would differ from each other as much as ever.
  again: >-
    Measure 100,000 adults, and you might be confident that their country's average height lies between 170.1 and 170.3
    cm. Hardly anyone's own height is in that sliver. The range says how well you know the average. The interval in
    your table does the same job for a coefficient.
  example: >-
    An interval of 120 to 160 for the price of an extra bedroom is about the average premium. Plenty of actual flats
    carry a premium of 50, or of 300.
  then: [interval, prediction_uncertainty, standard_error, average_not_each]
  corrects: [interval_as_data]

slope_is_not_percent:
  title: Is the coefficient a percentage?
  about: number
  reply:
    - >-
      A linear model's coefficient is an amount in the outcome's own units, and not a percentage. It is added to the
      prediction, so there is no need to multiply it by 100.
    - >-
      {% if fit.family == "ols" and fit.is_plain %}Your outcome is {{ fit.outcome }}, so the {{ x.coef }} in the table
      is measured in {{ fit.outcome.unit or "the same units as that column" }}.
      {% if graded("slope") %}To finish the reading, ask yourself what change in the predictor goes with that amount.
      {%- else %}The prediction changes by that much for one more unit of {{ x }}
      {{- "" if graded("holding_fixed") else ", with the others held fixed" }}.{% endif %}{% endif %}
    - >-
      Percentages come in only when a model works with logarithms, as with a logged outcome or an odds ratio.
  again: >-
    Think of a taxi that charges 2.50 a mile. Another mile adds 2.50 to the fare, and not 250% or 2.5%. It adds the same
    money to a short trip as to a long one. A coefficient in a linear model is that kind of rate, in whatever the
    outcome is measured in.
  example: >-
    In a model of rent in euros, 140 on bedrooms means 140 euros a bedroom. That is 20% of a rent of 700 and 10% of a
    rent of 1,400, so no one percentage fits.
  then: [units, coefficient, step, holding_fixed]

roles_reversed:
  title: Does it work the other way round?
  reply:
    - >-
      A regression runs one way only, from the predictors to the outcome.{% if fit and x %} Yours predicts
      {{ fit.outcome }}, so its coefficients do not tell you how {{ x }} changes with that outcome.{% endif %} In a
      reading, the step of one unit always belongs to the predictor.
    - >-
      You cannot just turn the number upside down either. The fit makes the errors in the outcome small, and swapping
      the roles makes a different set of errors small. That gives a different line. To predict the other way, fit a new
      model with the roles swapped.
  again: >-
    Suppose that an extra hour of study goes with 5 more marks. That does not mean that an extra mark goes with 5 more
    hours. It need not mean a fifth of an hour either, since high marks also come from talent and luck. Each direction
    is its own question, and needs its own fit.
  example: >-
    Very tall parents tend to have children who are a little shorter than they are. Yet very tall children also tend to
    have parents who are a little shorter. Neither line is the other reversed.
  then: [specifying, coefficient, least_squares, causation]

correlation_is_not_ratio:
  title: Does a correlation give a ratio or a percentage?
  reply:
    - >-
      A correlation is neither a percentage nor a ratio. It is a score from −1 to 1 for how tightly the points of two
      columns hug a straight line. It does not count rows that match, and it does not say that one column is some share
      of the other.
    - >-
      {% if pairs %}{% set a, b, r = pairs[0] %}Here {{ a }} and {{ b }} correlate at {{ r | fixed(3) }}, while their
      means are {{ fit.column(a).mean }} and {{ fit.column(b).mean }}.{% endif %}
    - >-
      Multiply either column by ten, and the correlation stays exactly the same. For how much one changes with the
      other, you need a slope.
  again: >-
    Take heights of 1.6, 1.7 and 1.8 metres, and the same heights as 160, 170 and 180 centimetres. No two numbers match,
    and one list is a hundred times the other. Their correlation is still exactly 1. It tells you only how reliably one
    goes up when the other does.
  example: >-
    Restaurant bills and tips might correlate at 0.9. Nobody is tipping 90%. Bigger bills just come with bigger tips
    very reliably.
  then: [correlation, r_and_r2, plot_scatter, low_correlation]

low_correlation:
  title: Does low correlation mean no relationship?
  reply:
    - >-
      A correlation near 0 means that there is little *straight-line* link between two columns taken on their own. It
      can miss a curve, such as a U shape. It can also hide a small but real effect, which only a larger model
      brings out. Or there may truly be nothing there.
    - >-
      {% if named %}Here {{ x }} correlates with {{ fit.outcome }} at {{ x.corr(fit.outcome) | fixed(3) }}.{% endif %}
    - >-
      So check a plot and the column's row in a fit before you write it off. Equally, a high correlation means a tight
      pattern, and not a big effect. Between two predictors, a low one is harmless, but does not make either useful.
  again: >-
    Correlation asks one narrow question: as this goes up, does that go steadily up or steadily down? If the outcome
    falls and then rises, the two halves cancel, and you get about 0. And if many things drive the outcome, one modest
    driver can be real and still barely show.
  example: >-
    Electricity use is high on freezing days and on scorching ones. Its correlation with temperature can be close to 0,
    although temperature plainly matters.
  then: [plot_scatter, nonlinear, correlation_with_outcome, is_significant]

# This uses the student's ratio where it moves a probability visibly, and otherwise a ratio of 2.
odds_are_not_probability:
  title: Is that the same as more likely?
  about: event
  reply:
    - >-
      {% set own = x and x.in_model and x.is_number and fit.is_plain and 0.01 < (x.ratio_over(x.step) - 1) | abs < 9 -%}
      Odds and probability are different things, so an odds ratio does not mean "times as likely".
      {% if own -%}
      {% set r, typical = x.ratio_over(x.step), fit.predict() -%}
      {% set is_plain_to_see = typical < 0.4 and (x.moves(typical, x.step) - typical * r) | abs >= 0.01 -%}
      {% set p = typical if is_plain_to_see else 0.6 -%}
      Take {{ "your typical" if is_plain_to_see else "one" }} {{ row }}, whose chance is {{ p | percent }}, and raise
      {{ x }} by {{ x.step_words }}. Multiplying that chance by the ratio, {{ r | digits(near=1, count=3) }},
      would give
      {{ "an impossible " if p * r > 1 else "" }}*{{ (p * r) | percent }}*, but your model gives
      *{{ x.moves(p, x.step) | percent }}*.
      {%- if is_plain_to_see %} From 60%, multiplying gives {{ "an impossible " if 0.6 * r > 1 else "" -}}
      *{{ (0.6 * r) | percent(0) }}*, and the model gives *{{ x.moves(0.6, x.step) | percent(0) }}*.{% endif %}
      {%- else -%}
      Double the odds, and a chance of 20% becomes *33%*, not *40%*. A chance of 60% becomes *75%*, not *120%*.
      {%- endif %}
    - >-
      The ratio multiplies *odds*: yeses against noes. "Likely", "chance", "risk" and "percentage points" all speak of
      *probability*: yeses out of all cases. Multiplying a probability, as a relative risk does, comes close only while
      the event stays rare, under about 10%.
    - >-
      {% if graded("odds_ratio") %}So which of the two must your sentence name?
      {%- else %}So say that one more unit multiplies the *odds* by {{ x.ratio | digits(near=1, count=3) }}.{% endif %}
  again:
    - >-
      {% set own = x and x.in_model and x.is_number and fit.is_plain and 0.1 < (x.ratio_over(x.step) - 1) | abs < 9 -%}
      {% set r = x.ratio_over(x.step) if own else 2 -%}
      {% set after = (100 * (x.moves(0.6, x.step) if own else 0.75)) | round -%}
      In everyday talk they are the same, but count heads. Of 100 cases, say that 60 have the event. "{{ r }} times as
      likely" turns those 60 into {{ (60 * r) | round }}{% if (60 * r) | round > 100 %}, and there are only
      100{% endif %}. An odds ratio of {{ r }}{{ ", like yours," if own and x.step == 1 else "" }} turns them into
      {{ after }}.
    - >-
      Odds weigh the yeses against the noes, and the noes change too. That is why one word matters.
  example:
    - >-
      A 50% chance of rain is odds of 1 to 1. Double the odds to 2 to 1, and it rains two days in three: 67%. Double the
      *chance*, and rain is certain.
    - >-
      {% if 0.1 < x.ratio < 0.9 or 1.1 < x.ratio < 10 %}Your ratio, {{ x.ratio }}, takes 50% to
      {{ x.moves(0.5) | percent(0) }}, where multiplying would give {{ (0.5 * x.ratio) | percent(0) }}.{% endif %}
  then: [odds, apply_ratio, uneven_steps, marginal_effect]
  corrects: [odds_as_probability, probability_as_odds]

ratio_is_not_odds:
  title: Is the ratio somebody's odds?
  about: event
  reply:
    - >-
      Odds belong to one {{ row }}, while an odds ratio compares two, so the words cannot be swapped. Odds are the
      chance of yes divided by the chance of no. An odds ratio divides one case's odds by another's, where the two
      differ by one unit of a predictor. That is why it describes the predictor.
    - >-
      {% set p = fit.predict() %}In your fit, the typical {{ row }} has a probability of {{ p | percent }}, which is
      odds of {{ p / (1 - p) }}. The {{ x.ratio | digits(near=1, count=3) }} beside {{ x }} is a different kind of
      number.
    - A ratio is nobody's odds, so it cannot be turned into a probability until you have a starting point.
  again: >-
    Think of a price and a mark-up. "Twice the price" tells you nothing about what a thing costs until you know the
    first price. Odds are the price, and the odds ratio is the mark-up. A ratio of 2 takes odds of 0.1 to 0.2, and odds
    of 3 to 6.
  example: >-
    The odds of rain are 0.25 on a clear morning and 0.75 on a cloudy one. Each morning has its own odds. The odds ratio
    for cloud is 0.75 / 0.25, which is 3.
  then: [odds, odds_ratio, apply_ratio, predict]

ratio_as_percent:
  title: How does a ratio become a percentage?
  about: event
  reply:
    - >-
      Subtract 1 from the ratio, then multiply by 100. You subtract because a ratio of 1 means no change: it is the 100%
      that you started with. So 1.3 is 30% higher, not 130%. Likewise 1.02 is 2% higher, and 0.4 is 60% lower.
    - >-
      {% if graded("odds_ratio") %}Your {{ x.ratio | digits(near=1, count=3) }}, less 1, is {{ x.ratio - 1 }}, or
      {{ (x.ratio - 1) | percent }}. {%- elif not x.is_fraction %}For {{ x }}, {{ x.ratio | digits(near=1, count=3) }}
      means odds that are {{ (100 * (x.ratio - 1)) | abs }}% {{ "higher" if x.ratio > 1 else "lower" }} for one more
      unit.{% endif %}
    - >-
      The percentage is of the odds before the step, and never of the probability. If you quote the ratio itself, "times
      as high" is clearer than "times higher".
  again: >-
    A coat costs 100, and its price is multiplied by 1.3. It now costs 130. That is 130% *of* the old price, but it has
    gone *up by* only 30%, since the first 100 was there already. An odds ratio works in the same way, with the odds in
    place of the price.
  example: >-
    A ratio of 2 is a rise of 100%, because doubling adds the whole amount once more. A ratio of 0.5 is a fall of 50%.
  then: [odds_are_not_probability, ratios_multiply, ratio_below_one, odds_ratio]
  corrects: [percent_slip]

ratios_multiply:
  title: Do two units double the ratio?
  about: event
  reply:
    - >-
      Ratios compound like interest, so two units take the ratio *squared*, and three take it cubed. Each step
      multiplies odds that the last step has already changed. You cannot add the ratios, or their percentages.
    - >-
      {% if 0.1 < x.ratio < 0.9 or 1.1 < x.ratio < 100 %}With your figure, {{ x.ratio | digits }} squared is
      {{ x.ratio_over(2) }}, where doubling would give {{ 2 * x.ratio }}. Five steps come to {{ x.ratio_over(5) }}.
      {%- elif (x.ratio - 1) | abs <= 0.1 %}Your {{ x.ratio | digits(near=1, count=3) }} comes to
      {{ x.ratio_over(10) | digits(near=1, count=3) }} over ten steps, and to
      {{ x.ratio_over(100) | digits(near=1, count=3) }} over a hundred.{% endif %}
    - >-
      Even a small ratio builds up, as interest does: 1.01 to the power of 70 is about 2. The reason is that the model adds on the
      log-odds scale, and adding logs is the same as multiplying.
  again: >-
    Put 100 in an account that grows by half each year. After a year you have 150. The next year's growth is half of
    150, so you reach 225, and not 200. Odds change in the same way, because each step works on the new total.
  example: >-
    With an odds ratio of 3, odds of 0.1 become 0.3 after one step and 0.9 after two. That is nine times the start, not
    six.
  then: [step, same_ratio_each_step, coef_or_ratio, never_over_one]

# Beside a sigmoid whose questions are still open, this gives figures and leaves the conclusion to the student.
never_over_one:
  title: Could the probability pass 100%?
  about: event
  reply:
    - >-
      {% if graded("committed") and exercise.widget and exercise.widget.kind == "sigmoid" -%}
      This step asks you just that, so here is a way to settle it before you commit. The picture rounds, so use more
      decimals: an input of 3 gives {{ sigmoid(3) | fixed(5) }}, 6 gives {{ sigmoid(6) | fixed(5) }} and 9 gives
      {{ sigmoid(9) | fixed(5) }}. On the left, −6 gives {{ sigmoid(-6) | fixed(5) }} and −9 gives
      {{ sigmoid(-9) | fixed(5) }}. How much does each move add, and where is that heading?
      {%- elif graded("bounded_model", "probability_bounds") -%}
      Even a score of −10 comes out at {{ sigmoid(-10) | fixed(5) }} on the curve, and a score of 10 at
      {{ sigmoid(10) | fixed(5) }}. Other data would change the scores, but each score is converted in the same way. A
      screen that shows exactly 0 or 1 has rounded. Now follow the curve and a straight line out to each end. What does
      one of them do that the other does not?
      {%- else -%}
      A logistic model's probability gets ever closer to 0 and 1, but never reaches or passes either. A score of 10
      gives {{ sigmoid(10) | fixed(5) }}, and −10 gives {{ sigmoid(-10) | fixed(5) }}. A screen that shows exactly 0 or
      1 has rounded.
      {%- endif %}
    - >-
      {% if not graded("bounded_model", "probability_bounds") and not (graded("committed") and exercise.widget and
      exercise.widget.kind == "sigmoid") -%} A ratio multiplies the odds, which can grow without limit. But odds of a
      million to 1 still leave that 1. You may treat such a figure as certain in practice. The model never quite does,
      since it sees only a few columns. Even the safest-looking {{ row }} keeps some chance of a surprise. {%- endif %}
  again: >-
    Think of a raffle in which one ticket belongs to someone else. Hold 9 tickets, and your chance is 90%. Hold 99, and
    it is 99%. Hold 999, and it is 99.9%. You can buy as many as you like, just as odds can keep growing. Would that
    other ticket ever go away?
  example: >-
    Keep doubling odds that start at 1 to 1. The probability goes 50%, 67%, 80%, 89%, 94%, 97%. The odds race away,
    while each gain in probability is smaller than the last.
  then: [sigmoid, uneven_steps, odds, probability_is_not_certain]

logit_is_not_linear:
  title: Does the coefficient add to the probability?
  about: event
  reply:
    - >-
      A logit's coefficient is added to the *log-odds*, and not to the probability. It is not a percentage, a count of
      events or an amount of time. The odds ratio is not added on either, since a ratio multiplies.
    - >-
      {% set n = x.step if (x.coef * x.step) | abs >= 0.1 else 10 * x.step -%}
      The coefficient of {{ x }} is {{ x.coef }}. Raise that column by {{ n }}, and a probability of 5% becomes
      {{ x.moves(0.05, n) | percent }}, while one of 50% becomes {{ x.moves(0.5, n) | percent }}.
    - >-
      The change in probability depends on where a case starts, so no one "adds so many points" is true for everyone.
      For a single figure in points, ask for the average marginal effect.
  again: >-
    Try it on a case that is already at 90%. If a coefficient of 0.7 added 70 points, it would land on 160%. In fact it
    goes to about 95%, while a case at 50% goes to about 67%. The push is the same, but there is less room to move near
    the ends.
  example: >-
    An extra hour of revision barely changes the chance of passing for a student who is sure to pass, or sure to fail.
    It matters most for one on the borderline.
  then: [coef_or_ratio, marginal_effects, uneven_steps, log_odds]
  corrects: [additive]

probability_is_not_certain:
  title: Will a high-risk case surely have the event?
  about: event
  reply:
    - >-
      {% set given = figures | select("gt", 1) | select("lt", 100) | list -%}
      {% set n = given[0] | round if given and 50 < given[0] < 99.5 else 80 -%}
      A predicted probability is a rate among similar cases, and never a verdict on one {{ row }}. Of 100 cases scored
      at {{ n }}%, expect about {{ n }} to have the event and {{ 100 - n }} not to. The model cannot say which ones.
      Likewise, about 5 in 100 of those scored at 5% will have it.
    - >-
      So one surprise does not make the model wrong. It can still be tested, as a weather forecast is. Gather many cases
      with about the same score, and count how many had the event. If that share is far from the score, the model is at
      fault.
  again: >-
    When the forecast says 80% for rain and the day stays dry, the forecaster has not failed. That should happen on one
    such day in five. You would complain only if half of those days stayed dry. Read the model's figures in the same
    way: likely, but not settled.
  example: >-
    A die has an 83% chance of showing something other than a six. Sixes still turn up, and nobody concludes that the
    83% was wrong.
  then: [calibration, probability, under_half_is_not_safe, cutoff]

under_half_is_not_safe:
  title: Is anything under 0.5 safe?
  about: event
  reply:
    - >-
      Under 0.5 means only "less likely than not", which is a long way from safe. At 49% the event happens about one
      time in two, and at 2% about one time in fifty. Meanwhile 49% and 51% are almost the same risk.
    - >-
      {% set b = fit.q("base_rate") %}To get a feel for a figure, set it beside the average prediction, which is
      {{ b | percent }} here.{% if b < 0.3 %} A case at 40% has {{ (0.4 / b) | fixed(1) }} times that risk.{% endif %}
    - Whether a risk is low enough to relax about also depends on how much is at stake.
  again: >-
    You would not board a plane that had a 40% chance of crashing, although it would probably land. Of 100 cases at 40%,
    about 40 have the event. The line at 0.5 is only a habit for sorting cases, and nothing special happens to the risk
    there.
  example: >-
    With a 45% chance of rain, most people pack an umbrella. With 2%, nobody does. Both forecasts are under a half.
  then: [cutoff, what_is_base_rate, plot_predictions, cutoff_tradeoff]

base_rate_is_not_each:
  title: Is the base rate everyone's risk?
  about: event
  reply:
    - >-
      The base rate is the average risk over all the rows, and not each one's own.
      It is your best guess for one {{ row }} about whom you know nothing. The predictors
      then move that guess up or down.
    - >-
      {% set p, b = fit.predict(), fit.q("base_rate") %}With every predictor at its median, the model gives
      {{ p | percent }}.{% if p < b - 0.005 and b < 0.5 %} That is lower, because the highest risks pull the
      average up.{% endif %}
    - >-
      The base rate need not lie halfway between a low case and a high one. Nor is it the model's error rate, since it
      is counted before any model is fitted.
  again: >-
    Take ten people. Nine have a risk of 5%, and one has a risk of 55%. Their average is 10%, yet none of them has a
    risk of 10%, and most are below it. The base rate is that kind of average. The model's job is to tell the one from
    the nine.
  example: >-
    A town may have rain on 30% of its days. The chance is far above that on a dark winter morning, and far below it in
    a heatwave.
  then: [what_is_base_rate, plot_predictions, calibration, mean_or_median]

accuracy_misleads:
  title: Isn't high accuracy good?
  about: event
  reply:
    - >-
      To judge an accuracy, first ask what guessing the commoner outcome every time would score.
      {%- if fit %}{% set b = fit.q("base_rate") %} At a cutoff of {{ fit.cutoff }} your model scores
      {{ fit.q("accuracy") | percent }}, and that guess scores {{ [b, 1 - b] | max | percent }} with no model at all.
      {%- endif %}
    - >-
      Accuracy pools both kinds of case, so the larger group decides it. If 6 gym members in 100 cancel, "nobody
      cancels" is 94% accurate and finds no one. A rule that finds more of them can even score lower, since it raises
      some false alarms.
    - >-
      {% if graded("catch_rate", "readiness") or graded("committed") %}So look at the real events on their own. How many
      of them were flagged?{% else %}So look at the real events on their own. Here the model flags
      {{ fit.q("caught") }} of the {{ fit.q("events") }}, or {{ fit.q("recall") | percent }}.{% endif %}
  again: >-
    A high score does sound reassuring. But a smoke alarm with no battery is right on 999 nights in 1,000, because on
    most nights nothing burns. It fails on the one night that you bought it for. So ask two things of any accuracy: what
    would doing nothing score, and what happens on the cases that matter?
  example: >-
    In a desert town it rains on 10 days a year. A forecaster who always says "dry" is 97% accurate, and has never once
    warned of rain.
  then: [naive_baseline, recall, confusion_matrix, imbalance]
  corrects: [accuracy_trap]
