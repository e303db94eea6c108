# Replies on the ideas behind regression. docs/replies.md describes the format.

regression:
  title: What is linear regression?
  reply:
    - >-
      Linear regression finds the straight line that runs closest to the data, and uses it to predict a number. Fitting
      the line means choosing its starting height, the intercept, and its slope. OLS, or *ordinary least squares*, is
      the usual method, and it is the same whatever the points stand for.
    - >-
      With several predictors it is also called *multiple* regression. Each predictor gets its own slope, so the line
      becomes a recipe: start at the intercept, then add each slope times its predictor's value.
    - >-
      {% if fit.family == "ols" %}Yours predicts {{ fit.outcome }} from {{ fit.predictors | length }}
      predictor{{ "s" if fit.predictors | length != 1 else "" }}, using {{ fit.n }} rows.{% endif %}
  again: >-
    Picture a cloud of dots on a page. You lay a ruler across it, and tilt and slide it until it sits as near to all the
    dots as it can. To predict, you read a height off the ruler. Regression is the computer placing that ruler for you.
  example: >-
    From past flats, a regression might find that rent is about 400, plus 140 a bedroom. A flat with two bedrooms is
    then predicted at 680.
  then: [least_squares, coefficient, specifying, ols_or_logit]

least_squares:
  title: How are the coefficients chosen?
  reply:
    - >-
      A linear model picks the coefficients that make its *squared errors* add up to the least. An error, or residual,
      is a row's actual outcome minus its prediction. Square each one and add them all: no other line gives a smaller
      total. Hence "least squares".
    - >-
      Squaring stops misses above and below the line from cancelling. It also makes a big miss count for far more than a
      small one, and gives one answer that can be worked out directly.
    - >-
      {% if fit.family == "logit" %}A logistic model uses another rule, maximum likelihood. It picks the coefficients
      that make the outcomes that really happened most probable.{% endif %}
  again: >-
    Imagine that every line is fined for each dot that it misses. A miss of 1 costs 1, a miss of 2 costs 4, and a miss
    of 10 costs 100. The computer finds the line with the smallest total fine. Nobody picks the coefficients by hand.
  example: >-
    One line misses three rents by 2, 2 and 2, and its squares total 12. Another misses by 0, 0 and 5, and totals 25.
    Least squares prefers the first.
  then: [residual, outliers, maximum_likelihood, r2_formula]

specifying:
  title: What are the outcome and the predictors?
  reply:
    - >-
      {% set names = fit.predictors %}Here the outcome is {{ fit.outcome }}, and
      {% if names | length == 1 %}the only predictor is {{ names[0] }}{% elif names | length <= 4 %}the predictors are
      {{ names | listed }}{% else %}the model's other {{ names | length }} columns are the predictors{% endif %}.
    - >-
      The *outcome*, also called the target, the dependent variable or y, is the column that you want to predict. The
      *predictors*, also called features, independent variables or X, are the columns that you predict it from. A column
      cannot be both in one model.
    - >-
      "Regress y on x" is written `y ~ x`, where the squiggle means "is modelled by". You *specify* a model by choosing
      those columns, *fit* it by letting the computer find the coefficients, and then *interpret* them.
  again: >-
    Think of a guessing game. The outcome is the thing that you have to guess, and the predictors are the clues that you
    may look at. The fit is the rule for turning clues into a guess, learned from past cases where the answer is known.
  example: >-
    In `rent ~ area + bedrooms`, rent is the outcome, and area and bedrooms are the predictors. You would say that you
    regress rent on area and bedrooms.
  then: [list_columns, regression, equation, choose_predictors]

kitchen_sink:
  title: What is a kitchen-sink model?
  about: number
  reply:
    - >-
      A kitchen-sink model has every candidate predictor thrown in, with no choosing. The name comes from the saying
      "everything but the kitchen sink", which means nearly everything that you own.
    - >-
      It is the big model that you fit first, as a starting point. It shows how well the columns can do all together,
      and which rows of the table need a second look. Later it is the yardstick against which you compare a smaller
      model.
  again: >-
    It is like packing for a trip by first laying everything that you own on the bed. You do not plan to take it all.
    Seeing it together just helps you to decide what you need.
  example: >-
    A kitchen-sink model of rent would use area, bedrooms, floor, age, door colour and whatever else the spreadsheet
    holds, whether or not it makes sense.
  then: [fit, more_predictors, feature_selection, compare]

residual:
  title: What is a residual?
  about: number
  reply:
    - >-
      A residual is the model's miss, or error, on one row: the actual value minus the predicted one. It is positive
      when the actual value is higher than predicted, and negative when it is lower. If the outcome is a waiting time,
      positive means later than expected and negative means earlier.
    - >-
      {% if fit.family == "ols" %}In your fit, the prediction of {{ fit.outcome }} misses by {{ fit.q("mae") }}
      {%- if fit.outcome.unit %} {{ fit.outcome.unit }}{% endif %} on average, ignoring the sign.{% endif %}
    - A residual is no fault in the data. It is just the part of that {{ row }}'s outcome that the model missed.
  again: >-
    On a scatter plot, it is the vertical gap between a dot and the fitted line. A dot above the line has a positive
    residual, since the model guessed too low. A dot below the line has a negative one, since the model guessed too
    high.
  example: >-
    A model predicts a rent of 680, and the flat really lets for 700. The residual is 20. Had it let for 650, the
    residual would be −30.
  then: [plot_residuals, residual_patterns, prediction_error, least_squares]

residual_patterns:
  title: What should the residuals look like?
  about: number
  reply:
    - >-
      You hope for a shapeless band of dots, centred on zero and about equally thick from left to right. That means that
      the model has left no obvious pattern behind. Only a perfect model would put every dot on the zero line, so
      scatter is normal.
    - >-
      A *curve* suggests that the relation is not straight. A *cone* means that the errors are bigger for some cases
      than for others. That is called heteroscedasticity, and it makes the usual standard errors unreliable. A few dots
      far from the rest are outliers, and are worth checking.
  again: >-
    In this one picture, boring is good. Cover the right half, and try to guess it from the left. If all that you can
    say is "more of the same fuzz", the model is doing its job. If you can see it bending or widening, the model has
    missed something.
  example: >-
    A rent model that misses cheap flats by about 20 and luxury flats by about 500 has residuals that fan out like a
    cone.
  then: [plot_residuals, assumptions, nonlinear, outliers]

in_sample:
  title: What does in-sample mean?
  reply:
    - >-
      In-sample means scored on the same rows that the model was fitted to{% if fit and not fit.is_split %}, as your
      figures are here, on all {{ fit.n }}{% endif %}. That is not cheating if you say so, but it tends to flatter the
      model, which was tuned to those very rows. Expect it to do a little worse on new cases.
    - >-
      {% set each = fit.n // (fit.terms | length + 1) %}You have about {{ each }} rows for each coefficient, so the gap
      {% if each >= 100 %}is probably small, provided that new cases resemble these{% else %}could be large{% endif %}.
    - >-
      {% if fit and fit.is_split %}You have held some rows out, and the score on those is the fairer one. {%- else %}A
      method that memorises its rows can even score 100% on them. To measure the gap, fit on some rows and test on the
      rest.{% endif %}
  again: >-
    It is like sitting an exam made of the questions that you practised on. Your mark is real, but it probably
    overstates how you would do on fresh questions. Someone who scores 90 on the practice set may score 85 on a new
    paper, or 50 if they only memorised.
  example: >-
    A rent model might typically miss by 60 on the flats that it was fitted to, and by 70 on flats that it has never
    seen. The 60 is the in-sample figure.
  then: [train_test, overfitting, changing_times, outcomes_known]
  corrects: [r2_out_of_sample]

train_test:
  title: What is a train/test split?
  reply:
    - >-
      A train/test split fits the model on most of the rows, often 80%, and scores it on the rest, the *holdout*. The
      model never saw those test rows, so their score is a fair guide to how it will do on new cases.
    - >-
      *Cross-validation* repeats this so that each part of the data takes a turn as the test, and averages the scores.
      It suits small tables, and is the usual way to choose between models or settings.
    - >-
      {% if fit and fit.is_split %}Your current fit already holds some rows out.{% else %}It is good practice before
      relying on predictions, but you need it here only if the task asks for it. To try it, ask me to fit the model with
      a train/test split.{% endif %}
  again: >-
    A teacher keeps a few questions back from the practice sheet, and puts those in the exam. That shows who understood
    and who only memorised. Holding rows back does the same for a model.
  example: >-
    With 1,000 flats, fit on 800 and predict the other 200. If the misses are about as small on those 200, the model has
    learned something that carries over.
  then: [in_sample, overfitting, prediction_error, sample_size]

overfitting:
  title: What is overfitting?
  reply:
    - >-
      Overfitting is when a model learns the accidents of its own rows as if they were real patterns. It then looks
      excellent on those rows and does worse on new ones, which are the ones that matter. The risk grows with few rows,
      many predictors, or a line that is free to wiggle.
    - >-
      {% set k = fit.terms | length + 1 %}{% set each = fit.n // k -%}
      Your fit estimates {{ k }} coefficients from {{ fit.n }} rows,
      {% if each >= 100 %}so there is little room for it, and a few spare columns would barely change that
      {%- elif each >= 20 %}so the risk is modest{% else %}so the risk is real{% endif %}.
    - The direct check is to score the model on rows that it has not seen.
  again: >-
    A student memorises last year's exam answers, and scores 100% on last year's paper. This year the questions differ,
    and they fail. Matching the past exactly was never the goal. The goal was to learn the part that will come up again.
  example: >-
    A wiggly curve can pass through all ten of your rents exactly, including one let cheaply to a friend. A plain line
    misses each a little, and predicts the eleventh better.
  then: [train_test, in_sample, more_predictors, penalties]

assumptions:
  title: What does the model assume?
  reply:
    - >-
      {% if fit and fit.family == "logit" -%}
      A logistic model assumes that each predictor moves the log-odds in a straight line, that those effects add up, and
      that the rows are independent. To check, compare predicted probabilities with the real rates in groups of rows. If
      they disagree, try a curve or an interaction.
      {%- elif fit and fit.family == "poisson" -%}
      A Poisson model assumes that each predictor moves the log of the expected count in a straight line, and that the
      rows are independent. Its standard errors also assume that the variance of the counts equals their mean.
      {%- else -%}
      A linear model assumes straight-line effects that add up, independent rows, and errors with about the same spread
      everywhere. A residual plot checks the shape and the spread. With few rows, the p-values also need roughly
      bell-shaped errors, which a Q-Q plot checks.
      {%- endif %}
    - >-
      The columns themselves need not be normal. Nor must the predictors be independent of each other. Overlap breaks no
      assumption, unless one is an exact combination of the others.
  again: >-
    The model takes two main things on trust. One is that the pattern has the simple shape that it knows how to draw.
    The other is that each row is a fresh piece of evidence. If the shape is wrong, predictions are off in places. If
    rows echo each other, it sounds surer than it should.
  example: >-
    Survey one household every day for a year, and you have 365 rows but not 365 independent opinions. A model that
    treated them as separate would be far too confident.
  then: [residual_patterns, nonlinear, plot_qq, holding_fixed]

nonlinear:
  title: What if the relation is not straight?
  reply:
    - >-
      A plain model misses a bend{% if fit and fit.family == "logit" %} in the log-odds{% endif %} unless you add a term
      for it. Whether the first step in a predictor really counts as much as the last is something to check. Plot the
      outcome against that predictor, and look.
    - >-
      Adding a *square* lets the effect rise and then fall. Read its two coefficients together, by comparing
      predictions. Taking a *log* suits an effect that levels off: each doubling then adds 0.69 times the coefficient.
      The model still counts as linear, since it still adds up its terms.
    - Ask me to fit one and compare. Take care at the edges of the data, where an added curve can swing wildly.
  again: >-
    A ruler cannot follow a hill. If the outcome climbs and then drops, a straight line splits the difference and may
    report nothing at all. You can keep the same method, and hand it a reshaped copy of the column so that it can follow
    the bend.
  example: >-
    Crash risk is high for the youngest drivers, low in middle age, and high again for the oldest. Age alone cannot draw
    that U, but age and age squared can.
  then: [plot_scatter, residual_patterns, interaction, logarithm]

interaction:
  title: What is an interaction?
  reply:
    - >-
      An interaction means that the effect of one predictor depends on the value of another. A model has one only if you
      add it, as the product of the two columns. In a formula, `a:b` is that product, and `a * b` adds the two columns
      alone as well, the *main effects*. The p-value of the product's row tests the idea.
    - >-
      {% if fit.family == "logit" and fit.is_plain %}Your model has none. The same step can still move the *probability*
      more for one case than another, but that comes from the S-curve. The odds ratio is the same for both.
      {%- elif fit.is_plain %}Your model has none, so each predictor has one slope for everyone.
      {%- endif %}
  again: >-
    It is the model's way of saying "it depends". How much does stirring sweeten your tea? It depends on whether you
    added sugar. Without an interaction, the model has to give stirring one fixed effect for every cup.
  example: >-
    A garden might add 200 to the rent in the city centre, but only 30 in the countryside. Garden and location then
    interact.
  then: [uneven_steps, nonlinear, holding_fixed, fit]

outliers:
  title: Do outliers matter?
  reply:
    - >-
      An unusual row can pull a fit towards itself, but being unusual is no reason to remove it. It is most
      *influential* when its predictors are extreme, its outcome is off the pattern, and there are few other rows.
    - >-
      {% if named %}The largest {{ x }} is {{ x.max }}, against a median of {{ x.median }}.{% endif %}
    - >-
      Remove a row if it is a recording error, or does not belong to the group that you are studying. Deleting real
      cases for being awkward only makes the model look better than it is. If in doubt, fit with and without the
      row, and see whether your conclusion changes.
  again: >-
    Ask whether the row is wrong or just surprising. A person listed as 250 years old is wrong, so fix or remove that
    row. A person of 101 is surprising but real. The future will hold surprises too, so the model should be judged with
    them in.
  example: >-
    One mansion among ten flats can tilt a rent line badly. Among ten thousand flats, it usually makes little
    difference.
  then: [plot_residuals, plot_histogram, show_rows, least_squares]

categories:
  title: How do categories enter a model?
  reply:
    - >-
      A column of words enters as a set of 0-or-1 columns, called *dummies*, with one for each group but the first. That
      first group is the reference, and each dummy's coefficient compares its group with it. Numbering the groups would
      invent an order. Ask me to add such a column, and I will make the dummies.
    - >-
      A correlation matrix leaves words out, because a correlation needs numbers. A task may leave them out simply to
      keep the model small.
    - >-
      An ID is different. Every row has its own, so the model could only memorise the rows, and would learn nothing
      about a new {{ row }}.
  again: >-
    You cannot multiply a word by a coefficient, so the model turns it into tick boxes. Is it red? Is it blue? A tick
    counts as 1 and a blank as 0. One colour needs no box, since it is whatever remains when all the boxes are blank.
  example: >-
    Homes are flats, houses or studios. With flats as the reference, 200 on "house" means that houses rent for 200 more
    than otherwise similar flats.
  then: [category_rows, group_means, list_columns, fit]

extrapolation:
  title: Can I predict outside the data's range?
  reply:
    - >-
      The model will give a number for any input, but outside the data's range nothing has tested that number. This is
      called *extrapolation*. The fit simply carries its pattern onward, and may give a wrong or even impossible value
      without any warning.
    - >-
      In this table, {{ x }} runs from {{ x.min }} to {{ x.max }}. A little beyond that is a rough guide, and far beyond
      it is a guess.
    - >-
      The same goes for a mix of values that never occurs together, even if each is in range. But if a strange
      prediction comes where there are plenty of rows, extrapolation is not the reason.
  again: >-
    The model is like a map drawn by someone who walked only part of the country. Within that part, it is based on what
    they saw. Past the edge, they just continued the roads in the same direction. The roads may go that way, but nobody
    has looked.
  example: >-
    Children grow about 6 cm a year between the ages of four and ten. Carry that line on, and it predicts a height of
    over three metres at forty.
  then: [summarize, predict, prediction_uncertainty, nonlinear]

sample_size:
  title: Do we have enough rows?
  reply:
    - >-
      {% set k = fit.terms | length -%}
      {% set count = [fit.q("events"), fit.q("non_events")] | min if fit.family == "logit" else fit.n -%}
      Your fit has {{ fit.n }} rows for {{ k }} predictor{{ "s" if k != 1 else "" }}
      {%- if fit.family == "logit" %}, with {{ count }} of the rarer outcome{% endif %}, which is
      {{ "plenty" if count >= 30 * k else "workable, but thin" if count >= 10 * k else "too few to rely on" }}.
    - >-
      A rough minimum is 10 to 20 rows for each predictor, counting only the rarer outcome if it is a yes or no. A
      handful can show an idea, but luck rules the figures.
    - >-
      Four times the rows roughly halves each interval. Small real effects then turn significant, though random columns
      get no help. More rows slowly separate overlapping predictors, but do not remove the overlap or mend a model of
      the wrong shape.
  again: >-
    Toss a coin ten times, and seven heads tells you very little. Toss it a thousand times, and 700 heads settles the
    matter. More rows average the luck away, so the estimates wobble less. They make a blurred picture sharper, but they
    cannot help if the camera points the wrong way.
  example: >-
    A poll of 100 people is good to about 10 points either way. A poll of 400 is good to about 5, and one of 1,600 to
    about 2.5.
  then: [sampling_variation, standard_error, overfitting, p_is_not_size]

null_hypothesis:
  title: What is the null hypothesis?
  reply:
    - >-
      For each row of the table, the null hypothesis is that the true coefficient is zero. In other words, that
      predictor adds nothing once the others are in the model.{% if fit and fit.family == "logit" %} That is the same as
      an odds ratio of 1.{% endif %} The p-value says how surprising your estimate would be if that were so.
    - >-
      For {{ x }}, p is {{ x.p | p_value }}, so at the usual 0.05 you {% if x.is_significant %}reject the null
      {%- else %}cannot reject the null, which is not the same as proving it{% endif %}.
    - The alternative is that the coefficient is not zero. The whole-model test has the null that all slopes are zero.
  again: >-
    It is the dull explanation: nothing is going on, and any pattern is luck. Like "innocent until proved guilty", it is
    where you start. You give it up only when the data would be very odd if it were true.
  example: >-
    To test a coin, you start from "it is fair". Six heads in ten gives you no reason to doubt that. Ninety heads in a
    hundred does.
  then: [p_value, p_is_not_chance, f_test, insignificant_is_not_zero]

r_and_r2:
  title: How are r, R² and a coefficient related?
  about: number
  reply:
    - >-
      A correlation, r, describes two columns, while R² describes a whole model. The cells of a correlation matrix are
      r, from −1 to 1. With a single predictor, R² is that r squared. With several, it is the square of the correlation
      between the predictions and the outcome.
    - >-
      {% set r = x.corr(fit.outcome) %}{% if x.in_model %}So square r before you compare them. Here {{ x }} has an r of
      {{ r | fixed(3) }} with {{ fit.outcome }}, which squares to {{ (r * r) | fixed(3) }}. The whole model has
      {{ fit.q("r2") | fixed(3) }}.{% endif %}
    - A coefficient is different again. It has units, and measures the size of an effect rather than the closeness of
      a fit.
  again: >-
    Picture dots around a line. The coefficient is the tilt of the line. The correlation is how closely the dots hug it,
    with a sign for uphill or downhill. R² also scores closeness, but for all the predictors together, and on a squared
    scale that makes the figure look smaller.
  example: >-
    If area and rent correlate at 0.7, a model with area alone has an R² of 0.49. Its coefficient might be 12 euros a
    square metre.
  then: [correlation, r_squared, coefficient, outcome_correlations]

sampling_variation:
  title: Would another sample give the same numbers?
  reply:
    - >-
      Another sample would give somewhat different numbers, because each coefficient is an estimate from the rows that
      you happen to have. You need only one fit to see how different: the standard error estimates the typical wobble
      from sample to sample. The fewer the rows, the bigger it is.
    - >-
      For {{ x }}, the estimate is {{ x.coef }} and the standard error is {{ x.std_err }}.
      {% if named and graded("unstable_coefficient") %}Which is the larger, and what might that mean for its sign?
      {%- elif x.t | abs >= 3 %}Its sign would very probably stay the same.
      {%- elif x.is_significant %}Its sign would probably stay the same, though its size could change a good deal.
      {%- else %}Another sample could well give the opposite sign.{% endif %}
    - As a rule, a sign is in doubt when the estimate lies within about two standard errors of zero.
  again: >-
    Two honest polls of the same town give slightly different results, because they reach different people. Neither is
    wrong. A lead of 30 points will show up in both, while a lead of 1 point may flip. Coefficients behave in the same
    way.
  example: >-
    One set of 200 flats prices a bedroom at 140, another at 128, and a third at 151. The market is the same, and only
    the sample has changed.
  then: [standard_error, interval, sample_size, spot_unstable]

many_tests:
  title: Could one be significant by chance?
  reply:
    - >-
      A column of pure random numbers comes out significant about one time in twenty, since that is what the 0.05 line
      allows. Try ten such columns, and there is about a 40% chance that at least one gets through.
    - >-
      The same goes for trying many models and reporting the best, or choosing predictors after seeing their p-values.
      Exploring is fine, but the survivors' p-values then look better than they should. Hiding the other tries is called
      *p-hacking*.
    - >-
      So say what you tried, prefer predictors that you have a reason for, and confirm on fresh rows if you can. A
      p-value far below 0.001 is hard to get by luck in a few tries.
  again: >-
    If one person calls five coin tosses correctly, you are impressed. If a whole hall of people try and one succeeds,
    you are not. The feat is the same, but the number of tries has changed. Each column that you test is another try.
  example: >-
    Test twenty colours of sweet for a link with spots, and on average one colour will look guilty at 0.05, even if
    sweets do nothing.
  then: [alpha, noise, train_test, feature_selection]

predictor_order:
  title: Does the order of the predictors matter?
  reply:
    - >-
      The order makes no difference to the fit. All the coefficients are estimated together, so `a + b` and `b + a` give
      the same coefficients, p-values and predictions. Only the order of the table's rows changes. What matters is
      *which* predictors are in.
    - >-
      The same goes for changing one case's values. Whichever you move first, you end up in the same place.
      {%- if fit and fit.family == "logit" %} The jumps in probability along the way can differ, since the curve is
      steeper in some places than others.{% endif %}
  again: >-
    It is like a shopping bill. The total is the same whichever item is scanned first, and no item costs more for being
    at the front. The model adds up its terms in just that way.
  example: >-
    `rent ~ area + bedrooms` and `rent ~ bedrooms + area` are one model. Area gets the same coefficient in both.
  then: [coefficients_moved, holding_fixed, equation]

other_methods:
  title: How does this compare with machine learning?
  reply:
    - >-
      Linear and logistic regression *are* machine learning, of the simplest kind: they learn a rule from past cases and
      apply it to new ones. They are still widely used, above all in lending and medicine, where a decision has to be
      explained.
    - >-
      Trees, random forests and neural networks can find curves and interactions by themselves. They may predict better
      when there is plenty of data, but they are harder to read and easier to overfit. None can supply information that
      the columns lack.
    - A logistic model is in fact a neural network with a single unit, and it uses the same sigmoid.
  again: >-
    They all do the same job, which is to learn from examples. Regression is a short recipe that you can read and check.
    A neural network is a recipe with thousands of lines, which may cook better but is hard to explain. People usually
    try the short one first.
  example: >-
    To recognise a cat in a photo, you need a neural network. To predict rent from five columns, regression often does
    nearly as well, and it shows its working.
  then: [predict_or_explain, overfitting, train_test, improve_fit]

penalties:
  title: What are ridge, lasso and stepwise?
  reply:
    - >-
      A penalty charges the fit for large coefficients, so they grow only as far as the data justify, and never without
      end. *Ridge*, or L2, charges for their squares and shrinks them all. A ridge logit is a logistic model with that
      charge. *Lasso*, or L1, charges for their sizes and can set some to zero.
    - >-
      The strength is a choice, usually made by cross-validation, and predictions depend on it. At zero you have the
      plain fit, with bolder predictions. A huge one pulls them all towards the average.
    - >-
      *Stepwise* selection adds or drops one column at a time. *PCA* blends overlapping columns into a few new ones.
  again: >-
    A penalty is built-in caution. Left alone with a few tidy cases, a model will claim to be certain. The penalty acts
    like an elastic band that pulls each coefficient towards zero, so only strong evidence can stretch it far. It falls
    on the coefficients and never on the cases. It is a fair method, provided that you declare it.
  example: >-
    A restaurant has three reviews, all of five stars. You expect it to be good, but you do not assume that it is
    perfect. A penalty tempers a model in the same way.
  then: [overfitting, separation, train_test, feature_selection]

predict_or_explain:
  title: Is the aim to predict or to explain?
  reply:
    - >-
      A regression can serve either aim, and the aim decides what you should care about. To *predict*, you need good
      guesses for new cases. Any clue that is available in time will do, whether or not it is a cause.
    - >-
      To *explain*, you need to read the coefficients, so their precision and meaning matter more than a slightly better
      score. Explaining what would happen if you changed something takes more still: evidence of cause.
    - >-
      When a task asks what a coefficient means, it is about explaining. When it asks you to score or flag cases, it is
      about predicting.
  again: >-
    "What will happen?" and "why does it happen?" are different questions. A barometer answers the first very well, and
    you need no theory to use it. It does not answer the second, and moving its needle will not change the weather.
  example: >-
    An estate agent who prices flats only needs the estimate to be close. An owner who is deciding whether to add a
    balcony needs that one coefficient to be right.
  then: [causation, collinearity_prediction, in_sample, business_use]

changing_times:
  title: Will the model hold next year?
  reply:
    - >-
      The model holds only as long as new cases behave like the ones that it learned from. A recession, a new policy or
      a different mix of cases can shift both the overall level and the coefficients. This is called *drift*. The same
      caution applies to using it in another organisation.
    - >-
      Nothing in the fitted table measures that risk, since its intervals cover only the luck of the sample. The ranking
      of cases often lasts better than the exact predictions do. In practice you compare predictions with results as
      they come in, refit regularly, and review any cutoff.
  again: >-
    A model is a photograph of the period that it was fitted on. If little has changed, an old photograph is a good
    guide. If a lot has changed, it misleads, and the photograph itself cannot tell you which. So you keep checking it
    against what happens.
  example: >-
    A model of train journeys that was fitted before home working became common would badly overpredict Friday
    commuters, however well it fitted at the time.
  then: [in_sample, train_test, extrapolation, calibration]

poisson:
  title: What is Poisson regression?
  reply:
    - >-
      Poisson regression is for an outcome that counts something, such as visits in a month: 0, 1, 2 and so on. It
      models the logarithm of the expected count, so its predictions are never negative.
    - >-
      Taking exp of a coefficient gives a *rate ratio*, and not an odds ratio. It multiplies the expected count for each
      extra unit. A ratio of 1.2 means 20% more, and a ratio of 1 means no change.
    - >-
      It assumes that the variance of the counts equals their mean. Real counts often vary more, and its standard errors
      are then too small.
  again: >-
    Choose the model by the question. "How much?" suits linear regression. "Will it happen?" suits logistic regression.
    "How many times?" suits Poisson regression. Its effects work like percentage rises or falls in the count.
  example: >-
    A junction averages 5 accidents a month in dry weather. With a rate ratio of 1.4 for wet months, you would expect 7.
  then: [ols_or_logit, logarithm, ratios_multiply, assumptions]

se_or_sd:
  title: Is a standard error a standard deviation?
  reply:
    - >-
      A standard deviation describes how much the *rows* differ, while a standard error describes how much an *estimate*
      would differ from sample to sample. So a standard error is a standard deviation of a kind, but not of your data.
    - >-
      The column {{ x }} has a standard deviation of {{ x.sd }}. Its coefficient has a standard error of
      {{ x.std_err }}.
    - >-
      The *variance* is the average squared distance from the mean. The standard deviation is its square root, and is
      roughly a typical distance from the mean. More rows shrink a standard error, but leave the standard deviation much
      the same.
  again: >-
    One says how varied the people are, and the other says how unsure you are. Measure more people, and they are as
    varied as ever. But you become surer of their average, so only the second number falls.
  example: >-
    Adults' heights have a standard deviation of about 10 cm. Measure 100 adults, and their average has a standard error
    of about 1 cm.
  then: [standard_error, sampling_variation, interval_is_not_cases, summarize]

mean_or_median:
  title: What are the mean and the median?
  reply:
    - >-
      The *median* is the middle value, with half of the rows on each side, and the *mean* is the total divided by the
      number of rows. A few extreme values can drag the mean, but hardly move the median. That makes the median the
      better picture of what is typical.
    - For {{ x }}, the mean is {{ x.mean }} and the median, or 50% point, is {{ x.median }}.
    - >-
      The "typical {{ row }}" is a made-up case with every predictor at its median. It is a fixed point of comparison,
      so its prediction stays put while you change another case. That prediction need not equal the average outcome.
  again: >-
    Line everyone up from smallest to largest, and pick the one in the middle. That is the median. Now pool what they
    all have, and share it out equally. That is the mean. If a billionaire joins the line, the share leaps, but the
    person in the middle is much the same.
  example: >-
    Five rents are 500, 600, 700, 800 and 4,900. The median is 700. The mean is 1,500, which is more than four of the
    five pay.
  then: [summarize, plot_histogram, base_rate_is_not_each, outliers]

causation:
  title: Does {x} cause it?
  reply:
    - >-
      A fit to observed data can show association, but it cannot show that
      {% if fit and x %}{{ x }} causes a change in {{ fit.outcome }}{% else %}a predictor causes the outcome{% endif %}.
      It might, but nobody changed the predictor to see what followed. Something else could lie behind both, or the
      influence could run the other way. The same holds for a correlation between two predictors.
    - >-
      When you write, "is associated with", "goes with" and "predicts" are all safe. "Causes", "leads to" and "drives"
      claim more than the data show. A warning sign can still be very useful without being a cause.
  again: >-
    The story may well be true, but these numbers cannot prove it. People who carry lighters get lung cancer far more
    often, and a regression would show that clearly. Lighters do no harm, though: smoking lies behind both. The table
    would look the same for a real cause as for a companion like that.
  example: >-
    Ice-cream sales predict drownings, because both rise in hot weather. You could write that sales are associated with
    drownings, but banning ice cream would save nobody.
  then: [confounding, intervention, proving_cause, controlled_so_causal]
  corrects: [causal]

intervention:
  title: Would changing {x} change the outcome?
  reply:
    - >-
      Changing {{ x if named and x else "a predictor" }} would change the model's *prediction*, but the fit cannot tell
      you whether the real outcome would follow. It compares cases that already differed, perhaps for deeper reasons.
      Changing the number by decree may leave those reasons untouched.
    - >-
      {% if named and not x.is_significant %}In this fit even the association is not established, since p is
      {{ x.p | p_value }}.{% endif %}
    - >-
      So treat a predictor as a flag that tells you where to look, and not yet as a lever. To find out whether it is a
      lever, try the change on a randomly chosen group, and compare them with the rest.
  again: >-
    A car's fuel gauge predicts very well how far you can drive. Push the needle up with your finger, and you will get
    no further. Some predictors are like the fuel, and some are like the needle. A regression alone cannot tell you
    which you have.
  example: >-
    Students in the front row get higher marks. Moving everyone forward might do nothing, if the keen students were
    simply the ones who chose those seats.
  then: [causation, proving_cause, confounding, business_use]

confounding:
  title: What is a confounder?
  reply:
    - >-
      A confounder is a third thing that influences both a predictor and the outcome, so that they move together even if
      neither causes the other. If it is missing from the model, the predictor picks up its credit. That is *omitted
      variable bias*, and observed data can seldom rule it out.
    - >-
      Influence can also run backwards, which is called *reverse causation*. A predictor may be a trace of the outcome's
      own history, or something that people set because they saw the outcome coming.
    - Either way, the column can still predict well. You just cannot read its coefficient as a cause.
  again: >-
    Two puppets move in step, and it looks as if one is leading the other. In fact one hand above the stage works them
    both. The confounder is that hand. If it is not in your table, the model sees only the puppets.
  example: >-
    Fires with more firefighters suffer more damage. The size of the fire is the confounder, since it brings both the
    crews and the damage.
  then: [controlled_so_causal, causation, proving_cause, leakage]

controlled_so_causal:
  title: But didn't we control for the rest?
  reply:
    - >-
      A model controls only for the columns that are in it{% if fit and x and x.in_model %}
      {%- set others = fit.predictors | map("string") | reject("eq", x.name) | list %}, and beside {{ x }} yours has
      {% if not others %}none{% elif others | length <= 3 %}just {{ others | listed }}{% else %}{{ others | length }}
      others{% endif %}{% endif %}. Anything that was left out, or never measured, is still free to lie behind both the
      predictor and the outcome.
    - >-
      Controlling does help, because it deals with those particular rival explanations. But it cannot deal with the
      rest, or show which way the influence runs. So the result is a more careful association, and still not proof of
      cause.
  again: >-
    Locking three doors does not secure a house if you do not know how many doors it has. Each column in the model
    closes off one other explanation. The ones that nobody recorded are still open.
  example: >-
    Compare coffee drinkers with others of the same age and sex, and they may still have more heart trouble. If nobody
    recorded smoking, that could be the whole reason.
  then: [confounding, holding_fixed, proving_cause, causation]

proving_cause:
  title: How could cause be shown?
  reply:
    - >-
      The surest way is an experiment: choose at random who gets the change, leave the rest alone, and compare their
      outcomes. Chance makes the two groups alike in everything else, even in things that nobody measured. A clear
      difference can then be put down to the change. Businesses call this an A/B test.
    - >-
      Where that is impossible or unfair, analysts look for a natural experiment, such as a rule that changed for some
      people and not for others. More rows, or a smaller p-value, cannot do the job alone.
  again: >-
    To know what a switch does, you have to flip it yourself. If you only watch, you never know why it was flipped, and
    that reason may be the real cause. Letting a coin decide who gets the change removes every such reason.
  example: >-
    A gym sends a reminder to a random half of its members. If that half then visits clearly more often, the reminder
    caused it.
  then: [causation, confounding, intervention, predict_or_explain]

fairness:
  title: Is it fair to act on these scores?
  reply:
    - >-
      A score is not fair just because a model produced it. It judges one {{ row }} by the record of similar cases, and
      it copies any bias in past decisions. An innocent-looking column, such as location, can also stand in for race or
      income. Human judgement has biases too, and a model is at least consistent and open to checking.
    - >-
      Fair use means comparing error rates across groups, having a person review close calls, and allowing an appeal. It
      also means giving reasons: name the factors that counted most against the case. For decisions such as credit, the
      law in many places requires that.
  again: >-
    The worry is a reasonable one. The model only says what tended to happen in similar cases, and people decide what to
    do about it. Using a score to prompt a friendly call is one thing. Using it alone to refuse someone is another. The
    more a decision hurts, the more checking it deserves.
  example: >-
    A hiring model learns from a firm that seldom hired women. It marks women down, and looks accurate, because it is
    being tested against those same biased decisions.
  then: [probability_is_not_certain, costlier_error, causation, business_use]
