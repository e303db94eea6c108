# What the student's own fit shows. docs/replies.md describes the format.

is_significant:
  title: Is {x} significant?
  reply:
    - >-
      {% if graded("not_established") %}The p-value of {{ x }} is {{ x.p | p_value }}, and the usual bar is 0.05.
      {%- else %}In this fit {{ x }} is {{ "" if x.is_significant else "not " }}significant: its p-value is
      {{ x.p | p_value }}{{ "" if x.p < 0.0005 else ", under the usual 0.05" if x.is_significant else
      ", above the usual 0.05" }}.{% endif %}
      {% if fit.family == "ols" %}Its 95% interval runs from {{ x.low }} to {{ x.high }}.
      {%- else %}Its ratio's 95% interval runs from {{ x.ratio_low | digits(near=1, count=3) }} to
      {{ x.ratio_high | digits(near=1, count=3) }}.{% endif %}
      {% if graded("not_established") %}Does that include "no effect"?
      {%- elif x.is_significant %}That leaves out {{ 0 if fit.family == "ols" else 1 }}, so luck alone is a poor
      explanation.
      {%- else %}That covers {{ 0 if fit.family == "ols" else 1 }}, so you cannot claim that it raises or lowers
      anything. Nor does it prove that there is no effect.{% endif %}
    - >-
      {% if not x.in_model %}Your current model does not hold {{ x }}, so add it to get its p-value.{% endif %}
    - >-
      A predictor is significant when its coefficient is large beside its own standard error, which shows as a p-value
      below 0.05. So a small, precise estimate can pass where a bigger, looser one fails. Whether it is large enough to
      matter is a separate question.
  again:
    - >-
      Even a column of dice rolls would get some coefficient, just by luck. So we ask whether this one is bigger than
      luck usually manages.
      {% if x and x.in_model and x.is_number and fit.is_plain and not graded("not_established")
      and not (x.overlaps and graded("unstable_coefficient")) %}For {{ x }} it
      {{ "is" if x.is_significant else "is not, however sensible the link may sound" }}.{% endif %} More rows, or a
      different model, could change the verdict.
  example:
    - >-
      A $5 gap in rent, give or take $1, is significant. A $50 gap, give or take $80, is not, although it is ten times
      the size.
  then: [significant_terms, practical_size, insignificant_is_not_zero, keep_insignificant]

significant_terms:
  title: Which predictors are significant?
  reply:
    - >-
      {% set yes = fit.terms | selectattr("is_significant") | list %}
      {%- set no = fit.terms | rejectattr("is_significant") | list %}
      {%- if graded("not_established") %}The p-values are: {% for t in fit.terms %}{{ t }} {{ t.p | p_value }}
      {{- "." if loop.last else "; " }}{% endfor %} Which of those clear the bar?
      {%- elif not yes %}No predictor in this fit is significant at 0.05.
      {%- elif not no %}Every predictor in this fit is significant at 0.05: {{ yes | listed }}.
      {%- else %}The significant {{ "predictors are" if yes[1:] else "predictor is" }} {{ yes | listed }}
      {{- ", with p below 0.001" if yes | map(attribute="p") | max < 0.001 }}. That leaves
      {{ no | listed }}, which {{ "are" if no[1:] else "is" }} not significant.{% endif %}
    - >-
      Significant, or established, means a p-value below 0.05, so that the 95% interval leaves out "no effect". Missing
      that bar does not prove a predictor useless. Its effect may be too small to see in these rows, or another column
      may be covering for it.
  again:
    - >-
      Run your finger down the p column, and tick each row below 0.05. The ticked ones have a direction that you can
      report with some confidence. For the others the honest verdict is "cannot tell", which is different from "no
      effect".
  example:
    - >-
      In a rent model, size has a p-value of 0.001, distance has 0.02 and floor number has 0.40. Size and distance are
      significant, and the data cannot say about the floor.
  then: [most_important, keep_insignificant, insignificant_is_not_zero, plot_coefficients]

borderline:
  title: What if p is close to 0.05?
  reply:
    - >-
      A p-value close to 0.05 is modest evidence, whichever side it lands on. There is no real difference between 0.049
      and 0.051, and another sample could easily swap them. The line is only a convention.
    - >-
      {% set near = fit.terms | selectattr("p", "gt", 0.02) | selectattr("p", "lt", 0.1) | list %}
      {%- if near %}In your fit, {{ near[0] }} is such a case, at {{ near[0].p | p_value }}.
      {%- else %}None of your predictors is that close to it.{% endif %}
    - >-
      With a close call, report the p-value and the interval, and call the result suggestive. Do not keep changing the
      model until it slips under the line.
  again:
    - >-
      Evidence works like a dimmer and not a switch. It gets steadily stronger as p gets smaller, and nothing clicks at
      0.05. Near the line the light is dim, so say "there may be something here" and look for more data.
  example:
    - >-
      With a pass mark of 50, one student scores 49 and another 51. They get different labels, but you would not bet
      much on which of them does better next time.
  then: [alpha, interval, keep_insignificant]

most_important:
  title: Which predictor matters most?
  reply:
    - >-
      {% set top = fit.terms[:3] %}
      {%- if top[1:] %}The strongest predictor in this fit is {{ top[0] }}, followed by {{ top[1:] | listed }}. For one
      standard deviation of each, their coefficients come to
      {% for t in top %}{{ t.per_sd }}{{ "" if loop.last else " and " if loop.revindex == 2 else ", " }}{% endfor %}
      {{- " in log-odds" if fit.family == "logit" }}.
      {% if not top[0].is_significant %}The leader is not significant, so that order is shaky.
      {%- elif top[0].per_sd | abs < 1.2 * top[1].per_sd | abs %}The first two are close, so their order could change in
      another sample.{% endif %}
      {%- elif top %}This model has only one predictor, {{ top[0] }}, so there is nothing to rank.{% endif %}
    - >-
      The fair way to rank predictors is to give each a typical step, one standard deviation, and see which moves the
      prediction furthest, up or down. Raw coefficients and ratios mislead, because their units differ, and whole ranges
      depend on a few extreme cases. The strongest predictor need not be a cause.
  again:
    - >-
      One dollar and one year are very different steps, so their coefficients cannot race each other. Instead, nudge
      each predictor by the amount that cases usually differ on it, and watch the prediction.
      {% if fit and fit.terms[1:] %}Here it moves furthest when you nudge {{ fit.terms[0] }}.{% endif %}
  example:
    - >-
      A bedroom adds $140 to rent, and a square foot adds $1. But flats typically differ by one bedroom and by 300
      square feet, so area matters more: $300 against $140.
  then: [plot_coefficients, biggest_is_not_best, practical_size, causation]

why_sign:
  title: Why does {x} have that sign?
  reply:
    - >-
      {% if x.is_significant %}The coefficient of {{ x }} is {{ x.sign }} because, in these rows, more of it goes with
      {% if fit.family == "logit" %}{{ "higher" if x.coef > 0 else "lower" }} odds of {{ fit.event }}
      {%- else %}{{ "higher" if x.coef > 0 else "lower" }} {{ fit.outcome }}{% endif %}. The pattern is too strong to
      put down to luck, but the fit cannot say what lies behind it.
      {%- elif graded("unstable_coefficient") and x.overlaps %}Before you look for a story, check the row for {{ x }}:
      the coefficient is {{ x.coef }}, and its interval runs from {{ x.low }} to {{ x.high }}. A sign needs explaining
      only when the whole interval agrees with it. Does this one? And does another column measure much the same thing?
      {%- else %}The {{ x.sign }} sign of {{ x }} may need no story at all: its coefficient is {{ x.coef }}, with a
      standard error of {{ x.std_err }}, and its interval takes in both signs.
      {% if x.overlaps and not graded("unstable_coefficient", "cluster") %}It overlaps with {{ x.overlaps | listed }},
      so the model cannot tell how to share the credit among them.{% endif %}{% endif %}
    - >-
      {% if not x.in_model %}Your current model does not hold {{ x }}, so it has no sign there yet.{% endif %}
    - >-
      A sign gives a direction, and not good or bad. It shows what a column adds once the rest are known, so it can
      differ from the plain correlation, or from what you expected.
    - >-
      {% if x.meaning %}For a practical reason to expect a link, start from what {{ x }} records:
      "{{ x.meaning }}" What might a high value tell you about a {{ row }}'s situation, and would
      that push {{ "the chance of " ~ fit.event if fit.family == "logit" else fit.outcome }} up or down?{% endif %}
  again:
    - >-
      The model has no common sense, and only reports which way the rows lean. So take it in two steps. First see
      whether the p-value is small, since otherwise the sign may be luck. If it is small, picture the kind of {{ row }}
      that has a high value, and ask what else is probably true of them.
  example:
    - >-
      Bedrooms can get a minus sign in a rent model that also holds floor area. More bedrooms in the same space means
      smaller rooms, so the surprising sign has a sensible story.
  then: [is_significant, all_signs, spot_unstable, causation]

negative_is_bad:
  title: Does a minus make it a bad predictor?
  reply:
    - >-
      A sign gives a predictor's direction, and says nothing about its quality. Plus means that the outcome tends to
      rise as the predictor rises, and minus means that it tends to fall. Either can be a strong predictor, so a minus
      is no reason to drop one.
    - >-
      {% set strong = fit.terms | selectattr("is_significant") | selectattr("coef", "lt", 0) | list %}
      {%- if strong %}In your fit, {{ strong[0] }} has a minus sign and a p-value
      {{ "" if strong[0].p < 0.0005 else "of " }}{{ strong[0].p | p_value }}, so it carries real information.{% endif %}
    - >-
      Whether a direction is good news depends on whether you want more of the outcome or less. Judge the predictor
      itself by its size and its p-value.
  again:
    - >-
      The brake tells you as much about a car's speed as the accelerator does. It just works the other way. A negative
      coefficient is a brake on the outcome, and if the outcome is something that you want less of, that is welcome.
  example:
    - >-
      Temperature gets a minus sign in a model of heating bills, since warmer months cost less. It is also the best
      predictor that such a model has.
  then: [all_signs, why_sign, is_significant]

all_signs:
  title: Which predictors raise it, and which lower it?
  reply:
    - >-
      {% set firm = fit.terms | selectattr("is_significant") | list %}
      {%- set up = firm | selectattr("coef", "gt", 0) | list %}{% set down = firm | selectattr("coef", "lt", 0) |
      list %}
      {%- set rest = fit.terms | rejectattr("is_significant") | list %}
      {%- set what = "the chance of " ~ fit.event if fit.family == "logit" else "the predicted " ~ fit.outcome %}
      {%- if graded("direction", "not_established") %}The signs in the `coef` column tell you, and reading them earns
      points here. Which rows have a plus, and which a minus?
      {%- else %}{% if up %}In this fit, {{ what }} rises with {{ up | listed }}{% if down %}, and falls with
      {{ down | listed }}{% endif %}.{% elif down %}In this fit, {{ what }} falls with {{ down | listed }}.{% endif %}
      {% if firm and not (up and down) %}Nothing clearly {{ "lowers" if up else "raises" }} it, and there is nothing odd
      in that.{% endif %}
      {% if rest %}Those with a p-value above 0.05 are left out of this list.{% endif %}{% endif %}
    - >-
      A positive coefficient, or a ratio above 1, pushes the prediction up as its predictor grows. A negative one, or a
      ratio below 1, pushes it down. Up is good news only if you want more of the outcome. These are patterns in the
      rows, and not proof of cause.
  again:
    - >-
      Sort the rows into three piles. Plus with a small p-value means "goes with more". Minus with a small p-value means
      "goes with less". A large p-value means "cannot tell", whatever the sign. The lowest predictions belong to cases
      that are low on the first pile and high on the second.
  example:
    - >-
      In a rent model, floor area has a plus and distance from the centre has a minus. So the dearest flats are large
      and central, and the cheapest are small and far out.
  then: [why_sign, most_important, negative_is_bad, plot_coefficients]

spot_unstable:
  title: How do I spot an unstable coefficient?
  reply:
    - >-
      A coefficient is unstable if it would change a lot, or even flip its sign, with a fresh sample or a slightly
      different model. One fit is enough to see the clues:
    - |-
      - Its standard error rivals the coefficient, so its p-value is large, though the column ought to matter.
      - Its sign goes against common sense, or against a column that measures much the same thing.
    - >-
      A surprising sign with a small error is stable, and a column of random numbers is merely useless.
      {% if graded("unstable_coefficient") %}Naming one earns points, and a clue from its row is evidence enough. Which
      of your predictors sound like the same thing, and do their rows agree?{% endif %}
    - >-
      {% if not graded("unstable_coefficient") %}
      {%- set shaky = fit.terms | selectattr("overlaps") | rejectattr("is_significant") | list %}
      {%- if shaky %}In your fit, look at {{ shaky | listed }}, where overlap has made the errors large.
      {%- else %}No predictor in your current fit has both a large error and a near twin.{% endif %}{% endif %}
  again:
    - >-
      The number on your screen will not move. The question is whether you would get a similar one from a different set
      of rows. The interval answers that: if it stretches from clearly negative to clearly positive, the next sample
      could tell the opposite story, even if this one happens to look sensible.
  example:
    - >-
      A rent model gives area in square feet a plus sign and area in square metres a minus sign, both with huge errors.
      Space cannot both raise and lower rent, so you would trust neither.
  then: [is_unstable, standard_error, correlations, fix_or_mention]

is_unstable:
  title: Can I use {x} as the one that looks wrong?
  reply:
    - >-
      {% if x.is_noise %}The {{ x }} column holds random numbers, so it is useless rather than unstable, and makes a
      weak example.
      {%- elif x.is_significant and not x.overlaps %}The estimate for {{ x }} is firm, so it makes a weak example. It
      lies {{ x.t | abs | fixed(1) }} standard errors from 0, and no other predictor duplicates it. A sign can surprise
      you and still be solid.
      {%- elif graded("unstable_coefficient") %}You can test {{ x }} from its own row: the coefficient is {{ x.coef }},
      the standard error is {{ x.std_err }}, and the interval runs from {{ x.low }} to {{ x.high }}.
      {%- elif x.overlaps %}The coefficient of {{ x }} is a good example. It is {{ x.coef }}, with a standard error of
      {{ x.std_err }}, and it overlaps with {{ x.overlaps | listed }}, so the model cannot split the credit.
      {%- else %}The coefficient of {{ x }} is loose, at {{ x.coef }} with a standard error of {{ x.std_err }}. But no
      other predictor duplicates it, so it may simply have little to say.{% endif %}
    - >-
      A good example passes two tests. Its error is so large that another sample could flip the sign. And there is a
      reason to distrust it, such as a sign that defies sense, or another column that measures much the same thing.
    - >-
      {% if graded("unstable_coefficient") %}The verdict earns points, so it is yours to give.
      {% if x and x.in_model and not x.is_noise and not (x.is_number and fit.is_plain and x.is_significant) %}How does
      {{ x }} do on each test?{% else %}Which row passes both?{% endif %}{% endif %}
  again:
    - >-
      Imagine betting that {{ x or "the predictor" }} would get the same sign in a fresh table. If its interval sits
      well to one side of 0, that is a safe bet. If it has 0 near the middle, it is a coin toss. Then ask why: does the
      column say nothing, or does another one say the same thing?
  example:
    - >-
      In a rent model, floor area gets −2, give or take 9, while number of rooms is also in the model. Space surely
      matters, and the two overlap, so that row is a good example.
  then: [spot_unstable, standard_error, correlations, redundant_or_useless]

fix_or_mention:
  title: Do I fix the odd coefficient now?
  reply:
    - >-
      Where a task asks you to name an odd coefficient, you only need to name it and say what looks wrong. Leave the
      model as it is, since that answer is about the fit with the oddity still in it.
    - >-
      {% set later = steps | selectattr("hands_in", "eq", "model") | list %}
      {%- if later %}Changing the model has its own step, "{{ later[0].label }}".{% else %}You are free to try a smaller
      model here in the chat, to see what changes.{% endif %} You need not go back and rewrite your paragraph
      afterwards, because it is still a true account of the first model.
  then: [spot_unstable, is_unstable, the_task, feature_selection]

tiny_coefficient:
  title: Why is that coefficient so small?
  reply:
    - >-
      {% set firm = fit.terms | selectattr("is_significant") | selectattr("is_number") | sort(attribute="std_err") %}
      {%- set c = x if named or x.coef | abs < 0.1 or not firm else firm[0] %}
      {%- if fit.family == "ols" %}The coefficient of {{ c }}, {{ c.coef }},
      {%- else %}The ratio of {{ c }}, {{ c.ratio | digits(near=1, count=3) }},{% endif %} is for a single unit of a
      column that runs from {{ c.min }} to {{ c.max }}. Scaled to its standard deviation of {{ c.sd }}, it becomes
      {% if fit.family == "ols" %}{{ c.per_sd }}{% else %}{{ c.ratio_over(c.sd) | digits(near=1, count=2) }}{% endif %}.
      {% if graded("not_established") %}Its p-value is {{ c.p | p_value }}.
      {%- elif c.is_significant %}Its p-value is {{ c.p | p_value }}, so it is established, however small it looks.
      {%- else %}But its p-value is {{ c.p | p_value }}, so this fit cannot tell it from no effect at any
      scale.{% endif %}
    - >-
      A small coefficient, or a ratio near 1, often just reflects a small unit, such as one dollar or one day. Small
      steps build up: 1.01 a day compounds to about 2.4 over 90 days. So "near nothing" is only a rough caution. Use the
      interval to see whether an effect is there, and a realistic step to see whether it matters.
  again:
    - >-
      Interest of 0.05% a day sounds like nothing, yet it comes to 20% a year. It is the same loan, quoted for a
      different step. A coefficient is always quoted for one unit, however tiny that unit is. So ask how many units
      apart real cases are before you dismiss it.
  example:
    - >-
      Rent rises by 0.004 dollars for each dollar of a tenant's yearly income. That looks like nothing, but between
      incomes of $30,000 and $80,000 it comes to $200 a month.
  then: [step, rescaling, practical_size, is_significant]

huge_coefficient:
  title: Why is that coefficient so large?
  reply:
    - >-
      {% if x.is_fraction %}The coefficient of {{ x }}, {{ x.coef }}, is for a jump from 0 to 1, which is 100 percentage
      points, while the column runs only from {{ x.min }} to {{ x.max }}. Divided by 100 it is {{ x.coef / 100 }}
      {%- if fit.family != "ols" %}, or a ratio of {{ x.ratio_over(0.01) | digits(near=1, count=3) }}{% endif %}.
      {%- else %}The coefficient of {{ x }}, {{ x.coef }}, is for one whole unit of a column that runs from {{ x.min }}
      to {{ x.max }}. Scaled to its standard deviation of {{ x.sd }}, it becomes {{ x.per_sd }}.{% endif %}
    - >-
      A coefficient or ratio looks huge when one unit is a huge step, as it is for a rate stored between 0 and 1. That
      does not make it the most important. If the standard error is huge as well, suspect overlapping predictors, or a
      logit whose outcomes are almost perfectly separated.
  again:
    - >-
      Cheese at $20,000 a tonne sounds outrageous, but it is only $2 for 100 grams. The price looks big because the unit
      is big. Shrink the step to one that real cases differ by, and the coefficient usually looks ordinary.
  example:
    - >-
      A mortgage model gives the interest rate, stored as 0.05 for 5%, a coefficient of 12,000. That is for a rise of
      100 points. One point adds $120 to the monthly payment.
  then: [units, rescaling, biggest_is_not_best, step]

units:
  title: What is one unit of {x}?
  reply:
    - >-
      One unit of {{ x }} is
      {% if not x.is_number %}a switch from the reference group to another group, since it holds categories.
      {%- elif x.is_fraction %}the whole way from 0 to 1. If it is a rate, 0.05 is 5%, and one percentage point is a
      hundredth of a unit.
      {%- elif x.unit %}one {{ x.unit.removesuffix("s") }}, and the column runs from {{ x.min }} to {{ x.max }}.
      {%- elif x.name in table.columns and table.columns[x.name].unit == "rate" %}one percentage point, such as from 5%
      to 6%, since the column runs from {{ x.min }} to {{ x.max }}.
      {%- else %}one more{{ " in the count" if x.name in table.columns and table.columns[x.name].unit == "count" }}, on
      a scale that runs from {{ x.min }} to {{ x.max }}.{% endif %}
      {% if x.meaning and not x.unit %}The dictionary says: "{{ x.meaning }}"{% endif %}
    - >-
      {% if fit.family == "ols" %}Its coefficient, {{ x.coef }}, is in the units of {{ fit.outcome }}
      {%- if fit.outcome.unit %}, which are {{ fit.outcome.unit }}{% endif %}.
      {%- else %}Its coefficient, {{ x.coef }}, is in {{ "log-odds" if fit.family == "logit" else "logs" }}, and its
      ratio is a plain multiplier with no unit.{% endif %}
    - >-
      Every coefficient is "so much of the outcome, for a step of one unit in the predictor", just as a speed is miles
      per hour. The unit is whatever a 1 means in that column. You may choose a bigger step, as long as you say which.
  again:
    - >-
      Look at one value in the column, and add 1 to it. That change is one unit, whether it is a dollar, a day or one
      more of something. The coefficient is the model's response to exactly that change. Two units are involved, one for
      the predictor and one for the outcome, even when they share a name.
  example:
    - >-
      In a model of journey time, 0.5 on minutes of rain means half a minute more travel for each minute of rain. Both
      are minutes, but they measure different things.
  then: [coefficient_of, step, rescaling, column_meaning]

rescaling:
  title: What if I changed the units?
  reply:
    - >-
      Changing a predictor's units changes how big its coefficient or ratio looks, and nothing else that matters. The
      standard error and interval stretch with it, so the p-value, the predictions and the fit stay exactly the same. No
      step can make an effect established, or stop it being so.
    - >-
      {% set k = x.step * (10 if x.step * 20 < x.max - x.min else 2) %}Counted in steps of {{ k }}, the
      {% if fit.family == "ols" %}coefficient of {{ x }} would print as {{ x.coef * k }}
      {%- else %}ratio of {{ x }} would print as {{ x.ratio_over(k) | digits(near=1, count=2) }}{% endif %}, and its
      p-value would still be {{ x.p | p_value }}.
    - >-
      So report any step that real cases differ by, and say which. An ordinary regression needs no scaling, though
      standardising helps to compare predictors.
  again:
    - >-
      You are no taller in centimetres than in metres, though the number is a hundred times bigger. In the same way, a
      bigger step can make any coefficient look impressive, but its margin of error grows to match. That is why the step
      should be realistic, and always stated.
  example:
    - >-
      Rent rises by $1 a square foot, or by $100 for every 100 square feet. It is one finding told in two ways, with the
      same p-value and the same predicted rents.
  then: [step, units, tiny_coefficient, most_important]

holding_fixed:
  title: What does holding the others fixed mean?
  reply:
    - >-
      {% if graded("holding_fixed") %}It is the idea of comparing like with like, also called "controlling for" or
      "ceteris paribus". Take a rent model with bedrooms and floor area: its bedrooms figure compares two flats of equal
      area, one with an extra bedroom.
      {%- else %}It means comparing two cases that differ in {{ x or "one predictor" }} and match on every other
      predictor in the model. "Controlling for" and "ceteris paribus" say the same.{% endif %}
    - >-
      Nobody freezes anything in real life: the arithmetic untangles the predictors by fitting them together. The
      matched values need not be zero or average, and in a plain model any will do. Nor must the predictors be
      independent. It needs saying because separate one-predictor fits would each mix in whatever travels with that
      predictor.
    - >-
      {% if graded("holding_fixed") %}Stating this for your own fit earns points. What plays the part of floor area in
      your model?{% else %}Anything left out of the model is not held at all.{% endif %}
  again:
    - >-
      Think of a what-if in a spreadsheet, where you change one cell and watch the total. Real flats with more bedrooms
      tend to be bigger too, so a raw comparison of rents mixes up the two. The model lets you change only the bedrooms
      cell, and see what that alone is worth.
  example:
    - >-
      Three-bedroom flats rent for $400 more than two-bedroom ones. Among flats of 800 square feet, the gap is only
      $140. The other $260 came from the extra space.
  then: [coefficient_of, controlled_so_causal, coefficients_moved, confounding]

r2_good:
  title: Is this R² good?
  about: number
  reply:
    - >-
      {% set r = fit.q("r2") %}An R² of {{ r | fixed }} is
      {{ "low, though such a model can still reveal real patterns" if r < 0.1 else
      "modest, and common where the outcome depends on people's behaviour" if r < 0.3 else
      "respectable where the outcome depends on people's behaviour" if r < 0.7 else
      "high by the standards of most business data" }}.
      {% if fit.outcome.is_number %}The model's typical miss (RMSE) is {{ fit.q("rmse") }}{{ " " ~ fit.outcome.unit if
      fit.outcome.unit }}, against {{ fit.outcome.sd }} from always guessing the average.{% endif %}
    - >-
      R² has no pass mark, since it depends on how predictable the subject is. A lab instrument may need 0.99, while 0.3
      can be valuable for predicting what people do. The better test is whether the misses are small enough for the
      decision.
    - >-
      A high R² does not make a model sound, either. It can have the wrong shape, or fail on new rows.
  again:
    - >-
      Compare the model with what you would do without it, and not with perfection. Without it, you would guess the
      average for everyone. If it cuts your misses by enough to change a decision, it is worth having. A target such as
      0.8 comes from fields where outcomes are easier to predict.
  example:
    - >-
      An R² of 0.1 for next month's share returns could make a fortune. An R² of 0.9 for a set of kitchen scales would
      send them back to the shop.
  then: [prediction_error, unexplained, improve_fit, r_squared]

unexplained:
  title: Where does the rest of the variation go?
  about: number
  reply:
    - >-
      The rest is in the residuals, the gaps between what really happened and what the model predicted.
      {% if fit and not graded("r_squared") %}Here that is {{ fit.q("unexplained") | percent }} of the variation in
      {{ fit.formula.split("~")[0] | trim }}.{% endif %}
    - >-
      Those gaps come from things that the table does not record, from patterns that a straight line cannot follow, and
      from plain chance. New information could shrink the first part, and a better shape the second, but some always
      remains. It does not mean that the model is wrong for that share of the cases.
    - >-
      In your fit, the average gap is {{ fit.q("mae") }}{{ " " ~ fit.outcome.unit if fit.outcome.unit }}.
  again:
    - >-
      Two cases can match on every column in the model and still turn out differently. The model has to give them the
      same prediction, so it misses at least one. All the differences of that kind, added up, are the part that is left
      over.
  example:
    - >-
      Two flats have the same size and street, yet one rents for $100 more. It has a better view, or a bolder landlord.
      The model sees neither, so that $100 is unexplained.
  then: [improve_fit, residual, r2_good, plot_residuals]

improve_fit:
  title: How could the model do better?
  reply:
    - >-
      The surest gain comes from new information: a column that bears on
      {{ fit.outcome if fit else "the outcome" }}, is known when the decision is made, and does not repeat one that you
      have. Ask what an expert would want to know about each {{ row }}, such as its recent history or how much is at
      stake.
    - >-
      A better shape can help too, such as the ratio of two columns, a log or an interaction. More rows mostly sharpen
      the estimates.
      {% if fit and fit.family == "logit" %}Better predictors can cut misses and false alarms together, though chance
      keeps any real model from being perfect.{% else %}Chance keeps any real model from being perfect.{% endif %} Test
      each idea on held-out rows.
  again:
    - >-
      A model can only use what it is told. If two cases look alike in every column but end differently, no clever
      arithmetic will tell them apart. You need a new fact on which they differ. What would you ask about a {{ row }} if
      you were allowed one more question?
  example:
    - >-
      A rent model knows the floor area. Adding the number of rooms helps little, since that mostly repeats it. Adding
      the neighbourhood helps a lot, because it is news.
  then: [list_columns, more_predictors, train_test, nonlinear]

practical_size:
  title: Is the effect of {x} big enough to matter?
  reply:
    - >-
      {% set size = (x.per_sd / (fit.outcome.sd if fit.family == "ols" else 1.8)) | abs %}
      {%- if not x.is_significant %}The effect of {{ x }} is not established, so do not plan around it.
      {%- else %}The effect of {{ x }} is {{ "large" if size > 0.3 else "moderate" if size > 0.1 else "small" }} by the
      usual yardsticks.{% endif %}
      {% if fit.family == "ols" %}Its coefficient times its standard deviation comes to {{ x.per_sd }}, while the
      standard deviation of {{ fit.outcome }} itself is {{ fit.outcome.sd }}.
      {%- else %}{% set lo = [((x.mean - x.sd) / x.step) | round(0, "floor") * x.step, x.min] | max %}
      {%- set hi = [((x.mean + x.sd) / x.step) | round(0, "ceil") * x.step, x.max] | min %}An otherwise typical
      {{ row }} is predicted
      {% if fit.family == "logit" %}{{ fit.predict({x.name: lo}) | percent }}{% else %}{{ fit.predict({x.name: lo}) }}
      {%- endif %} at a low value of {{ lo }}, and
      {% if fit.family == "logit" %}{{ fit.predict({x.name: hi}) | percent }}{% else %}{{ fit.predict({x.name: hi}) }}
      {%- endif %} at a high value of {{ hi }}.{% endif %}
    - >-
      Significant only means hard to put down to luck, and with many rows a trivial effect can pass. To see whether one
      matters, take a realistic change in the predictor and work out what it does to the outcome. Then price that,
      across all the cases that it touches. Would the total change anyone's decision?
  again:
    - >-
      There are two questions: is it there, and is it worth caring about? The p-value answers only the first. For the
      second, turn the effect into money or time. Something small for one {{ row }} can be large over thousands of them,
      and something certain can still be too small to bother with.
  example:
    - >-
      Saving two minutes on a delivery sounds trivial. Over 30,000 deliveries a year it is 1,000 hours, or $25,000 at
      $25 an hour. Over 30 deliveries it really is trivial.
  then: [step, most_important, p_is_not_size, business_use]

business_use:
  title: What could a manager do with this?
  reply:
    - >-
      {% if fit and fit.family != "logit" %}A manager could predict {{ fit.outcome }} for each {{ row }}, plan around
      the total, and look early at the cases whose predictions are most worrying. A model of a number like this one
      answers "how much?", and a logit answers "how likely?", so a team may well use both.
      {%- elif graded("probabilities_useful") %}A manager would run the model on each {{ row }} whose outcome is still
      unknown, while there is time to act. Think of a hospital with ten nurses and a hundred patients, each with a score
      for relapse. The nurses cannot visit everyone, but they have a phone and a postbox too.
      {%- else %}A manager could score every {{ row }}{% if fit %} for {{ fit.event }}{% endif %}, sort the list, and
      work down it as far as time allows. The response can match the score: routine handling for safe cases, a human
      review for doubtful ones, and early contact or tighter terms for risky ones. The amount at stake counts too.
      {%- endif %}
    - >-
      A prediction should prompt a look, and not replace judgement, since any one case can surprise you. It also does
      not show that changing a predictor would change the outcome.
    - >-
      {% if (not fit or fit.family == "logit") and graded("probabilities_useful") %}What this offers your manager earns
      points, so I will leave that to you. What would you do with the hospital's list, and what is the equivalent here?
      {%- endif %}
  again:
    - >-
      Picture the manager on Monday morning, with more cases than the team has time for. The model makes no decision for
      them. It gives one number for each {{ row }}, before the outcome is known. Which of that morning's choices would
      go differently with those numbers on the desk?
  example:
    - >-
      A garage predicts the mileage left in each van's brakes. It books in the worst this week, checks the middling ones
      at their next service, and orders parts for the month ahead.
  then: [predict, practical_size, expected_loss, intervention]

equation:
  title: Write out the fitted equation
  reply:
    - >-
      The fitted equation is `{% if fit.family == "ols" %}predicted {{ fit.formula.split("~")[0] | trim }}
      {%- else %}score{% endif %} = {{ fit.intercept.coef | digits }}
      {%- for t in fit.terms %} {{ "+" if t.coef > 0 else "−" }} {{ t.coef | abs | digits }} × {{ t }}{% endfor %}`.
    - >-
      A prediction is a weighted total: the intercept is the starting value, and each predictor contributes its value
      times its coefficient.
      {% if fit and fit.family == "logit" %}That total is the score, in log-odds, and the sigmoid turns it into a
      probability.{% elif fit and fit.family == "poisson" %}That total is the log of the expected count.{% endif %} A
      spreadsheet will give the same answer, apart from rounding.
    - >-
      {% if fit.is_plain and not fit.levels %}{% set total = namespace(z=fit.intercept.coef) %}
      {%- for t in fit.terms %}{% set total.z = total.z + t.coef * t.median %}{% endfor %}With every predictor at its
      median, the total is {% if not fit.terms[5:] %}{{ fit.intercept.coef }}
      {%- for t in fit.terms %} {{ "+" if t.coef > 0 else "−" }} {{ t.coef | abs }} × {{ t.median }}{% endfor %}, or
      {% endif %}about {{ total.z }}{% if fit.family == "logit" %}, which is a probability of {{ sigmoid(total.z) |
      percent }}{% endif %}.
      {%- endif %}
  again:
    - >-
      It works like a till receipt. Each predictor is an item, its value is the quantity, and its coefficient is the
      price. The intercept is a service charge that everyone pays. Different cases buy different quantities, but the
      prices are the same for all of them.
  example:
    - >-
      Say that rent = 400 + 140 × bedrooms − 25 × miles out. A flat with two bedrooms, four miles out, is predicted
      400 + 280 − 100 = $580.
  then: [predict, intercept, coefficient, score]

noise:
  title: What are the noise columns for?
  reply:
    - >-
      {% if noise %}In this table, {{ noise | listed }} {{ "are" if noise[1:] else "is" }} pure noise: random numbers,
      put there on purpose so that you can see how a regression treats a column with no meaning.
      {%- else %}A noise column holds random numbers, and this table has none that is marked as such.{% endif %} Real
      tables have irrelevant columns too, only without the label.
    - >-
      You can recognise one by three signs together: no business reason to matter, a correlation near 0 with everything
      (the outcome included), and usually a large p-value.
    - >-
      {% if graded("dropping_justified") %}Whether they deserve a place is for you to argue. What would such a column
      tell you about a new {{ row }}, and what does adjusted R² do without it?
      {%- else %}Each does only a little harm, but it brings no benefit. It fits accidents of this sample, adds wobble
      to new predictions, and clutters the explanation, so leave it out of a final model.{% endif %}
  again:
    - >-
      "Noise" here means randomness, and has nothing to do with sound. Imagine rolling a die for each {{ row }} and
      typing the result into a new column. The regression cannot know that, so it gives the column a coefficient like
      any other. Seeing that once teaches you what a meaningless row looks like.
  example:
    - >-
      Add the last digit of the landlord's phone number to a rent model. It will get a coefficient, perhaps 0.8, but
      nobody would price the next flat by it.
  then: [noise_coefficient, redundant_or_useless, more_predictors, try_model]

noise_coefficient:
  title: Why does noise get a coefficient at all?
  reply:
    - >-
      Random numbers always line up with the outcome a little, by accident, and the fit picks up that accident. The true
      coefficient is 0, but an estimate from a sample almost never lands exactly on the truth.
    - >-
      {% set found = (named + noise) | selectattr("is_noise") | selectattr("in_model") | list %}
      {%- if found %}{% set c = found[0] %}Here {{ c }} gets {{ c.coef }}, with a standard error of {{ c.std_err }} and
      a p-value {{ "" if c.p < 0.0005 else "of " }}{{ c.p | p_value }}.
      {% if c.is_significant %}That passes the 0.05 bar, as pure luck does about 1 time in 20.
      {%- else %}That is just the sort of figure that luck produces.{% endif %}{% endif %}
    - >-
      A fresh sample would give another small figure, as likely negative as positive. This is why you read a coefficient
      together with its p-value.
  again:
    - >-
      Toss a fair coin 100 times, and you will seldom get exactly 50 heads. You might get 53, and that does not make the
      coin biased. The coefficient on a noise column is those three extra heads: a leftover of chance, which will not
      repeat.
  example:
    - >-
      Split a class by odd and even birthdays, and the two average marks will differ a little, say 64 against 65.
      Birthdays do nothing, but the gap is hardly ever exactly 0.
  then: [noise, p_value, many_tests, sampling_variation]

coefficients_moved:
  title: Why did the coefficients change?
  reply:
    - >-
      Each coefficient depends on what else is in the model, so all of them, and the intercept, are worked out afresh at
      every refit. A predictor picks up the credit of any related column that leaves, and shares credit with any that
      joins. With a strong overlap, even its sign can flip.
    - >-
      {% set both = fit.predictors | selectattr("is_number") | selectattr("name", "in", before.predictors
      | map(attribute="name") | list) | list %}
      {%- set twins = both | selectattr("name", "in", cluster | map(attribute="name") | list) | list %}
      {%- set c = x if named or not twins else twins[0] %}For {{ c }}, the other model has
      {{ before.column(c).coef | digits }} and this one has {{ c.coef | digits }}.
    - >-
      A shift that is small beside the standard error needs no explaining. Swapping one column for a similar one also
      changes the figure if their scales differ. Always quote the numbers from the model that you are describing.
  again:
    - >-
      Think of sharing out the credit for a group project. When someone leaves, whoever did similar work gets more of
      the credit, and the others get about the same as before. Neither share-out was a mistake. Each was right for the
      team at the time.
  example:
    - >-
      With floor area in a rent model, a bedroom is worth $140. Drop floor area, and it jumps to $400, because bedrooms
      now stand in for space as well.
  then: [compare, coefficients_stayed, became_significant, holding_fixed]

coefficients_stayed:
  title: Why did the others hardly change?
  reply:
    - >-
      A coefficient moves only if its predictor is related to the columns that you add or drop. One that is unrelated
      never shared any credit with them, so the refit finds almost the same figure. For the same reason, collinearity
      spoils only the overlapping columns' own rows, and you can still read the rest.
    - >-
      {% if x.is_number and fit.predictors[1:] %}{% set vif = fit.q("vif", x) %}The VIF of {{ x }} is {{ vif |
      fixed(2) }},
      {% if vif < 2 %}so it has little in common with the other predictors{% else %}so there is some overlap, and its
      coefficient may move{% endif %}.{% endif %}
      {% if before and before.column(x).in_model %}Its coefficient is {{ x.coef | digits }} here, and
      {{ before.column(x).coef | digits }} in the other model.{% endif %}
    - >-
      Such steadiness is reassuring, but it comes from these data, so do not count on it in every table.
  again:
    - >-
      If two people in an office do the same job, it is hard to say which deserves the credit, and a lot changes for one
      when the other leaves. The cook in the canteen is not affected either way. A predictor that brings its own
      separate information is like the cook.
  example:
    - >-
      A rent model holds area in square feet, area in square metres, and distance to the station. Drop one area, and the
      other's coefficient changes completely, while distance stays at −25.
  then: [compare, coefficients_moved, variance_inflation, collinearity_harm]

significant_but_low_r2:
  title: How can it be significant with a modest R²?
  about: number
  reply:
    - >-
      Significance and R² answer different questions. A small p-value says that an average trend is hard to put down to
      luck. R² says how closely single cases follow the model. A trend can be beyond doubt while the cases scatter
      widely around it.
    - >-
      {% if x.is_significant %}Here {{ x }} has a p-value {{ "" if x.p < 0.0005 else "of " }}{{ x.p | p_value }}, while
      R² is {{ fit.q("r2") | fixed }}, from {{ fit.n }} rows.{% endif %}
    - >-
      More rows make a trend easier to detect, but do nothing to shrink the scatter. So you can be confident about the
      average pattern, and still cautious about any one prediction.
  again:
    - >-
      You can be quite sure that summer is warmer than spring, and still be unable to say how warm next Tuesday will be.
      The first is what significance gives you. The second would take a high R². There is no clash between them.
  example:
    - >-
      Across thousands of students, more study clearly goes with higher marks, with p below 0.001. Yet R² may be just
      0.1, since sleep, talent and luck matter too.
  then: [r2_good, p_is_not_size, unexplained, practical_size]

zero_effect:
  title: What would a coefficient of 0 mean?
  reply:
    - >-
      A coefficient of 0 would mean that the prediction stays the same whatever value that predictor takes, once the
      others are known. The line would be flat{{ ", and the ratio would be exactly 1" if fit and fit.family != "ols" }}.
    - >-
      A *predictor* at 0 is a different matter. Its own term adds nothing, but the intercept and the other predictors
      still count, so the prediction does not drop to 0.
      {% if fit and fit.family == "logit" %}A logit never gives exactly 0%, as even the least likely cases sometimes
      have the event.{% endif %}
    - >-
      {% if x.in_model and x.min <= 0 <= x.max %}With {{ x }} at 0 and the rest at their medians, this model gives
      {% if fit.family == "logit" %}{{ fit.predict({x.name: 0}) | percent }}{% else %}{{ fit.predict({x.name: 0}) }}
      {%- endif %}.{% endif %}
  again:
    - >-
      Think of each term as price times quantity. A coefficient of 0 is a free item, so the quantity never changes the
      bill. A predictor of 0 is an item that you did not buy. Either way, you still pay for everything else in the
      basket.
  example:
    - >-
      A driver with no past accidents still has some chance of one next year, so the premium is not 0. If car colour had
      a coefficient of 0, every colour would cost the same.
  then: [null_hypothesis, intercept, insignificant_is_not_zero, ratio_of_one]

keep_insignificant:
  title: Should I drop {x} if it is not significant?
  reply:
    - >-
      {% set weak = fit.terms | rejectattr("is_significant") | list %}
      {%- set plain = weak | rejectattr("is_noise") | rejectattr("overlaps") | list %}
      {%- set c = x if named or not weak or not x.is_significant else (plain or weak)[0] %}
      {%- if c.is_noise %}The {{ c }} column is random by construction, which settles more than its p-value can.
      {%- elif c.is_significant %}The p-value of {{ c }} is {{ c.p | p_value }}, so it is significant and this is no
      reason to drop it.
      {%- elif c.overlaps %}Do not judge {{ c }} by its p-value of {{ c.p | p_value }} alone. Check the correlations
      first, then drop one column at a time and refit.
      {%- else %}Keeping {{ c }} and dropping it are both defensible. Its p-value is {{ c.p | p_value }}, so the
      predictions will change little either way.
      {% if may_choose %}A large p-value does not cost you marks in itself.{% endif %}{% endif %}
    - >-
      A large p-value means that these rows show no clear effect, and not that the predictor was a bad choice. Keep a
      weak one if you had a good reason to test it, or if the task names it. Drop it if you want a simpler model. If it
      stays, say that its effect is not established, and build no story on its sign.
  again:
    - >-
      A weak predictor is a passenger: it does little work and little harm. Some analysts leave it in, to show that they
      checked it, and others take it out for tidiness. Either is honest, as long as you say which you did and do not
      claim that it has an effect.
  example:
    - >-
      You expected balconies to raise rents, but their p-value is 0.5. You could keep them and write "no clear link in
      these flats", or drop them and say so. Both are sound.
  then: [try_model, insignificant_is_not_zero, drop_all_insignificant, feature_selection]

# The chat's last picture comes first. The step's own chart follows, in brief if there was such a picture.
read_plot:
  title: How do I read this picture?
  reply:
    - >-
      {% if last_tool in ("fit", "plot_coefficients") %}In the coefficient plot, each dot is one predictor's
      coefficient, and the bar through it is its 95% interval. The upright line is 0, or no effect. A dot to the right
      raises the prediction, and one to the left lowers it. Each is scaled to one standard deviation of its predictor,
      so further from the line means stronger. A hollow dot has a bar that crosses 0, so its direction is not
      established.
      {%- elif last_tool == "correlations" %}Each cell of the grid is the correlation between its row and its column,
      from −1 to 1. Green-blue is positive, red is negative, and a stronger colour means a closer link. Faint cells are
      near 0. Skip the diagonal, where each column meets itself, and read only one side of it, since the other is a
      mirror image. Which cells stand out?
      {%- elif last_tool == "confusion_matrix" %}In the confusion matrix, the rows are what really happened and the
      columns are what the model called. Top left and bottom right are the right calls. The two red cells are the
      mistakes: missed events at top right, and false alarms at bottom left. A deeper shade means a larger share of that
      row.
      {%- elif last_tool == "roc_curve" %}The ROC curve follows the model through every cutoff. Across is the share of
      non-events that it wrongly flags, and up is the share of real events that it catches. Lowering the cutoff moves
      you up and to the right.
      {% if graded("committed") %}Which way would you want the curve to bend?{% else %}The diagonal is random guessing,
      and the nearer the curve bows to the top left, the better. The area under it is the AUC.{% endif %}
      {%- elif last_tool == "plot_scatter" %}Each dot in the scatter plot is one {{ row }}, placed by the two columns
      named on the axes. The orange line is the trend from those two alone. Its tilt gives the direction, and the closer
      the dots hug it, the stronger the link. Dots fall in stripes when a column takes only a few values, such as whole
      numbers, and that is harmless.
      {%- elif last_tool == "plot_residuals" %}Each dot in the residual plot is one {{ row }}, with its prediction
      across and its error (actual minus predicted) up. Dots above the orange line were predicted too low. You hope to
      see nothing: a shapeless, even band. A curve suggests a missing bend, and a cone means uneven errors. Slanting
      stripes only mean that the outcome comes in whole numbers.
      {%- elif last_tool == "plot_actual" %}Each dot is one {{ row }}, with its prediction across and its real outcome
      up. On the orange line the two are equal, so a dot's height above or below it is the model's miss. The tighter the
      cloud, the better the fit. Level stripes only mean that the outcome comes in whole numbers.
      {%- elif last_tool == "plot_qq" %}The Q-Q plot lines up the model's errors from lowest to highest, against where a
      bell curve would put them. Dots along the orange line mean roughly normal errors. A bow means that they are
      lopsided, and ends that peel away steeply mean heavy tails. A few strays at the tips are usual.
      {%- elif last_tool == "plot_histogram" %}The histogram has the column's values along the bottom, and each bar's
      height counts the rows with those values. The tallest bars show what is common. Look for where the bulk sits, how
      widely it spreads, and whether a long tail trails off to one side.
      {%- elif last_tool == "plot_predictions" %}This histogram has the model's predictions along the bottom, and each
      bar's height counts the rows that got such a prediction. A wide spread means that the model tells cases well
      apart.
      {% if fit and fit.family == "logit" %}The orange line is the cutoff: rows on or to its right are flagged, and
      those to its left are not. Where does the bulk sit, compared with that line?{% endif %}
      {%- elif last_tool == "plot_groups" %}Each bar is one group, named along the bottom. Its height is that group's
      average, or the share of it that had the event. Bars that climb or fall steadily suggest a link. These are raw
      figures with no model behind them, and a group with few rows can be very high or low by luck.
      {%- elif last_tool == "plot_curve" %}The orange curve shows the model's prediction (up) as one predictor changes
      (across), for a case that is typical on the rest. Where it is steep, one more unit makes a big difference, and
      where it is flat, very little.
      {% if not graded("committed", "bounded_model") %}A logit's curve bends because it must stay between 0 and 1, and
      it is steepest at 0.5.{% endif %}
      {%- elif not exercise.widget %}To read any chart, start with the labels: what runs along the bottom, and what runs
      up the side? Then ask what one dot or bar stands for, and only then look for a trend. My last result had no
      picture, so ask me to draw the one that you mean, such as the coefficients or the residuals, and I will take you
      through it.
      {%- endif %}
    - >-
      {% set w = exercise.widget %}{% set kind = w.kind if w else "" %}
      {%- if kind == "scales" %}This step's chart has probability along the bottom and log-odds up the side, and the dot
      is your current setting. The three sliders move together because they are one chance written in three ways.
      {%- elif kind == "sigmoid" %}This step's curve turns an input, the score z along the bottom (x), into an output,
      the probability up the side (y). The dot is your slider's setting, and the dashed guide runs from it to each axis.
      {%- elif kind == "ratios" %}This step's chart has the size of a step in the chosen predictor along the bottom, and
      the odds ratio for that step up the side. The shaded band is the 95% interval, and the dashed line at 1 is no
      effect.
      {%- elif kind == "case" %}This step's curve shows one {{ row }}'s probability (up) against the predictor whose
      slider you last moved (across). The dot is where that {{ row }} stands now.
      {%- elif kind == "cutoff" %}This step's chart has predicted probability along the bottom, and each bar counts the
      rows there. The solid part is "{{ w.outcomes[0] }}", and the pale part stacked on it is "{{ w.outcomes[1] }}". The
      upright line is the cutoff, and everything from there to the right is "{{ w.calls[0] }}".
      {%- elif kind == "rule" %}In this step's strip, each dot is one row of the table, placed by the feature that you
      chose. Filled dots are "{{ w.outcomes[0] }}", and hollow ones, in the other colour, are "{{ w.outcomes[1] }}".
      {%- elif kind == "boundary" %}In this step's chart, each dot is one {{ row }}{% if fit and fit.predictors[1:] %},
      with {{ fit.predictors[0] }} along the bottom and {{ fit.predictors[1] }} up the side{% endif %}. Both axes are
      predictors, and the outcome is the dot's look: filled for "{{ w.outcomes[0] }}", and hollow for
      "{{ w.outcomes[1] }}".
      {%- elif kind == "roc" %}{% set names = w.curves | list %}In this step's chart, each curve is one model, followed
      through every cutoff. Across is the share of real negatives that it wrongly calls positive, and up is the share of
      real positives that it finds. {{ names[0] }} is red, and {{ names[1] }} is green-blue.
      {%- elif kind == "applicants" %}In this step's chart, the numbered circles are the new cases for you to call. The
      small plain dots are the past ones: filled for "{{ w.outcomes[0] }}", and hollow for "{{ w.outcomes[1] }}".
      {%- elif kind == "bins" %}This step has two charts, both with {{ x or "the predictor" }} along the bottom, in bins
      of {{ w.width }}. Each dot is the *share* of one bin that {{ w.outcomes[0] | lower }}, and each bar is the
      *number* who did.
      {%- elif kind == "line" %}In this step's chart, each small dot is the share of one bin that
      {{ w.outcomes[0] | lower }}, with {{ x or "the predictor" }} along the bottom. The red one that never bends is the
      straight line, and the green-blue S is the logistic curve.{% endif %}
    - >-
      {% set w = exercise.widget %}
      {%- set is_drawn = last_tool.startswith("plot_") or last_tool in ("fit", "correlations", "confusion_matrix",
      "roc_curve") %}{% set kind = w.kind if w and not is_drawn else "" %}
      {%- if kind == "scales" %}The curve crosses log-odds of 0 at a probability of 0.5, and shoots off at each end. The
      caption also gives the same chance as a count out of 100 cases.
      {%- elif kind == "sigmoid" %}{% if graded("committed") %}Slide out to each end and back through the middle, and
      watch what the height does.{% else %}The curve is steep in the middle and flat near 0 and 1. Where the caption
      says what one more point of score would add, it means the rise in probability if you moved 1 to the
      right.{% endif %}
      {%- elif kind == "ratios" %}The dot is the ratio at your slider's step. If the band takes in the dashed line, the
      effect is not established. The dot sits below the band's middle at large steps, because ratios multiply and so
      stretch the upper side more.
      {%- elif kind == "case" %}The other sliders stay put along the curve, so moving one of them redraws it. A steep
      stretch means that one more unit changes the probability a lot, and a flat one that it hardly matters. The caption
      gives the score, the odds and the probability.
      {%- elif kind == "cutoff" %}Where the two kinds share a bar, the predictors cannot tell them apart. The table
      counts the calls, with the two kinds of mistake in red.
      {% if w.beside_usual %}There are two so that you can compare: the first stays at the usual cutoff and the second
      follows your slider, so they match when the cutoffs do.{% endif %}
      {%- elif kind == "rule" %}The shaded stretch is where your rule says "{{ w.outcomes[0] }}", and the slider moves
      its edge. A ring marks a row that your rule gets wrong. Try to cover every filled dot and no hollow one.
      {%- elif kind == "boundary" %}The sliders move the two ends of your line, and the shaded side below it is where
      you call "{{ w.outcomes[0] }}". A ring marks a dot on the wrong side. See which corner each kind gathers in. After
      you commit, the reveal draws the model's own line.
      {%- elif kind == "roc" %}The slider picks a place across, and the two dots show each model's height there. If the
      colours look alike, the caption gives both heights by name.
      {% if not graded("committed") %}The higher curve is the better one, and the dashed diagonal is random guessing.
      {%- endif %}
      {%- elif kind == "applicants" %}A circle changes its look to match your call, which says nothing on whether the
      call is right. See which past dots each circle sits near. Only the two features named on the axes are drawn, so
      check the table for any other.
      {%- elif kind == "bins" %}The slider picks out one bin in both, and the caption gives its figures. Follow the dots
      from left to right, to see where the share leaves the floor and how fast it climbs. A short bar can go with a high
      dot, when a bin holds few rows.
      {%- elif kind == "line" %}The two larger dots show what each gives at your slider's setting. The dashed guide
      marks where the line reaches 0.5, and the shaded strip is everything below 0. Hollow dots are bins that the line
      leaves out until you tick the box.{% endif %}
  again:
    - >-
      Take it one piece at a time. Read the label along the bottom, and then any label up the side. Pick a single dot,
      bar or cell, and say aloud what it stands for.
      {% if exercise.widget %}Then move one control a little, and see what changes in the caption, which puts the
      picture into words.{% else %}Then pick one far away from it, and say how the two differ.{% endif %}
  then: [the_task, summary_tour, plot_coefficients]
