# The summary of a fit, cell by cell. docs/replies.md describes the format.

summary_tour:
  title: Which numbers here matter?
  reply:
    - >-
      You need only three things from the output, and the rest can wait.
    - |-
      - `coef` gives each predictor's direction and size.{% if fit and fit.family != "ols" %} Its {{
        "odds" if fit.family == "logit" else "rate" }} ratio says the same in a form that is easier to read.{% endif %}
      - `p` (or `P>|{{ "z" if fit and fit.family != "ols" else "t"
        }}|`) says whether luck could easily give that. Below 0.05 is called significant, and the 95% interval agrees.
      - {% if not fit %}R², or pseudo R² for a yes or no outcome,{% elif fit.family == "ols" %}R², here {{
        fit.q("r2") | fixed }},{% else %}Pseudo R², here {{ fit.q("pseudo_r2") | fixed }},{% endif
        %} scores the model as a whole.
    - >-
      Check that it used the rows you expected ({{ fit.n }} here). Then pick one row of the table, and read each of
      its columns in turn.
  again:
    - >-
      Cover everything but one row{% if x %}, say {{ x }}{% endif %}. Find its `coef`, and see whether it is plus or
      minus. Then find its p-value, and see whether it is below 0.05. That is the whole skill, and every other row works
      in the same way.
  example:
    - >-
      In a rent model, the bedrooms row might show a `coef` of 140 and a p-value of 0.001. So a bedroom goes with $140
      more rent, and luck is a poor explanation.
  then: [coefficient, p_value, significant_terms, most_important]

coefficient:
  title: What is a coefficient?
  asked: ["How do I read a coefficient?"]
  reply:
    - >-
      A coefficient is a slope, like the one from school: it says how far the model's
      {{ "prediction" if not fit or fit.family == "ols" else "score" }} moves when one predictor goes up by one unit.
      The model multiplies each predictor by its coefficient and adds up the results, so it is also called a weight.
    - >-
      To read one, take its sign for the direction, its size for the amount, and the predictor's unit for the step. In a
      rent model, 140 on bedrooms means $140 more rent for each extra bedroom.
    - >-
      Yours are in the `coef` column, where {{ x }} has {{ x.coef }}.
      {% if fit.family == "logit" %}A logit's score is in log-odds, so people usually report exp(coef), the odds ratio.
      {%- elif fit.family == "poisson" %}The score is the log of a count, so people usually report exp(coef), the rate
      ratio.{% else %}What is one unit of it, and what is {{ fit.outcome }} measured in?{% endif %}
  again:
    - >-
      Think of a taxi fare of $3 plus $2 a mile. The 2 is a coefficient: it is what each extra mile adds. A regression
      looks at past cases and works out a figure like that for every predictor. A minus sign would mean that each extra
      unit takes something off.
  example:
    - >-
      Suppose that exam marks are predicted as 40 + 3 × hours of study. The coefficient is the 3. Four hours of study
      give a prediction of 52, five hours give 55, and six give 58.
  then: [coefficient_of, units, holding_fixed, p_value]

coefficient_of:
  title: What does the coefficient of {x} say?
  reply:
    - >-
      {% if fit.family == "ols" %}The coefficient of {{ x }} is {{ x.coef }}, under `coef` in its row. It is in the
      units of {{ fit.outcome }}{{ ", which are " ~ fit.outcome.unit if fit.outcome.unit }}.
      {%- else %}The {{ "odds" if fit.family == "logit" else "rate" }} ratio of {{ x }} is
      {{ x.ratio | digits(near=1, count=3) }}. That is exp({{ x.coef }}), where {{ x.coef }} is its coefficient in
      {{ "log-odds" if fit.family == "logit" else "logs" }}. A plain statsmodels summary prints only the coefficient.
      {%- endif %}
      {% if not x.is_significant and not graded("not_established") %}Its p-value is {{ x.p | p_value }}, so the effect
      is not established.{% endif %}
    - >-
      {% if graded("slope" if fit.family == "ols" else "odds_ratio" if fit.family == "logit" else "rate_ratio") %}
      {%- if x.is_number and x.step != 1 %}One unit is an awkward step for this column, so you may rescale it.
      For {{ x.step_words }}, {% if fit.family == "ols" %}multiply the coefficient by{% else %}raise the ratio to the
      power{% endif %} {{ x.step }}.{% endif %}
      {%- elif not x.is_number and x.coef %}It compares one group of {{ x }} with the reference group,
      {{ fit.levels[x.name][0] }}.
      {%- else %}For a rise of {{ x.step_words }} in {{ x }},
      {% if fit.family == "ols" %}the predicted {{ fit.outcome }} {{ "rises" if x.coef > 0 else "falls" }} by
      {{ (x.coef * x.step) | abs }} {{ fit.outcome.unit or "units" }} on average
      {%- elif fit.family == "logit" %}the odds of {{ fit.event }} are multiplied by
      {{ x.ratio_over(x.step) | digits(near=1, count=3) }}
      {%- else %}the expected {{ fit.outcome }} is multiplied by {{ x.ratio_over(x.step) | digits(near=1, count=3) }}
      {%- endif %}
      {{- ", with the other predictors held fixed" if fit.predictors[1:] and not graded("holding_fixed") }}.{% endif %}
    - >-
      {% if fit and x and not x.in_model %}Your current model does not hold {{ x }}, so it has no coefficient until you
      add it.{% elif fit and x and (not fit.is_plain or not x.is_number) %}A column that enters as groups, a log, a
      square or an interaction may have several rows, which must be read together.{% endif %}
      {% if fit and fit.family != "ols" %}A ratio is a multiplier, so above 1 means up and below 1 means down. If hours
      of cloud had a ratio of 1.5 in a model of rain, one more hour would take the
      {{ "odds" if fit.family == "logit" else "expected showers" }} from 2 to 3.
      {%- else %}A coefficient is an amount of the outcome for one unit of the predictor. In a rent model, 140 on
      bedrooms means that each extra bedroom goes with $140 more rent, on average.{% endif %}
    - >-
      {% if x.in_model and graded("slope" if fit.family == "ols" else "odds_ratio" if fit.family == "logit" else
      "rate_ratio") %}Putting yours into words earns points, so that part is for you. What is one more unit of {{ x }},
      and what {{ "does it change" if fit.family == "ols" else "gets multiplied" }}?{% endif %}
  again:
    - >-
      Picture two cases, where the second has one more unit of {{ x or "the predictor" }} than the first.
      {% if fit and fit.family != "ols" %}The ratio is the second one's
      {{ "odds" if fit.family == "logit" else "expected count" }} divided by the first one's.
      {%- else %}The coefficient is the gap between their two predictions.{% endif %} You can see it for yourself: ask
      me to predict for one case, and then for that case with one unit more.
  example:
    - >-
      {% if fit and fit.family == "logit" %}In a model of passing an exam, a ratio of 1.3 on practice papers means that
      each extra paper multiplies the odds of passing by 1.3, which is 30% higher odds.
      {%- elif fit and fit.family == "poisson" %}In a model of goals, a ratio of 1.3 on home games means that a team is
      expected to score 30% more goals at home.
      {%- else %}In a rent model, −25 on miles from the centre means that a flat one mile further out rents for $25 less
      a month, on average.{% endif %}
  then: [units, is_significant, step, holding_fixed]

standard_error:
  title: What is the standard error?
  reply:
    - >-
      The standard error of {{ x }} is {{ x.std_err }}, which is roughly how far its coefficient of {{ x.coef }} would
      move from one sample to the next.
      {% if x.overlaps and graded("unstable_coefficient") %}Which of the two is bigger, and what does that tell you?
      {%- elif x.t | abs < 1 %}The error is bigger than the coefficient, so the estimate is very loose.
      {%- elif not x.is_significant %}The coefficient is only {{ x.t | abs | fixed(1) }} times its error, so the
      estimate is loose.
      {%- else %}The coefficient is {{ x.t | abs | fixed(1) }} times its error, so it stands clear of that wobble.
      {%- endif %}
      {% if fit.family != "ols" %}Both are on the {{ "log-odds" if fit.family == "logit" else "log" }} scale, and not
      the ratio's.{% endif %}
    - >-
      A standard error (`std err`) measures the precision of an estimate, in the same units as the coefficient. It is
      big or small only beside that coefficient: you want the coefficient to be at least twice its error. More rows
      shrink it, and predictors that overlap inflate it.
  again:
    - >-
      Imagine collecting a fresh table of the same size and fitting the model again, many times over. The coefficient
      would come out a little different each time. The standard error is the usual size of that difference, so it is the
      "give or take" on your estimate.
  example:
    - >-
      A bedroom worth $140 of rent, give or take $10, is a firm finding. A balcony worth $20, give or take $50, could
      just as well be worth nothing.
  then: [t_statistic, interval, p_value, se_or_sd]

t_statistic:
  title: What is the t or z column?
  reply:
    - >-
      The {{ "t" if fit.family == "ols" else "z" }} of {{ x }} is its coefficient divided by its standard error:
      {{ x.coef }} / {{ x.std_err }}, or about {{ x.t }}.
    - >-
      That column counts how many standard errors a coefficient lies from 0. Beyond about 2, either way, the p-value
      falls below 0.05. A minus sign only repeats the coefficient's direction, so −10 is just as strong as +10.
    - >-
      A linear model calls it t, because it must also estimate the spread of its errors. A logit uses the normal curve
      and calls it z. You read both alike. This z only shares a letter with the score z that goes into the sigmoid.
  again:
    - >-
      Think of it as signal over noise. The coefficient is the signal, and the standard error is the noise. If the
      signal is at least twice the noise, whether plus or minus, it is hard to put down to luck. The p-value gives the
      same news, so you can read that instead.
  example:
    - >-
      A bedroom adds $140 to rent with a standard error of $20, so t is 7, which is well past 2. A balcony adds $20 with
      an error of $50, so t is only 0.4.
  then: [p_value, standard_error, is_significant, alpha]

p_value:
  title: What is a p-value?
  reply:
    - >-
      The p-value of {{ x }} is {{ x.p | p_value }}: if it truly had no link with {{ fit.outcome }} in this model,
      {% if x.p < 0.001 %}fewer than 1 sample in 1,000{% else %}about {{ x.p | percent(1 if x.p < 0.1 else 0) }} of
      samples{% endif %} would give a coefficient at least this far from 0.
    - >-
      A p-value says how easily chance alone could produce a result as strong as yours. Low is strong evidence, and
      below 0.05 is called significant. High means that the data cannot tell the coefficient from 0. The columns `p`,
      `P>|t|` and `P>|z|` all read this way.
    - >-
      It is not the size of the effect, the chance that there is no effect, or any {{ row }}'s predicted probability.
  again:
    - >-
      Suppose that the predictor had nothing to do with the outcome. Luck would still give it some coefficient. The
      p-value asks how often luck would give one as big as yours. If the answer is "hardly ever", you stop believing
      that it was luck. If it is "quite often", you cannot tell.
  example:
    - >-
      A fair coin gives 6 or more of one side in 10 tosses about 75% of the time, so that proves nothing. It gives 10
      alike only 0.2% of the time. Those shares are p-values.
  then: [alpha, is_significant, p_is_not_chance, interval]

p_zero:
  title: Can a p-value really be 0.000?
  reply:
    - >-
      A printed 0.000 is only rounding: the true figure is above zero, but below 0.0005. So luck is a very poor
      explanation for that coefficient, though never an impossible one. Write it as "p < 0.001".
    - >-
      {% if 0 < x.p < 0.0005 %}Unrounded, the p-value of {{ x }} is about {{ "%.1e" | format(x.p) }}.{% endif %}
      {% if x.std_err < 0.0005 %}The standard error of {{ x }} is really {{ x.std_err }}.{% endif %}
    - >-
      The same goes for a standard error or an interval that prints as 0.000. The summary has room for only three
      decimals, and a predictor with very small units needs more.
  again:
    - >-
      Bathroom scales show 0.0 kg for a feather. The feather still weighs something, but too little for the display. A
      p-value of 0.000 is like that: it is too small to show in three decimals, and it is still above zero.
  example:
    - >-
      The chance of 20 heads in a row from a fair coin is about one in a million. To three decimals that is 0.000, and
      yet it can happen.
  then: [p_value, p_is_not_size, scientific_notation]

alpha:
  title: Why 0.05?
  reply:
    - >-
      The 0.05 line is a convention: it accepts being fooled by luck 1 time in 20 when a predictor truly has no effect.
      Nothing special happens there, so 0.049 and 0.051 are much the same evidence.
    - >-
      A p-value below it is called *significant* or *established*, and some tables mark it with stars. That means that
      luck is a poor explanation for it, and says nothing of importance. It always agrees with the 95% interval, which then leaves
      out 0 (or 1, for a ratio).
    - >-
      It has no link with a classifier's cutoff of 0.5. That one sorts cases, while 0.05 judges coefficients.
  again:
    - >-
      It is like a pass mark. Somebody has to choose one, and it helps if everyone agrees on it before seeing the
      results. Someone just under the mark knows about as much as someone just over it, so report the p-value itself as
      well.
  example:
    - >-
      Test 100 useless remedies at 0.05, and about 5 will seem to work by luck. At a stricter 0.01 only about 1 will,
      but you will also overlook more remedies that do work.
  then: [borderline, interval_covers, p_is_not_size, significant_terms]

interval:
  title: What is the confidence interval?
  asked: ["What is a confidence interval?"]
  reply:
    - >-
      The 95% interval for {{ x }} runs from
      {% if fit.family == "ols" %}{{ x.low }} to {{ x.high }}, around its coefficient of {{ x.coef }}.
      {%- else %}{{ x.ratio_low | digits(near=1, count=3) }} to {{ x.ratio_high | digits(near=1, count=3) }}, around its
      ratio of {{ x.ratio | digits(near=1, count=3) }} (for the coefficient, {{ x.low }} to {{ x.high }}).{% endif %}
    - >-
      A confidence interval is the range of true values that fit the data well: the coefficient, give or take about two
      standard errors. Intervals made this way catch the true value in 95% of samples, a level chosen by convention. The
      headings `[0.025 0.975]` mark the two ends, with 2.5% left out on each side.
    - >-
      {% if fit.family == "ols" %}A narrow one means a precise estimate. It describes the coefficient, and not where
      single cases fall.{% else %}A ratio sits a little off centre in its interval, because exp stretches the upper side
      more.{% endif %}
  again:
    - >-
      Your coefficient is a best guess from one sample, and another sample would give a slightly different one. The
      interval is the margin of error around that guess. Values inside it are believable, and values well outside it are
      not. The narrower it is, the better you know the answer.
  example:
    - >-
      A poll puts a party on 52%, give or take 3 points. Its interval is 49% to 55%, so the best guess is a majority,
      but falling just short is believable too.
  then: [interval_covers, interval_wide, interval_is_not_cases, standard_error]

interval_covers:
  title: What if the interval covers no effect?
  reply:
    - >-
      When an interval covers "no effect", the data cannot say whether the predictor raises or lowers the outcome. That
      is what *not established* or *not significant* means, and it always matches a p-value above 0.05. Lying mostly on
      one side is only a hint.
    - >-
      {% if fit.family == "ols" %}For {{ x }} it runs from {{ x.low }} to {{ x.high }}
      {%- else %}For the ratio of {{ x }} it runs from {{ x.ratio_low | digits(near=1, count=3) }} to
      {{ x.ratio_high | digits(near=1, count=3) }}{% endif %}
      {%- if graded("not_established") or x.overlaps and graded("unstable_coefficient") %}. Is "no effect" inside that
      range?
      {%- else %}, which {{ "leaves out" if x.is_significant else "covers" }} {{ 0 if fit.family == "ols" else 1 }}, so
      its direction is {{ "" if x.is_significant else "not " }}established.{% endif %}
    - >-
      No effect is 0 for a coefficient, since adding 0 changes nothing. It is 1 for a ratio, since multiplying by 1
      changes nothing. A bigger step stretches the interval, but never changes the verdict.
  again:
    - >-
      Ask whether "it makes no difference" is among the believable answers. If the interval holds values that mean up
      and values that mean down, then it is. The predictor may still matter, and the model still uses its best guess.
      These rows just cannot show which way it goes.
  example:
    - >-
      A diet changes weight by somewhere between −2 kg and +1 kg. That covers 0, so you cannot claim that it works. An
      interval of −3 kg to −1 kg would establish a loss.
  then: [insignificant_is_not_zero, significant_terms, keep_insignificant, interval]

interval_wide:
  title: Why is the interval so wide?
  reply:
    - >-
      {% if x.overlaps and graded("unstable_coefficient") %}The interval for {{ x }} runs from {{ x.low }} to
      {{ x.high }}. See which of the reasons below applies to it.
      {%- else %}The interval for {{ x }} is
      {{ "fairly tight" if x.t | abs > 6 else "fairly wide" if x.is_significant else "wide" }} for the size of its
      coefficient: {{ x.coef }}, give or take {{ (x.high - x.low) / 2 }}.{% endif %}
      {% if fit.family != "ols" %}As a ratio, that is {{ x.ratio_low | digits(near=1, count=3) }} to
      {{ x.ratio_high | digits(near=1, count=3) }}.{% endif %}
    - >-
      An interval is wide when there are few rows, when the outcome is noisy, when the predictor hardly varies, or when
      it overlaps with another. Width also follows the unit, so judge it against its own coefficient and not against
      other rows.
    - >-
      A wide interval is still honest: it is the single estimate that you should trust less. A narrow one lets you plan
      on a figure. Would you decide the same thing at both ends?
  again:
    - >-
      The width is the model owning up to what it does not know. With plenty of clear evidence on a predictor, it can
      name a narrow range. With little, or with muddled evidence, it must allow a broad one. If both ends would lead you
      to the same decision, it is narrow enough.
  example:
    - >-
      A builder who quotes $9,000 to $11,000 lets you set a budget. One who quotes $1,000 to $19,000 has the same
      midpoint, but has told you far less.
  then: [standard_error, interval_covers, sample_size, collinearity_harm]

intercept:
  title: What is the intercept?
  reply:
    - >-
      {% if exercise.widget and exercise.widget.kind == "line" %}The straight line's intercept is its height where
      {{ x or "the predictor" }} is 0, and the caption gives it as where the line starts. The logistic curve has an
      intercept of its own, in log-odds.{% endif %}
    - >-
      {% if fit.family == "ols" %}The intercept, {{ fit.intercept.coef }}, is the model's prediction when every
      predictor is 0{{ ", in the reference group" if fit.levels }}.
      {%- elif fit.family == "logit" %}The logit's intercept, {{ fit.intercept.coef }}, is the log-odds of
      {{ fit.event }} when every predictor is 0{{ ", in the reference group" if fit.levels }}. That is odds of
      {{ fit.intercept.ratio }} (plain odds, even in a column of ratios), or a probability of
      {{ sigmoid(fit.intercept.coef) }}.{{ " The minus sign only means less than 50%." if fit.intercept.coef < 0 }}
      {%- else %}The intercept, {{ fit.intercept.coef }}, is the log of the expected count when every predictor is 0.
      That is a count of {{ fit.intercept.ratio }}.{% endif %}
    - >-
      An intercept is the starting value that each predictor then adds to or takes from, much like a fixed cost. It sets
      the overall level of the predictions. It is not a column of your table, and code often calls it `const`.
    - >-
      {% set never = fit.predictors | selectattr("is_number") | selectattr("min", "gt", 0) | list %}
      {%- if never and fit.intercept %}No {{ row }} here has {{ never[0] }} at 0, so it describes no real case and
      seldom needs interpreting.{% endif %}
  again:
    - >-
      A taxi meter shows $3 before you have moved, and then adds so much a mile. The $3 is the intercept. Nobody takes a
      ride of zero miles, but every fare would be wrong without it. Your model's intercept does the same job, so it need
      not make sense by itself.
  example:
    - >-
      If rent is predicted as 400 + 140 × bedrooms, the intercept is 400. A flat with no bedrooms is predicted $400, and
      one with two is predicted $680.
  then: [intercept_floor, why_intercept, equation, coefficient]

intercept_floor:
  title: Is the intercept a minimum or an average?
  reply:
    - >-
      The intercept is neither a minimum nor an average. It belongs to one special case, with every predictor at 0.
      Predictions can fall below it wherever a coefficient or a value is negative.
    - >-
      {% if not fit.is_plain %}{% elif fit.family == "logit" %}Here that case has a probability of
      {{ sigmoid(fit.intercept.coef) | percent }}, and a {{ row }} at every median has {{ fit.predict() | percent }}.
      Neither is the average of everyone's probabilities. That average is the base rate.
      {% if fit.predict() < fit.q("base_rate") - 0.01 %}Some cases have far higher probabilities than the middle one,
      and they pull that average up.{% endif %}
      {%- elif fit.family == "ols" %}Here the intercept is {{ fit.intercept.coef }}, while {{ fit.outcome }} averages
      {{ fit.outcome.mean }} and goes as low as {{ fit.outcome.min }}.{% endif %}
    - >-
      It would match the overall average only by coincidence, or in a model with no predictors.
  again:
    - >-
      There are three different things here: a case with all zeros, a case in the middle, and the average of everybody.
      The intercept is only about the first. Most real cases are nowhere near all zeros, so their predictions, and their
      average, land somewhere else.
  example:
    - >-
      Say that rent is 900 − 25 × miles from the centre. The intercept is 900, yet a flat ten miles out is predicted
      $650. So 900 is neither the lowest rent nor the average.
  then: [intercept, why_intercept, predict, mean_or_median]

why_intercept:
  title: Why does a model need an intercept?
  reply:
    - >-
      A model needs an intercept to set its overall level, so keep it in, even when you prune predictors. Without one,
      {% if fit and fit.family == "logit" %}a case with every predictor at 0 is forced to a probability of 0.5
      {%- elif fit and fit.family == "poisson" %}a case with every predictor at 0 is forced to a count of 1
      {%- else %}a case with every predictor at 0 gets a prediction of 0{% endif %}, and the slopes get bent to make
      up for it.
    - >-
      You never have to list it, because a formula such as `y ~ a + b` adds it for you. With `sm.OLS` or `sm.Logit` you
      add it yourself through `sm.add_constant`, which makes a column of ones called `const`.
    - >-
      Yours is estimated along with the slopes, and comes to {{ fit.intercept.coef }}.
  again:
    - >-
      Think of laying a ruler through a cloud of dots. The slope tilts the ruler, and the intercept slides it up or
      down. Take the intercept away, and one end is nailed to the corner of the page. The ruler then has to tilt wrongly
      to reach the dots.
  example:
    - >-
      A taxi costs $3 plus $2 a mile. A model with no intercept must fold the $3 into the price per mile, so it
      undercharges short rides and overcharges long ones.
  then: [intercept, intercept_floor, equation]

r_squared:
  title: What does R² mean?
  about: number
  reply:
    - >-
      {% if graded("r_squared") %}R² scores a linear model from 0 to 1, by how much better it does than guessing the
      average for everyone. Yours is {{ fit.q("r2") | fixed }}.
      {%- else %}The R² of {{ fit.q("r2") | fixed }} means that the linear model accounts for
      {{ fit.q("r2") | percent }} of the variation in {{ fit.formula.split("~")[0] | trim }}, among the rows that it was
      fitted to.{% endif %}
    - >-
      R² is about *variation*, which is how much the outcome differs from case to case. Flats differ in rent, for
      instance. If size and location account for four fifths of those differences, a rent model has an R² of 0.8. At 0
      it would account for none of them, and at 1 for all.
    - >-
      {% if graded("r_squared") %}Saying what yours means earns points. What differs from one {{ row }} to the next
      here, and what would the rent sentence become?{% else %}It does not count how often the model is right.{% endif %}
  again:
    - >-
      Guess every flat's rent with the overall average, and you will miss by a lot. Now guess again, knowing each flat's
      size, and you will miss by less. R² is the share of your first pile of (squared) misses that went away. The rest
      is what size could not tell you.
  example:
    - >-
      Exam marks in a class run from 40 to 95. If hours of study give an R² of 0.3, study accounts for 30% of the
      differences in marks, and 70% lie elsewhere.
  then: [r2_good, r2_is_not_accuracy, adjusted_r_squared, unexplained]

r2_value:
  title: What is this model's R²?
  about: number
  reply:
    - >-
      R² is {{ fit.q("r2") | fixed(4) }}, and adjusted R² is {{ fit.q("adj_r2") | fixed(4) }}. Those are for your linear
      model of {{ fit.outcome }} on {{ fit.predictors | length }} predictor{{ "s" if fit.predictors[1:] }}.
    - >-
      Ask me to compare it with the other model, which has {{ before.predictors | length }}, to see their figures side by side.
    - >-
      In a statsmodels summary, `R-squared` is at the top right, with `Adj. R-squared` on the line below. I print both
      under the table of each linear fit. Anyone with the same rows and predictors gets the same figures. A logit has
      neither, and reports a pseudo R² instead.
  then: [r_squared, adjusted_r_squared, r2_good, compare]

adjusted_r_squared:
  title: What is adjusted R²?
  about: number
  reply:
    - >-
      Adjusted R² is R² less a small charge for each predictor, so a predictor has to earn its keep.
      {% if fit and fit.family == "ols" %}Your linear model's is {{ fit.q("adj_r2") | fixed(4) }}, beside a plain R² of
      {{ fit.q("r2") | fixed(4) }}.{% endif %}
    - >-
      Plain R² can never fall when you add a column, even a useless one, so it always favours the bigger model. The
      adjusted one rises only if the column helps more than luck typically would. It is never above plain R², and sits
      just under it in a summary.
    - >-
      Quote plain R² to describe one model. Use adjusted R² to compare models of different sizes, where higher is better
      but a tiny gap is a tie.
  again:
    - >-
      Think of R² as revenue, and adjusted R² as profit after wages. Every extra hire brings in a little revenue, so
      revenue always says "hire more". Profit goes up only if the hire brings in more than they cost. Each predictor is
      a hire, so compare the models on profit.
  example:
    - >-
      Add the landlord's shoe size to a rent model of 30 flats. R² creeps from 0.700 to 0.702, which looks like
      progress. The adjusted figure slips from 0.689 to 0.680, which shows that it is not.
  then: [compare, adjusted_rose, adjusted_barely_moved, r2_formula]

r2_formula:
  title: How is R² worked out?
  about: number
  reply:
    - >-
      R² is `1 − SSR / SST`. SSR adds up the model's squared errors, and SST adds up the squared errors from always
      guessing the mean. Adjusted R² is `1 − (1 − R²) × (n − 1) / (n − k − 1)`, for n rows and k slopes.
    - >-
      {% if fit.intercept %}Here n is {{ fit.n }} and k is {{ fit.terms | length }}, so the penalty turns
      {{ fit.q("r2") | fixed(4) }} into {{ fit.q("adj_r2") | fixed(4) }}.{% endif %}
    - >-
      A predictor pays for itself just when its t is beyond 1 or −1. Adjusted R² never exceeds R², and can dip below 0.
      Plain R² never passes 1, and with an intercept it can be negative only on new rows.
  again:
    - >-
      Hold a contest between two guessers. One always says the average, and the other uses the model. Square each one's
      misses and add them up. R² is the share by which the model's total is smaller. Adjusted R² then takes a little
      back for each predictor that the model used.
  example:
    - >-
      Guessing the average rent leaves squared errors of 1,000, and a model leaves 300. R² is 1 − 300 / 1,000 = 0.70.
      With 21 flats and 2 predictors, the adjusted figure is 0.67.
  then: [r_squared, adjusted_r_squared, adjusted_rose, least_squares]

f_test:
  title: What is the F statistic?
  reply:
    - >-
      {% if fit.family == "ols" %}The F statistic, {{ fit.q("f_stat") | fixed(1) }}, tests the whole model at once, and
      its p-value, `Prob (F-statistic)`, is {{ fit.q("model_p") | p_value }}.
      {%- else %}This model has a likelihood-ratio test in place of F, and its `LLR p-value` is
      {{ fit.q("model_p") | p_value }}.{% endif %}
      {% if fit.q("model_p") < 0.05 %}So the predictors together do better than luck would.
      {%- else %}So the predictors together do no better than luck might.{% endif %}
    - >-
      The whole-model test (F in a linear model, LLR in a logit) asks whether every slope could be 0. Passing it does
      not say which predictors matter, or that the model predicts well.
    - >-
      {% if fit.family == "ols" %}F is worked out per predictor, so a similar fit from fewer predictors gives a bigger
      F.
      {% if before and dropped and not added and before.n == fit.n and before.df < fit.df %}To test only the dropped
      ones, use a partial F test. Here it gives
      {{ ((before.q("r2") - fit.q("r2")) / (fit.df - before.df) / (1 - before.q("r2")) * before.df) | fixed(2) }}, where
      luck alone gives about 1.{% endif %}{% endif %}
  again:
    - >-
      Each row's p-value asks about one player, and this test asks about the team. Does the model, taken together, beat
      having no predictors at all? A p-value below 0.05 says that it does. That is a low bar, so glance at it and move
      on to the rows.
  example:
    - >-
      Predict rents from three columns of dice rolls, and F will be around 1, usually with a large p-value. Use size,
      location and age instead, and F might be 80, with a p-value near 0.
  then: [p_value, significant_terms, null_hypothesis, compare]

log_likelihood:
  title: What is the log-likelihood?
  reply:
    - >-
      The log-likelihood{% if fit %}, here {{ fit.q("log_likelihood") | fixed(1) }},{% endif %} scores how probable the
      model makes the outcomes that really happened. A negative one is normal, since the log of anything below 1 is
      negative. Higher is better, but it grows in size with the number of rows, so it means something only beside
      another model of the same rows.
    - >-
      `LL-Null` is that score for a model with no predictors
      {%- if fit and fit.family != "ols" %}, here {{ (fit.q("log_likelihood") / (1 - fit.q("pseudo_r2"))) | fixed(1) }}
      {%- endif %}. The gap between the two is what the predictors add. A logit's *deviance* is −2 times its
      log-likelihood, so there lower is better.
  again:
    - >-
      Think of it as penalty points for being surprised. Every row costs the model some points, and a row that it got
      badly wrong costs many. Thousands of rows make a large negative total even for a good model. All that matters is
      which of two models loses fewer points.
  example:
    - >-
      It rains. A forecaster who said 90% scores log(0.9) = −0.11, and one who said 20% scores log(0.2) = −1.61. Both
      are negative, and the first forecaster wins.
  then: [aic, pseudo_r_squared, maximum_likelihood]

aic:
  title: What are AIC and BIC?
  reply:
    - >-
      AIC and BIC are scores for comparing models, and lower is better. Each adds a charge for every coefficient to a
      measure of misfit. BIC charges more, so it leans towards smaller models. Both work for linear and logistic fits.
    - >-
      Your AIC is {{ fit.q("aic") | fixed(1) }} and your BIC is {{ fit.q("bic") | fixed(1) }}.
      {% if before and before.n == fit.n and before.family == fit.family %}The other model, with
      {{ before.predictors | length }} predictors, has {{ before.q("aic") | fixed(1) }} and
      {{ before.q("bic") | fixed(1) }}.{% endif %}
    - >-
      Only the gap counts, however large the scores are, and a summary's rounding can hide it. It takes 2 points to
      suggest a winner, and 10 to make a clear one. Compare only models of the same outcome on the same rows.
  again:
    - >-
      They work like a golf score with a fee for each club in your bag. Bad predictions add strokes, and each predictor
      adds a fee. The lower total wins. One score alone tells you nothing, so you always need a second model to set
      beside it.
  example:
    - >-
      A rent model with three predictors has an AIC of 5,210, and one with eight has 5,218. Prefer the first: the five
      extras did not cover their charge.
  then: [compare, adjusted_r_squared, log_likelihood, feature_selection]

degrees_of_freedom:
  title: What are the degrees of freedom?
  reply:
    - >-
      `Df Residuals` is {{ fit.df }}, which is your {{ fit.n }} rows less the {{ fit.n - fit.df }} coefficients that the
      model estimated. `Df Model` is {{ fit.terms | length }}, the number of slopes, which leaves out the intercept.
    - >-
      Degrees of freedom count the information that is left over for judging the model's errors. Each coefficient uses
      up one row's worth, so dropping a predictor puts `Df Residuals` up and `Df Model` down. No rows have gone missing.
      These counts feed the p-values, and need your attention only when very few are left.
  again:
    - >-
      Think of your rows as a budget. Every coefficient that the model works out costs one, and so does the intercept.
      `Df Model` is what you spent on predictors, and `Df Residuals` is the change left over. All the rows are still in
      the fit.
  example:
    - >-
      A rent model has 100 flats, 3 predictors and an intercept. `Df Model` is 3, and `Df Residuals` is 100 − 4 = 96.
      Drop one predictor, and they become 2 and 97.
  then: [rows_used, adjusted_r_squared, sample_size]

rows_used:
  title: Did it use all the rows?
  reply:
    - >-
      {% if fit.n == table_rows %}The fit used all {{ fit.n }} rows of the table, so no {{ row }} was left out.
      {%- else %}The fit used {{ fit.n }} of the table's {{ table_rows }} rows.
      {% if fit.rows_dropped %}It dropped {{ fit.rows_dropped }} for missing values.{% endif %}
      {% if fit.is_split %}Some are held out for testing.{% endif %}{% endif %}
    - >-
      The count is `No. Observations`, near the top of a statsmodels summary, and I print it under the table of each
      fit. It is worth checking, because a fit silently skips any row with a blank in one of its columns. Two models can
      be compared fairly only on the same rows. Dropping a predictor removes a column, and never a row.
  again:
    - >-
      It is like counting heads before the coach leaves. The table has {{ table_rows }} rows, and the fit tells you how
      many it took along. If the two numbers match, your results describe everyone. If not, find out who was left
      behind, and why.
  then: [missing_values, degrees_of_freedom, summary_tour]

durbin_watson:
  title: What is Durbin-Watson?
  about: number
  reply:
    - >-
      {% set d = fit.q("durbin_watson") %}Your Durbin-Watson is {{ d | fixed }},
      {% if d < 1.5 %}well below 2, so neighbouring rows tend to have similar errors
      {%- elif d > 2.5 %}well above 2, so neighbouring rows tend to have opposite errors
      {%- else %}close to the ideal of 2, so it gives no cause for concern{% endif %}.
    - >-
      Durbin-Watson checks whether one row's error predicts the next row's. It runs from 0 to 4. About 2 means no link,
      and anything from 1.5 to 2.5 is usually taken as fine. It matters mostly when the rows are in time order, where
      linked errors make the standard errors misleading.
  again:
    - >-
      It asks whether the model's mistakes come in streaks as you go down the table. A value near 2 says that they do
      not. If your rows are separate cases in no special order, you would expect about 2.
  example:
    - >-
      A model of daily ice cream sales that ignores the weather guesses too low all through a heatwave. That streak of
      errors might drag Durbin-Watson down to 0.6.
  then: [assumptions, residual, normality_tests]

normality_tests:
  title: What are Omnibus, skew and kurtosis?
  about: number
  reply:
    - >-
      Omnibus, Jarque-Bera, skew and kurtosis all check whether a linear model's errors follow a bell curve. Skew
      measures lopsidedness, and is ideally 0. Kurtosis measures heavy tails, and is ideally 3. Omnibus and Jarque-Bera
      test both together, and a `Prob` below 0.05 signals a departure.
    - >-
      {% set d = fit.diagnostics %}Your skew is {{ d.skew | fixed }} and your kurtosis is {{ d.kurtosis | fixed }},
      {% if d.skew | abs < 0.5 and (d.kurtosis - 3) | abs < 1 %}which is close to a bell curve
      {%- else %}which is some way from a bell curve, so a Q-Q plot is worth a look{% endif %}.
    - >-
      You do not need them to read the coefficients. With hundreds of rows, a mild departure does little harm.
  again:
    - >-
      They are a health check on the model's misses. Ideally they pile up around zero, and tail off evenly on both
      sides. These four figures only say how near you are to that, and a short write-up seldom mentions
      them.
  example:
    - >-
      A house price model that badly underprices a few mansions has a long tail of errors on one side. Its skew might be
      2 and its kurtosis 10, and both tests would flag it.
  then: [plot_qq, assumptions, residual_patterns]

condition_number:
  title: What is the note on the condition number?
  about: number
  reply:
    - >-
      The note on the condition number is a caution and not an error, so nothing is broken and the model is still valid.
      That number measures how sensitive the fit's arithmetic is to small changes in the data. It grows when predictors
      overlap, and also when columns are on very different scales.
    - >-
      {% set big = fit.predictors | selectattr("is_number") | sort(attribute="max", reverse=true) %}Yours is about
      {{ fit.diagnostics.condition }}, and statsmodels warns above 1,000.
      {% if big and big[0].max > 1000 and fit.diagnostics.condition > 1000 %}The values of {{ big[0] }} reach
      {{ big[0].max }}, which by itself can set off the note.{% endif %}
    - >-
      So it can stay after a good pruning, and is weak evidence by itself. Correlations and VIFs are the direct check.
  again:
    - >-
      It is like a smoke alarm that also goes off for toast. Overlapping predictors set it off, but so does a harmless
      column of big numbers beside a column of small ones. When it sounds, look at the correlations. If they are modest,
      you can leave it be.
  example:
    - >-
      Predict rent from bedrooms and the tenant's income in dollars, and the note appears. Put income in thousands and
      it goes, though every prediction and p-value stays the same.
  then: [variance_inflation, correlations, rescaling, collinearity_signs]

covariance_type:
  title: What does nonrobust mean?
  reply:
    - >-
      "Nonrobust" only means that the standard errors come from the ordinary formula, and it is no verdict on your
      model. Note [1], on the covariance matrix being correctly specified, says the same. It is printed under every
      ordinary linear fit, so it is no sign of trouble.
    - >-
      That formula assumes that the errors are independent and, in a linear model, about equally spread. If a residual
      plot fans out, you can ask statsmodels for *robust* errors with `.fit(cov_type="HC3")`. They change the standard
      errors, p-values and intervals, but never the coefficients.
  again:
    - >-
      It is the small print, and everyone gets the same. It says that the margins of error were worked out in the usual
      way, which suits a model whose misses are about the same size throughout. A plot of the residuals shows whether
      that holds.
  example:
    - >-
      A rent model may miss by $50 on cheap flats and by $500 on dear ones. That spread is uneven, so robust standard
      errors would be the safer choice there.
  then: [plot_residuals, standard_error, assumptions]

summary_header:
  title: What is the top of the summary?
  reply:
    - >-
      The top of the summary is a label that records what was fitted. `Dep. Variable` is the outcome being
      predicted{% if fit %}, here {{ fit.outcome }}{% endif %}. `Model` is the kind of regression, such as OLS for a
      straight line or Logit for a yes or no. `Method` is how the coefficients were found: least squares, or maximum
      likelihood (MLE).
    - >-
      `Date` and `Time` only say when the code ran. Check that the outcome is the one you meant, and that
      `No. Observations`{% if fit %}, here {{ fit.n }},{% endif %} is the count you expected. The figures on the right
      score the fit as a whole.
  then: [summary_tour, rows_used, degrees_of_freedom, specifying]

scientific_notation:
  title: What does e-05 mean?
  reply:
    - >-
      The e is shorthand for "times ten to the power of", so `e-05` means move the decimal point five places to the
      left, and `e+04` means four places to the right. So `3.1e-05` is 0.000031, and `1.25e+04` is 12,500. It has
      nothing to do with an error, or with the *e* of logarithms.
    - >-
      {% set tiny = (named + fit.terms) | selectattr("in_model") | selectattr("is_number") | selectattr("coef", "lt",
      0.0001) | selectattr("coef", "gt", -0.0001) | list %}
      {%- if tiny %}In your fit, the coefficient of {{ tiny[0] }}, `{{ "%.3e" | format(tiny[0].coef) }}`, is
      {{ tiny[0].coef | digits }}. A figure so small usually comes from a small unit, so multiply it by a bigger step
      before you judge it.{% endif %}
    - >-
      The short form keeps only a few digits, so two large figures that look alike may still differ.
  again:
    - >-
      It is a way to save writing zeros. The number after the e says how many places the decimal point hops. A minus
      there makes the number tiny, and a plus makes it large. Only a minus at the very front makes it negative.
  example:
    - >-
      `5e-03` is 0.005, `5e+03` is 5,000, and `-5e-03` is −0.005. A p-value of `2e-30` has 29 zeros after the decimal
      point before you reach the 2.
  then: [tiny_coefficient, units, rescaling]

pseudo_r_squared:
  title: What is pseudo R²?
  about: event
  reply:
    - >-
      A logit has no ordinary R², so it reports a pseudo R² instead
      {%- if fit %}, and yours is {{ fit.q("pseudo_r2") | fixed }}{% endif %}. It says how far the model improves the
      log-likelihood over giving everyone the base rate. It is not a share of variation explained, or of cases called
      correctly.
    - >-
      It runs much lower than R², and 0.2 to 0.4 already counts as a very good fit.
      {% if fit %}{% set r = fit.q("pseudo_r2") %}Yours is
      {{ "weak" if r < 0.05 else "modest, which is common for a yes or no outcome" if r < 0.2 else "strong" if r < 0.6
      else "so high that you should check for a predictor that gives the outcome away" }}.{% endif %}
    - >-
      It never falls when you add a predictor, so compare logits by AIC, which does the job of adjusted R². To judge
      whether one is useful, look at its confusion matrix and AUC.
  again:
    - >-
      Do not read it as a mark out of 100. A single yes or no holds a lot of luck, so even a model with exactly the
      right probabilities scores far below 1. Zero means no better than giving everyone the same chance, and anything
      higher is progress on that.
  example:
    - >-
      A forecaster says 70% rain on half of the days and 30% on the rest, and those chances are exactly right. That is
      useful, yet its pseudo R² is only 0.12.
  then: [pseudo_against_r2, logit_quality, roc_curve, aic]

pseudo_against_r2:
  title: Can I compare pseudo R² with R²?
  about: event
  reply:
    - >-
      Pseudo R² and R² are on different scales, so a lower pseudo R²
      {%- if fit %}, like your {{ fit.q("pseudo_r2") | fixed }},{% endif %} does not make the logit the worse model. R²
      comes from squared errors in a number. Pseudo R² comes from the likelihood of a yes or no, and runs much lower for
      a model that is just as useful.
    - >-
      The two models also predict different outcomes, so they are not rivals. Set a linear model against other linear
      models of its outcome, and a logit against other logits of its own, by AIC or AUC.
  again:
    - >-
      It is like comparing a batting average with an exam mark. Both are scores, but they come from different games, so
      the bigger number does not pick the better performer. Ask of each model whether it does its own job well enough.
  example:
    - >-
      A model of rainfall in millimetres has an R² of 0.5, and a model of whether a match is cancelled has a pseudo R²
      of 0.2. The second may well be the more useful.
  then: [pseudo_r_squared, logit_quality, ols_or_logit, roc_curve]

convergence:
  title: What does converged mean?
  about: event
  reply:
    - >-
      `converged: True`, like "Optimization terminated successfully", means that the search for the best coefficients
      finished normally. A logit has no direct formula for them, so the computer starts with a guess and improves it
      until it stops changing. It says nothing about whether the model is a good one.
    - >-
      `Iterations` counts those rounds, and under ten is usual. `Current function value` is the misfit per row that it
      was shrinking{% if fit %}, here {{ (-fit.q("log_likelihood") / fit.n) | fixed(4) }}{% endif %}. If you ever see
      `False`, do not use the coefficients. A common cause is a predictor that separates the outcomes perfectly.
  again:
    - >-
      Imagine climbing a hill in fog, always stepping upwards. When no step takes you any higher, you are at the top,
      and that is converging. The message only tells you that the computer got there, so there is nothing for you to do.
  then: [maximum_likelihood, separation, log_likelihood]

category_rows:
  title: What does T. mean in a term's name?
  reply:
    - >-
      The `T.` marks one group of a category column, so `colour[T.Red]` is a switch that is 1 for red cases and 0 for
      the rest. The letter stands for "treatment", which is only the name of this coding.
    - >-
      One group has no row, because it is the *reference* and the intercept already covers it. Each `T.` coefficient is
      the gap between its group and that reference. A different reference would change those gaps, but no prediction.
    - >-
      {% for name, levels in fit.levels.items() %}For {{ name }}, the reference is {{ levels[0] }}. {% endfor %}
  again:
    - >-
      To describe three people's heights, you can give the first one's, and then say how much taller each of the others
      is. The first needs no "how much taller" line. The missing group is that first person, and each `T.` row is a
      comparison with them.
  example:
    - >-
      A rent model covers East, North and West, and East has no row. If `area[T.North]` is 90, northern flats rent for
      $90 more than similar eastern ones.
  then: [categories, intercept, coefficient]
