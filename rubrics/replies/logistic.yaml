# Logistic regression: its scales, its curve, and choosing and judging a fit. docs/replies.md describes the format.
logistic:
  title: What is logistic regression?
  asked: ["What is logistic regression?"]
  about: event
  reply:
    - >-
      Logistic regression is a model for a yes-or-no outcome, and it gives each case a probability of a yes. {% if fit
      %}Here a yes means {{ fit.event }}. {% endif %}A model is just a formula learned from past cases.
    - >-
      It multiplies each predictor by a weight, adds them up, and turns the total into a probability with an S-shaped
      curve. The weights are chosen to match the past 0s and 1s. A plain yes or no comes only later, when you set a
      cutoff.
    - >-
      *Logit* is a short name for the same model, and also for that total, the log-odds. *Logistic* is the curve's old
      name, and has nothing to do with logistics.
  again:
    - >-
      Think of a points card. Each fact about a case earns or loses some points, and you add them up. A chart then turns
      the total into a chance. Logistic regression is that card, with the points worked out from past cases
      and not from someone's opinion.
  example:
    - >-
      A forecaster gives points for cloud, for humidity and for falling pressure. Today's total is high, so she
      announces an 80% chance of rain. She learned the points from years of wet and dry days.
  then: [sigmoid, probability, ols_or_logit, maximum_likelihood]

why_not_ols:
  title: Why not use a straight line for a yes/no?
  asked: ["Why not use a straight line?", "Why not use OLS for a yes/no?"]
  reply:
    - >-
      {% if graded("probability_bounds", "line_shape", "bounded_model") %}You can fit a straight line to a yes or no,
      and this lesson tries it so that you can judge the result. What does it predict for the very lowest and the very
      highest cases? Could a share of people ever be that?{% else %}A straight line never levels off, so at the extremes
      it can predict chances below 0% or above 100%. It also makes every step add the same amount, even for a case that
      is almost certain already. The logistic curve avoids both faults.{% endif %}
    - >-
      Economists do use the line, and call it the *linear probability model*. It is easy to read, and when most chances
      are middling it leads to much the same calls as a curve. For an amount, such as a rent, a line is the natural
      start.
    - >-
      {% if fit.family == "ols" and fit.q("events") and not graded("bounded_model") %}Your current fit of `{{
      fit.outcome }}` is such a line. Ask me for a logistic fit to get the curve.{% endif %}
  again:
    - >-
      {% if graded("probability_bounds", "line_shape", "bounded_model") %}Try it on another subject. Suppose that each
      hour of revision adds 10 points to a 40% chance of passing an exam. That sounds fine for two or three hours. Now
      work it out for eight hours. What do you make of the answer?{% else %}For middling cases the line is often good
      enough, so your instinct is fair. The trouble is at the ends, which hold the very safe and the very risky cases. A
      line just keeps going there, and can hand you a chance of minus 20%. The curve flattens out in time.{% endif %}
  example:
    - >-
      Say that one hour of revision gives a 50% chance of passing, and each further hour adds 10 points. Four hours
      gives 80%, which is believable. Eight hours gives 120%.
  then: [sigmoid, ols_or_logit, why_log_odds, logistic]

ols_or_logit:
  title: How do linear and logistic regression differ?
  reply:
    - >-
      Linear regression (OLS) predicts an amount, and logistic regression predicts the probability of a yes. Choose by
      the question: "how much?" or "will it happen?". A business often uses both.
    - >-
      Both add up an intercept and a coefficient times each predictor, which is why both are called linear. In OLS that
      sum is the prediction, so a coefficient is in the outcome's units. In a logit the sum is the log-odds, which a
      curve turns into a probability, and you read exp(coef), the odds ratio. So the two models' coefficients cannot be
      compared in size.
    - >-
      {% if fit.family in ("ols", "logit") %}The model in front of you is {{ "linear" if fit.family == "ols" else
      "logistic" }}, and its outcome is `{{ fit.outcome }}`.{% endif %}
  again:
    - >-
      Look at the column that you want to predict. Linear regression was made for amounts, such as prices or days. The
      logistic kind was made for a column that holds only yes and no. They start with the same kind of sum, and the
      logistic one then turns it into a chance.
  example:
    - >-
      "How many millimetres of rain will fall tomorrow?" calls for linear regression, and the answer might be 4. "Will
      it rain tomorrow?" calls for logistic regression, and the answer might be 70%.
  then: [logistic, why_not_ols, odds_ratio, matters_in_one_model]

probability:
  title: What is a probability?
  asked: ["What is a probability?"]
  about: event
  reply:
    - >-
      A probability says how often something happens among cases that look alike. So 0.2 is the same as 20%, or about 20
      in every 100 such cases. {% if graded("probability_bounds") %}What are the fewest and the most that you could
      count out of 100?{% else %}It runs from 0, for never, to 1, for always.{% endif %}
    - >-
      A *rate* is counted from a group's past outcomes. A *predicted probability* is the model's estimate for one case,
      worked out from that case's own predictors. {% if fit %}Here it is the chance of {{ fit.event }}. {% endif %}The
      case will still end as a plain yes or no. The figure describes our uncertainty beforehand, like a weather
      forecast, so it needs no identical twins.
  again:
    - >-
      Picture a bag of 100 marbles, of which 20 are red. The one that you draw will be red or it will not. Still, it helps
      to know the mix before you look. A model sorts each case into a bag of similar cases, and tells you how much
      of that bag is red.
  example:
    - >-
      A forecast gives a 70% chance of rain. Tomorrow will be either wet or dry, and no two days are the same. But over
      all the days with that forecast, about 7 in 10 turn out wet.
  then: [odds, probability_is_not_certain, calibration, score]

odds:
  title: What are odds?
  asked: ["What are odds?", "What is the difference between odds and probability?"]
  about: event
  reply:
    - >-
      Odds compare the yeses with the noes, while a probability compares the yeses with everyone. Take five cases, with
      one yes and four noes. The probability is 1 *in* 5, or 0.20. The odds are 1 *to* 4, or 0.25. That is 0.20 divided
      by 0.80, the chance of a no.
    - >-
      Everyday speech, in many languages, uses one word for both, but they are different numbers. Small values are
      close: 5% is odds of 0.053. Past about 10% they drift apart. A 50% chance is odds of 1, and 80% is odds of
      4. Odds can grow without limit, so they are not written as percentages.
  again:
    - >-
      Put five people in a room, and give one of them a hat. "One of the five has a hat" is the probability. "One has a
      hat for every four who do not" is the odds. It is the same room. The odds just leave the hat wearer out of the
      second number.
  example:
    - >-
      A team wins 3 games of every 4. Its probability of winning is 3 out of 4, or 0.75. Its odds are 3 wins to 1 loss,
      or 3.
  then: [conversion_formulas, log_odds, odds_ratio, betting_odds]

betting_odds:
  title: Are these like betting odds?
  about: event
  reply:
    - >-
      They are the same idea as betting odds, but usually said the other way round. A bookmaker quotes the odds
      *against*, so "4 to 1" means four losses for each win. We quote the odds *for* the event, so the same 20% chance
      is "1 to 4", or 0.25.
    - >-
      In the same way, a bookmaker's "5 to 1" is our 1 to 5, which is a probability of 1 in 6. Real betting prices also
      include the bookmaker's profit, and a model's odds do not.
  again:
    - >-
      You and the bookmaker are counting the same races. She says the losses first, and we say the wins first. So swap
      her two numbers, and you have ours. A long shot has big odds at the races and small odds here.
  example:
    - >-
      A horse at "9 to 1" is expected to lose nine races for each one that it wins. That is a 10% chance. In our terms
      its odds are 1 to 9, or about 0.11.
  then: [odds, conversion_formulas, odds_ratio]

conversion_formulas:
  title: How do I turn odds into a probability?
  about: event
  reply:
    - >-
      Divide the odds by one more than the odds: `p = odds / (1 + odds)`. Odds of 0.25 give 0.25 / 1.25 = 0.20. To go
      back, use `odds = p / (1 - p)`.
    - >-
      The log-odds are the natural log of the odds, and exp undoes that log. {% if not graded("code_works") %}So from a
      score `z`, first take `odds = exp(z)`, and then use the first formula. {% endif %}Use the ln and eˣ keys on a
      calculator, or `LN` and `EXP` in Excel.
    - >-
      An odds *ratio* cannot be converted on its own, since it needs a starting probability. Give me any number, and I
      will work it through.
  again:
    - >-
      Read the odds as a head count. Odds of 3 mean three yeses for each no. That makes four cases in all, and three of
      the four are yeses, so the probability is 75%. You always add the two sides to get the total, then take the yeses
      as a share of it.
  example:
    - >-
      A 60% chance of rain leaves 40% for a dry day, so the odds are 60 / 40 = 1.5. Going back, 1.5 / 2.5 = 0.6, which
      is where you started.
  then: [odds, log_odds, apply_ratio]

log_odds:
  title: What are log-odds?
  asked: ["What are log-odds?"]
  about: event
  reply:
    - >-
      Log-odds are the natural logarithm of the odds, and the scale on which a logistic model does its adding. They have
      no unit. Negative log-odds mean that a yes is less likely than not, and positive ones mean more likely than not.{%
      if not (graded("committed") and exercise.widget and exercise.widget.kind == "sigmoid") %} At 0 it is an even
      chance.{% endif %}
    - >-
      A probability of 0.2 is odds of 0.25 and log-odds of −1.39. A probability of 0.8 is odds of 4 and log-odds of
      +1.39, so swapping yes and no just flips the sign. Adding 1 to the log-odds always multiplies the odds by about
      2.72.
    - >-
      Negative log-odds are quite normal, and are a different thing from a negative probability.
  again:
    - >-
      Think of a tug of war between yes and no. The log-odds say where the middle of the rope is. A minus means that no
      is ahead, and a plus means that yes is ahead. The bigger the number, the bigger the lead. You can always turn it
      back into an ordinary chance.
  example:
    - >-
      A 10% chance of rain is log-odds of −2.2. A 30% chance is −0.85, a 70% chance is +0.85, and a 90% chance is +2.2.
  then: [why_log_odds, logarithm, conversion_formulas, score]

why_log_odds:
  title: Why use log-odds?
  asked: ["Why use log-odds?"]
  about: event
  reply:
    - >-
      A model adds up terms, one for each predictor, and log-odds are the scale on which any total makes sense. {% if
      graded("probability_bounds", "line_shape", "bounded_model") %}Try a total of 3, and then of −3. Could each be a
      probability? Could it be odds?{% else %}Probability has a floor at 0 and a ceiling at 1, which a sum could break
      through. Odds remove the ceiling, but squeeze every unlikely case between 0 and 1. The log stretches that part
      out, and removes the floor too.{% endif %}
    - >-
      The three scales state the same chance, like Celsius and Fahrenheit. The log also turns multiplying into adding.
      So the model works in log-odds, an effect is reported as an odds ratio, and a manager is given the probability.
  again:
    - >-
      Nobody needs to think in log-odds. They are the model's rough paper, with room to add or take away as much as it
      likes. When the adding is done, the total is turned back into an ordinary chance, and that is the number to look
      at and to tell people.
  example:
    - >-
      Rain has a 90% chance, and then dark clouds roll in. Adding 20 points would give 110%. Adding 1 to the log-odds
      takes them from 2.2 to 3.2, which is 96%.
  then: [log_odds, logarithm, sigmoid, coef_or_ratio]

logarithm:
  title: What is a logarithm?
  asked: ["What is a logarithm?"]
  reply:
    - >-
      A logarithm counts how many times you multiply by a base, starting from 1, to reach a number. In base 10 it is
      like counting zeros: log(100) = 2 and log(1000) = 3. The log of 1 is 0, since you need no steps at all.
    - >-
      A minus means dividing, so log(0.1) = −1, and a decimal means part of a step. No amount of dividing reaches 0, so
      0 has no log.
    - >-
      Our base is *e*, about 2.718, so adding 1 to a log multiplies the number by that. *exp* means "*e* to the power
      of", and undoes the log. You need no more than this, and I can do the arithmetic.
  again:
    - >-
      Picture a ladder on which each rung is ten times the one below: 0.01, 0.1, 1, 10, 100. Stand on 1, and call that
      rung 0. The log is just the number of your rung. So 100 is two rungs up, and 0.01 is two rungs down, which we
      write as −2.
  example:
    - >-
      Savings that double each decade grow from 1 to 2, 4 and 8. In base 2 the log of 8 is 3, for three doublings. A
      decade before the start they were 0.5, whose log is −1.
  then: [why_e, log_odds, why_log_odds, calculate]

why_e:
  title: Why e and not 10?
  reply:
    - >-
      We use *e* because it keeps the mathematics tidy, and not because the answers depend on it. With base 10 the
      coefficients would be rescaled, but every probability and odds ratio would be the same.
    - >-
      *e* is a fixed number like π, about 2.718 (the sign ≈ means "about"). It is the same *e* as in continuous
      compounding and log returns. One handy result is that a small coefficient, such as 0.02, means about 2% higher
      odds.
    - >-
      In this course "log" always means the natural log, so press *ln* on a calculator. For 0.25, *ln* gives −1.39,
      while the *log* key uses base 10 and gives −0.60.
  again:
    - >-
      The base is like a choice between miles and kilometres. The numbers on the signs differ, but the journey is the
      same. Statistical software all settled on *e*, so you use it too in order to match. In practice that just means
      pressing *ln* and not *log*.
  example:
    - >-
      Put $1 in a bank at 100% a year. Paid once, it grows to $2. Compounded monthly, it grows to $2.61. Compounded
      every instant, it grows to $2.718, which is *e*.
  then: [logarithm, log_odds, coef_or_ratio]

odds_ratio:
  title: What is an odds ratio?
  asked: ["What is an odds ratio?"]
  about: event
  reply:
    - >-
      An odds ratio is the number that the odds are multiplied by when a predictor rises by one unit. It compares any
      two cases that differ by just that step. Odds describe one case, while the ratio describes a predictor.
    - >-
      Above 1 the odds rise with the predictor, and below 1 they fall. Whether that is good news depends on the event. A
      ratio of 1.5 for each hour of revision would take a student's odds of passing from 2 to 3.
    - >-
      {% if graded("odds_ratio") %}Your table shows {{ x.ratio | digits(near=1, count=2) }} in the row of `{{ x }}`. To
      read it in words, ask: one more of what, and what then happens to the odds of what?{% else %}Here each extra {{
      x.step_words | replace("one ", "") }} of `{{ x }}` multiplies the odds of {{ fit.event }} by {{
      x.ratio_over(x.step) | digits(near=1, count=2) }}{{ ", with the other predictors held fixed" if fit.predictors |
      length > 1 }}.{% endif %}
  again:
    - >-
      Think of it as before and after. Note a case's odds, turn one predictor up by one, and note the odds again. The
      odds ratio is "after" divided by "before". It tells you how big that jump is, and does not tell you how high
      anyone's odds were to begin with.
  example:
    - >-
      Without a hill, a runner's odds of finishing a race are 4. With one, they are 2. The odds ratio for a hill is 2 /
      4 = 0.5, so a hill halves her odds.
  then: [coef_or_ratio, odds_are_not_probability, ratio_as_percent, same_ratio_each_step]

coef_or_ratio:
  title: How does the coefficient become the odds ratio?
  about: event
  corrects: [coef_as_ratio]
  reply:
    - >-
      The odds ratio is exp(coef), which means *e*, about 2.718, to the power of the coefficient.
    - >-
      {% if 0.001 < x.ratio < 1000 %}In the row of `{{ x }}`, the coefficient is {{ x.coef }}, and exp({{ x.coef }}) =
      {{ x.ratio | digits(near=1, count=2) }}. The second number is the ratio.{% endif %}
    - >-
      A coefficient is in log-odds, which nobody can picture. Taking exp undoes the log, and gives a number that
      multiplies the odds. So talk about the odds ratio when you explain an effect.
    - >-
      The table that I show has a column for each. A notebook's summary prints only `coef`, and `np.exp(model.params)`
      turns all of those into ratios.
  again:
    - >-
      They are one effect written in two ways. The coefficient is for the model, which adds. The odds ratio is for
      people, and it multiplies. Quoting one as the other can even reverse the message: a coefficient of 0.5 is a ratio
      of 1.65, a rise, while a ratio of 0.5 would be a halving.
  example:
    - >-
      In a model of passing an exam, hours of revision has a coefficient of 1.1. Then exp(1.1) is about 3, so each hour
      triples the odds of passing. The 1.1 itself multiplies nothing.
  then: [odds_ratio, ratio_as_percent, logarithm, logit_is_not_linear]

ratio_below_one:
  title: What does a ratio below 1 mean?
  about: event
  reply:
    - >-
      A ratio below 1 means that the odds fall as the predictor rises. A ratio of 0.8 leaves 80% of the odds, so they
      are 20% lower for each extra unit, and not 80% lower. That is good news only if the event is one that you want to
      avoid.
    - >-
      A ratio can never be negative. It is the coefficient that has a minus, and exp turns that into a ratio below 1.
    - >-
      {% set below = fit.terms | selectattr("coef", "lt", 0) | list %}{% if below %}In this fit the ratio is below 1 for
      `{{ below | join("`, `") }}`.{% else %}Every slope in this fit is positive, which is not odd. It depends on the
      predictors, and on which way each is measured.{% endif %}
  again:
    - >-
      Think of a sale. Paying 0.8 times the price is 20% off, and paying 0.5 times the price is half off. However big
      the sale, the price never goes below nothing. An odds ratio below 1 is that kind of discount on the odds.
  example:
    - >-
      Suppose that each year of driving has a ratio of 0.9 for having a crash. Odds of 0.20 become 0.18 after one more
      year, which is 10% lower.
  then: [ratio_of_one, ratio_as_percent, interval_covers, coef_or_ratio]

ratio_of_one:
  title: What would a ratio of exactly 1 mean?
  about: event
  reply:
    - >-
      A ratio of exactly 1 means no effect: the odds stay the same as the predictor rises. The special number is 1
      because a ratio multiplies, and multiplying by 1 changes nothing. A coefficient adds, so its special number is 0.
      The two agree, since exp(0) = 1.
    - >-
      A fitted ratio is almost never exactly 1, so look at whether its interval covers 1. A ratio close to 1 can still
      matter if the unit is small, such as a day or a dollar.
  again:
    - >-
      If your pay is multiplied by 1, you have had neither a rise nor a cut. If it is multiplied by 0, you have lost all
      of it. So for anything that multiplies, "nothing happened" is 1, and you judge a ratio by which side of 1 it falls
      on.
  example:
    - >-
      Students with big feet and students with small feet both have odds of 3 of passing an exam. The ratio is 3 / 3 =
      1, so shoe size tells you nothing about passing.
  then: [interval_covers, ratio_below_one, tiny_coefficient, odds_ratio]

same_ratio_each_step:
  title: Is the ratio the same at every step?
  about: event
  reply:
    - >-
      {% if not fit or fit.is_plain %}The odds ratio is the same at every step and for every case, so 0 to 1 works just
      like 4 to 5.{% else %}In a plain model the odds ratio is the same at every step, but this one has extra terms that
      can make it vary.{% endif %} Each step adds a fixed amount to the score, and that multiplies the odds by a fixed
      number. You can compare any two cases that differ by that one step alone.
    - >-
      What varies is the change in *probability*. In an exam model, one and the same ratio of 2 would take a chance of
      passing from 10% to 18%, from 50% to 67%, or from 90% to 95%.
    - >-
      The fixed step is an assumption of the model, as a straight slope is in OLS. A squared term would test it.
  again:
    - >-
      Think of interest at a fixed rate. Every account grows by the same factor each year, whether it is large or small,
      though the dollars gained differ. The odds ratio is that fixed factor, and it works on the odds. The gain in
      probability is the part that differs from case to case.
  example:
    - >-
      With a ratio of 2 for each hour of revision, the odds of passing go 0.5, 1, 2, 4. The chances go 33%, 50%, 67%,
      80%. The first list grows by a fixed factor, and the second does not.
  then: [uneven_steps, ratios_multiply, apply_ratio, marginal_effect]

uneven_steps:
  title: Why does the same step move the probability by different amounts?
  about: event
  reply:
    - >-
      {% if graded("committed") and exercise.widget and exercise.widget.kind == "sigmoid" %}You can test this on the
      picture before you commit. Equal steps of the slider are steps in the *input*, and the question is about the
      *output*. Move the input from 0 to 1, and note how much the output gains. Then move it from 4 to 5. How do the two
      gains compare, and what does the curve look like in each place?{% else %}The same step moves the probability most
      near 50% and least near either end, because the curve is steep in the middle and flat at the ends. One more point
      of score takes 50% to 73%, but 95% only to 98%, and 1% only to 2.7%.{% endif %}
    - >-
      {% if not (graded("committed") and exercise.widget and exercise.widget.kind == "sigmoid") %}The odds are
      multiplied by the same number each time, but a case that is nearly certain either way is hard to shift. So no
      single "adds so many points" is true of everyone. That comes from the curve, and needs no interaction term.{%
      endif %}
    - >-
      {% if fit.is_plain and not graded("committed") %}Here a step of {{ x.step_words }} in `{{ x }}` takes a case at 5%
      to {{ x.moves(0.05, x.step) | percent }}, and a borderline one at 50% to {{ x.moves(0.5, x.step) | percent }}.{%
      endif %}
  again:
    - >-
      {% if graded("committed") and exercise.widget and exercise.widget.kind == "sigmoid" %}Imagine walking along the
      curve from left to right, in strides of equal length. Ask how much height each stride gains. Try one stride in the
      middle and one at the far end, and read both heights from the caption.{% else %}Think of one goal in a football
      match. When the scores are level, it changes the chance of winning a great deal. When a team is five ahead or five
      behind, it hardly matters. The goal is the same, and what differs is how much doubt was left.{% endif %}
  example:
    - >-
      {% if graded("committed") and exercise.widget and exercise.widget.kind == "sigmoid" %}Think of one extra hour of
      revision. How much would it change the chance of passing for a borderline student? How much for one who is already
      top of the class?{% else %}An extra hour of revision doubles the odds of passing. A borderline student goes from
      50% to 67%. A strong one goes from 95% to 97%, and a weak one from 2% to 4%.{% endif %}
  then: [same_ratio_each_step, marginal_effect, plot_curve, apply_ratio]

sigmoid:
  title: What is the sigmoid?
  asked: ["What is the sigmoid?", "What is the sigmoid for?"]
  about: event
  reply:
    - >-
      The sigmoid is the curve that turns a model's score into a probability. Its name just means "S-shaped", and it is
      also called the logistic curve. It undoes the log-odds.
    - >-
      In words, it is 1 divided by the sum of 1 and *e* to the power of minus the score. A minus in a power means "one
      over".
    - >-
      {% if graded("committed") and exercise.widget and exercise.widget.kind == "sigmoid" %}Slide the input to each end,
      and then to 0. What does the output do, and why might that suit a probability?{% elif graded("bounded_model",
      "probability_bounds") %}Follow it out to the far left and the far right of the picture. What does it do there?{%
      else %}A higher score always gives a higher probability, yet the result stays between 0 and 1. To manage both, the
      curve must flatten at each end, which makes the S. Out there the model is so sure that more evidence changes
      little.{% endif %}
  again:
    - >-
      It is a converter. The model adds up its evidence into one number, such as −3 or 2, which means little to anyone.
      You find that number along the bottom of the picture, go up to the curve, and read off the height. That height is
      the chance of a yes.
  example:
    - >-
      A rain model scores Monday at −2, Tuesday at 1 and Wednesday at 2. The sigmoid turns those into chances of rain of
      12%, 73% and 88%.
  then: [score, sigmoid_at_zero, uneven_steps, why_this_curve]

sigmoid_at_zero:
  title: Why does a score of 0 give 0.5?
  about: event
  reply:
    - >-
      {% if graded("committed") and exercise.widget and exercise.widget.kind == "sigmoid" %}The output at 0 is one of
      this step's questions, so I will leave that value to you until you commit. Set the slider to 0, and read the
      height of the dot. If the evidence leans neither way, what chance would you give?{% else %}A score of 0 means that
      the evidence for and against is balanced, so the model leans neither way. Since *e* to the power of 0 is 1, the
      odds there are 1 to 1. That is always a probability of 0.5.{% endif %}
    - >-
      The score is only the curve's input, and has its own scale. A score below 0 means less likely than not, and one
      above 0 means more likely than not. The two sides mirror each other: −2 gives 12%, and +2 gives 88%.
    - >-
      {% if not graded("committed") %}None of this assumes that half of all cases are yeses. The intercept shifts the
      scores to match the data.{% endif %}
  again:
    - >-
      Picture a pair of scales, with the evidence for yes in one pan and the evidence for no in the other. The score is
      how far the scales tip. A score of 0 means that they are level, and not that there is no chance. {{ "What chance
      goes with level scales?" if graded("committed") else "Level scales are a toss-up, which is 50%." }}
  example:
    - >-
      In a football match, a goal difference of 0 does not mean that your team has no chance. It means that neither side
      is ahead. Minus 3 is bad and plus 3 is good.
  then: [score, log_odds, curve_shape, cutoff]

why_this_curve:
  title: Why this curve and not another?
  about: event
  reply:
    - >-
      The sigmoid is chosen because it is convenient, and other S-shaped curves would also work. It is the one that you
      get when each step in a predictor multiplies the odds by a fixed number. So every coefficient can be read as an
      odds ratio, and the model is easy to fit.
    - >-
      Its main rival is *probit*, which uses the cumulative normal curve. The two give almost the same probabilities,
      except far out in the tails, but probit has no odds ratios.
    - >-
      Nothing says that real life follows either shape exactly. You check by comparing the predicted chances with the
      rates that really occurred.
  again:
    - >-
      You are right that someone chose it. Several curves look so alike that data can seldom tell them apart, so people
      use the one that is easiest to explain. It is like drawing a straight line through rents: a useful simplification,
      which you keep only while it matches the facts.
  example:
    - >-
      Fit a logit and a probit to the same exam results. One might give a student a 73% chance of passing, and the other
      72%. Only the logit also gives you one odds ratio for an hour of revision.
  then: [calibration, sigmoid, why_log_odds, curve_shape]

curve_shape:
  title: What makes the curve steeper, or shifts it?
  about: event
  reply:
    - >-
      The coefficient sets how steep the curve is, and the intercept slides it left or right. That is when you draw the
      probability against a predictor. A bigger coefficient makes a sharper S, and a negative one makes it run downhill.
    - >-
      A higher intercept raises every case's probability, so a rising curve slides to the left without changing shape.
      The other predictors shift it in the same way.
    - >-
      Drawn against the score itself, the sigmoid never changes. The coefficients then decide only where on it each case
      lands.
  again:
    - >-
      Think of a ramp between a low floor and a high one. The coefficient decides whether it is a long gentle slope or
      almost a step. The intercept decides where along the room the ramp stands. Fitting the model means adjusting both
      until the ramp matches the data.
  example:
    - >-
      Plot the chance of passing against hours of revision. If each hour counts for more, the curve is steeper. If the
      exam is made easier for everyone, the same curve slides to the left.
  then: [plot_curve, intercept, score, uneven_steps]

score:
  title: What is the score z?
  about: event
  reply:
    - >-
      The score `z` is the model's total for one case: the intercept, plus each predictor times its coefficient, or
      weight. It is the input to the sigmoid, whose output is the probability. So first you add, and then you convert.
    - >-
      The score is the log-odds under another name. It has no unit, and mostly lies between about −5 and 5. Higher means
      that the event is more likely. Different cases can reach the same total. It is not the z-score of statistics, nor
      the table's `z` column.
    - >-
      {% if fit.is_plain and not graded("committed") %}In this fit the total starts at {{ fit.intercept.coef }}, and
      each unit of `{{ x }}` {{ "adds" if x.coef > 0 else "takes off" }} {{ x.coef | abs }}.{% endif %}
  again:
    - >-
      Think of a shopping bill. The intercept is a fixed charge. Each predictor is an item, its value is the quantity,
      and its coefficient is the price, which can be negative. The score is the total. One more of any item always
      changes the total by its price, and the curve then turns the total into a chance.
  example:
    - >-
      An exam model has an intercept of −3 and a coefficient of 0.5 for each hour of revision. Eight hours gives a score
      of −3 + 0.5 × 8 = 1. The sigmoid turns that into a 73% chance of passing.
  then: [sigmoid, equation, log_odds, predict]

marginal_effect:
  title: What is a marginal effect?
  asked: ["What is a marginal effect?"]
  about: event
  reply:
    - >-
      A marginal effect is the change in *probability* that goes with one more unit of a predictor. It is given in
      percentage points, so a move from 50% to 73% is 23 points. It differs from case to case, so the usual single
      figure is the average over all the rows.
    - >-
      {% set points = 100 * x.step * fit.q("marginal_effect", x) %}{% if x.is_number %}For a step of {{ x.step_words }}
      in `{{ x }}`, that average is about {{ points | digits(count=2) }} percentage points.{% endif %}
    - >-
      An odds ratio multiplies the odds and holds for every case. A marginal effect adds to the probability and holds
      only on average. {% if graded("odds_ratio") %}Your task asks for the odds ratio, so this is an extra and cannot
      replace it.{% endif %}
  again:
    - >-
      Imagine nudging one predictor up a little for everyone in the table. Some chances move a lot and others hardly at
      all. Average those moves, and you have the marginal effect. It is easy to tell a manager, as long as you add "on
      average".
  example:
    - >-
      One more hour of revision lifts three students' chances of passing by 2, 16 and 6 percentage points. The average
      is 8 points, although no one of them gained exactly that.
  then: [marginal_effects, uneven_steps, odds_ratio, apply_ratio]

what_is_base_rate:
  title: What is a base rate?
  about: event
  reply:
    - >-
      A base rate is the share of all rows in which the event happened{% if fit %} (here, {{ fit.event }}){% endif %},
      which is just the average of the 0s and 1s. Each row counts once, whatever money is at stake. Two outcomes need not be equally common, so it need not be 50%.
    - >-
      {% for criterion in exercise.criteria.values() if "why_missed" in criterion.facts and graded("why_missed") %}Ask
      me "What is the base rate?" to see this table's figure.{% else %}Here it is {{ fit.q("base_rate") | percent }}, or
      {{ fit.q("events") }} of {{ fit.n }} {{ row }}s.{% endfor %}
    - >-
      It is your best guess for a case that you know nothing about. That makes it the yardstick for a prediction: is
      this case above or below the usual, and by how much? Whether the rate itself is high depends on the business, and
      teaching data need not be realistic.
  again:
    - >-
      It answers "how often does this happen, in general?". Before you can call one case's chance high or low, you need
      to know what is normal. So give the base rate next to a prediction, as you would give the class average next to
      one student's mark.
  example:
    - >-
      A 30% chance of rain is high in a desert town where it rains on 2% of days. It is low in a port where it rains on
      60% of days. Those two figures are the base rates.
  then: [base_rate, base_rate_is_not_each, naive_baseline, imbalance]

why_probabilities:
  title: Why not just a yes or no?
  about: event
  reply:
    - >-
      {% if graded("probabilities_useful") %}This lesson asks for that reason in your own words, so here is a case to
      test your idea on. Three {{ row }}s come out at 2%, 49% and 95%. With a cutoff of 0.5, their labels are no, no and
      yes.{% else %}A probability keeps what a yes or no throws away, which is how close the call was. Cases at 2% and
      at 49% both get a "no", though they are very different. With probabilities you can rank the cases, start at the
      top, and match the action to the level.{% endif %}
    - >-
      {% if graded("probabilities_useful") %}Someone must still decide what to do, and a label is simpler to hand on.
      But suppose that a manager has time for only two of them this morning, and a choice of gentle or firm steps. What
      can she do with the three numbers that she could not do with the three labels?{% else %}Someone must still decide
      in the end. But a probability can always be turned into a yes or no, or into low, medium and high bands, with
      cutoffs that suit the costs. A bare label cannot be turned back.{% endif %}
  again:
    - >-
      {% if graded("probabilities_useful") %}Think of a forecast that only ever says "rain" or "dry". It says "dry" on a
      5% day and on a 45% day. You are choosing a date for an outdoor wedding. What would you wish that it had told you?
      Now ask the same for a manager.{% else %}A straight answer is easier, and you can still give one at the end. But a
      forecast that says only "dry" treats a 5% day and a 45% day alike. You might risk a walk on either, and plan a
      wedding on only one. The number lets each person decide.{% endif %}
  example:
    - >-
      A nurse has forty patients marked "at risk" and one free bed. On a second list, the same forty have figures from
      51% to 97%. Which list would she rather hold?
  then: [probability, cutoff, expected_loss, under_half_is_not_safe]

expected_loss:
  title: Is this like a credit score or an allowance for bad debts?
  about: event
  reply:
    - >-
      It is the same idea as a credit scorecard, an insurance rating or a sales lead score, whose points are often
      rescaled log-odds. Mind the direction: a high credit score means safe, while a high score here means that {{
      fit.event if fit else "the event" }} is more likely.
    - >-
      Expected loss is the probability of a loss, times the amount owed, times the share that you would not recover.
      With nothing recovered, 30% of $50,000 is $15,000, while 80% of $5,000 is only $4,000. So size matters too.
    - >-
      An allowance for bad debts is the total of those expected losses, and the historical bad debt percentage is much
      like a base rate.{% if not graded("probabilities_useful") %} Lenders also use the probabilities to set prices and
      limits.{% endif %}
  again:
    - >-
      The model tells you how likely a loss is, and your books tell you how big it would be. Multiply the two to get
      what such an account loses on average. No single account will lose exactly that, but over many accounts the total
      comes close, if the probabilities are sound.
  example:
    - >-
      An insurer covers 1,000 phones worth $500 each, and each has a 4% chance of being lost. It expects to pay $20 a
      phone, so it sets aside $20,000.
  then: [calibration, why_probabilities, costlier_error, business_use]

choose_predictors:
  title: How do I choose the predictors?
  about: event
  reply:
    - >-
      Choose columns that you can give a common-sense reason for, and that you would have in hand when the decision is
      made. There is no single right set, and three to five is usually plenty. Fewer may miss some signal, and many more
      mostly add noise.
    - >-
      Leave out IDs, random columns and other outcomes, and keep just one of any columns that overlap. Choose before you
      look at p-values. A sound reason is still sound if its predictor turns out weak.
    - >-
      {% if may_choose and fit %}Keep any column that the task requires. A safe start is `{{ fit.predictors | join("`,
      `") }}`, and you can ask me to add or drop one.{% if graded("belongs") %} For each, what might it reveal about a
      {{ row }}?{% endif %}{% elif fit %}This step's model is set by the lesson, but I can fit another for you to
      explore.{% endif %}
  again:
    - >-
      Forget the statistics for a moment. Before you guess how one case will turn out, which three or four things would
      you want to know about it? Find the columns that hold those things. Your reason for
      wanting each one is your justification.
  example:
    - >-
      To predict who will cancel a gym membership, you might choose visits last month, since people who stop coming tend
      to leave. You would skip the locker number, which has no story behind it.
  then: [leakage, list_columns, fit, keep_insignificant]

leakage:
  title: What does known at decision time mean?
  about: event
  corrects: [not_known_in_advance]
  reply:
    - >-
      It means that the value is already on file on the day that you must act, such as approving an order, before the
      outcome is known. A column that is filled in later *leaks* the answer. It flatters the fit on past rows, but is
      blank for a new case, so leave it out however closely it is related.
    - >-
      {% set late = table.columns.items() | rejectattr("1.known_in_advance") | map("first") | reject("eq",
      fit.outcome.name) | list %}{% if late %}Here `{{ late | join("` and `") }}` {{ "is" if late | length == 1 else
      "are" }} filled in only afterwards, like the outcome itself.{% endif %}
    - >-
      {% if graded("known_in_advance") %}Test each of your predictors in that way. {% for column in named if
      column.known_in_advance %}`{{ column }}` records this: {{ column.meaning | lower_first }} {% endfor %}On that day,
      could you look it up, or would you have to wait?{% else %}{% for column in named if column.known_in_advance %}`{{
      column }}` is on file beforehand, so it passes this test. {% endfor %}The test is about timing alone. A column
      that your own firm sets can pass it.{% endif %}
  again:
    - >-
      Picture yourself at your desk on the morning of the decision, with the file open. Anything that has already
      happened can be in the file. Anything about how this case ends cannot. A model that uses the second kind is like a
      student who practised with the answer sheet: full marks at home, and lost in the exam.
  example:
    - >-
      "Reason for leaving" predicts gym cancellations perfectly, but it is recorded only once a member has left. "Visits
      last month" predicts less well, and you have it in time to act.
  then: [choose_predictors, column_meaning, no_history, outcomes_known]

matters_in_one_model:
  title: Why does it matter in one model and not the other?
  about: event
  reply:
    - >-
      The two models predict different outcomes, so a column can matter for one and not for the other, or even change
      sign. What goes with *how much* or *how long* need not go with *whether* something happens.
    - >-
      In the logistic model of `{{ fit.outcome }}`, the p-value of `{{ x }}` is {{ x.p | p_value }}{% if
      x.is_significant %}, so its link with this outcome is established.{% else %}, so its link with this outcome is not
      established, and its sign means little.{% endif %}
    - >-
      A yes or no also carries less information than an amount, so weak effects are harder to detect. And a linear
      coefficient is in the outcome's units, while a logistic one is in log-odds, so a smaller number does not mean that
      the effect shrank.
  again:
    - >-
      You have asked two different questions, and each has its own clues. Nothing has gone wrong if a clue helps with
      one and not with the other. Read each model on its own, and do not carry a number or a sign across from one table
      to the other.
  example:
    - >-
      Living far from campus predicts how many minutes late a student arrives. It may say nothing about whether she
      fails the course. It is the same column and the same students, with a different outcome.
  then: [ols_or_logit, insignificant_is_not_zero, keep_insignificant, significant_terms]

maximum_likelihood:
  title: How is a logit fitted?
  about: event
  reply:
    - >-
      The computer picks the coefficients that make the outcomes that really happened as probable as possible. This is
      *maximum likelihood* (MLE), and it takes the place of least squares.
    - >-
      It starts with a guess, and gives every row a probability. It does well when the 1s get high probabilities and the
      0s get low ones, and a confident mistake costs it most. It then adjusts the coefficients in the direction that
      helps, until nothing improves. That takes only a few rounds.
    - >-
      It is not counting wrong calls, so a line drawn by hand can make fewer on the same rows. Its aim is sound
      probabilities, which you can use with any cutoff.
  again:
    - >-
      It is a game of warmer and colder. The computer tries some weights, and asks how surprised it would be by what
      really happened. It nudges the weights so as to be less surprised, and repeats. The weights at which it can do no
      better are the coefficients in your table.
  example:
    - >-
      A bent coin lands heads 7 times in 10. If its chance of heads were 50%, that result would come up 12% of the time.
      At 70% it comes up 27% of the time, and no value does better. So 70% is the estimate.
  then: [log_likelihood, convergence, calibration, separation]

logit_quality:
  title: Is this logistic model any good?
  about: event
  reply:
    - >-
      Judge it on two separate things: how well it tells the two outcomes apart, and how good its calls are at one
      cutoff. A model can do well on the first and badly on the second. No fixed pass mark exists, since that depends on
      what each mistake costs.
    - >-
      {% if not graded("committed") %}On the first, this fit's AUC is {{ fit.q("auc") | fixed(2) }}, where 0.5 is
      guessing and 1 is perfect.{% endif %}
    - >-
      {% if graded("readiness", "catch_rate") %}For the calls, the verdict is yours to write. Look past accuracy to the
      row of real events in the confusion matrix. What share of them was flagged, and would that do for someone who
      relies on the flags?{% elif fit %}At a cutoff of {{ fit.cutoff }} it flags {{ fit.q("recall") | percent }} of the
      real cases of {{ fit.event }}, and {{ fit.q("false_alarm_rate") | percent }} of the others. Those two say more
      than accuracy does. They come from the rows that it learned from, so test it on new ones too.{% else %}For the
      first, look at the AUC. For the second, look at recall and precision, which say more than accuracy does.{% endif
      %}
  again:
    - >-
      Ask "good for what?". A thermometer can be sound while the rule "call the doctor at 42 degrees" is a poor one. In
      the same way, the probabilities are one thing and the cutoff is another. Decide what job the model has, and then
      check how it does at that job.
  example:
    - >-
      A rain model gives wet days about 40% and dry days about 10%. It tells them apart well. Yet if you take an
      umbrella only above 50%, you will often get wet.
  then: [confusion_matrix, recall, roc, as_it_stands]

example_cases:
  title: Who are the two example cases?
  about: event
  reply:
    - >-
      {% if examples %}They are two made-up {{ row }}s, and not rows of the table. From the low-risk one to the
      high-risk one, {% for name, value in examples.low.case.items() if name in examples.high.case %}`{{ name }}` goes
      from {{ value }} to {{ examples.high.case[name] }}{{ "." if loop.last else ", and " if loop.revindex == 2 else ",
      " }}{% endfor %} Any other predictor takes a typical value.{% else %}Example cases are two made-up cases, one
      low-risk and one high-risk, that are used to try a model out. This step has none, but you can describe any case
      and I will predict for it.{% endif %}
    - >-
      The model gives them {{ examples.low.prediction | percent }} and {{ examples.high.prediction | percent }}, from
      all of those values together.{% if may_choose %} To use your own, open "Change the example cases" in the Model
      tab.{% endif %}
    - >-
      You need no special experience to judge their ranking. Which would you worry about more, and does the model put
      them in that *order*? If not, check the values and the signs.
  again:
    - >-
      They are a test drive for the model. You invent one case that looks safe and one that looks worrying, and see what
      it says about each. They differ in several ways at once, so the gap between them is not the work of any one
      predictor.
  example:
    - >-
      To try out an exam model, invent a student who attends everything and one who attends nothing. Decide first who
      should be likelier to fail, and then see whether the model says the same.
  then: [predict, score, probability_is_not_certain, what_is_base_rate]

calibration:
  title: Does 80% really mean 80%?
  about: event
  reply:
    - >-
      It does only if the model is well *calibrated*, and you can check that. Gather the cases that were given about
      80%, and count how many had the event. It should be about 8 in 10, so even a sound model is confidently wrong at
      times. Repeat for other levels, ideally on new rows. If the two disagree, rework the model or adjust its
      probabilities.
    - >-
      On the rows that it was fitted to, a logit with an intercept always has an average prediction equal to the base
      rate. So it is not too low or too high overall, though it can be off in places. How many cases pass a cutoff is a
      separate matter.
  again:
    - >-
      You cannot mark one probability right or wrong, but you can mark a pile of them. Collect every day on which a
      forecaster said 80%. If it rained on about eight in ten of those days, her 80% means what it says. If it rained on
      half, she is too sure of herself.
  example:
    - >-
      A model gives 200 students about a 30% chance of failing, so it expects 60 to fail. If 58 do, it is well
      calibrated there. If 110 do, its figures are too low.
  then: [probability_is_not_certain, train_test, prediction_uncertainty, logit_quality]

no_history:
  title: How is a brand-new case scored?
  about: event
  reply:
    - >-
      The model needs a value for every predictor, so it cannot properly score a case with no history. Typing in zeros
      gives a number, but a misleading one. It treats "no record yet" as if it were a long, clean record.
    - >-
      In practice you start from the base rate, or from the rate among past newcomers. You might also use a separate
      model built on what is known on the first day, such as references. Then you score the case afresh as its history
      builds up.
  again:
    - >-
      The model judges a case by its track record, and a newcomer has none. Having nothing bad on file is not the same
      as having proved yourself. So treat a newcomer as about average, keep the stakes small, and look again once there
      is something to go on.
  example:
    - >-
      A driver who passed her test yesterday has had no accidents, and nor has one with twenty clean years. An insurer
      does not charge them the same, since only one of those zeros tells it anything.
  then: [what_is_base_rate, extrapolation, leakage, predict]

prediction_uncertainty:
  title: How sure is one prediction?
  about: event
  reply:
    - >-
      A predicted probability is an estimate, and it has a confidence interval of its own, because the coefficients come
      from a sample. That interval is narrow for a typical case, and wider for an unusual one or with few rows. So read
      63.4% as "about 63%".
    - >-
      In a notebook, `model.get_prediction(new_rows).summary_frame()` gives the interval. It assumes that the model has
      the right form and the right predictors.
    - >-
      There is a second kind of doubt as well. Even if the probability were exact, the case itself could still go either
      way.
  again:
    - >-
      Fit the same model to another batch of cases, and this prediction would come out a little different. If the table
      holds many cases like this one, it would hardly move. If it holds very few, it could move a lot. So trust the
      figure most for ordinary cases.
  example:
    - >-
      An exam model might give a typical student 60%, with an interval from 57% to 63%. For a very unusual student it
      might also say 60%, with an interval from 35% to 80%.
  then: [interval, calibration, probability_is_not_certain, extrapolation]

event_coding:
  title: What do 0 and 1 stand for?
  about: event
  reply:
    - >-
      {% if fit %}Here 1 stands for {{ fit.event }} and 0 for its absence, so the model's probabilities and odds are all
      of {{ fit.event }}.{% else %}A 1 stands for the event that the model predicts, and a 0 for its absence. Every
      probability is the chance of a 1.{% for name, column in table.columns.items() if column.event_name and
      exercise.hands_in != "code" %} In `{{ name }}` that event is {{ column.event_name }}.{% endfor %}{% endif %}
    - >-
      The 1 is also called *positive*, which means that the event happened and not that it is good. A positive
      coefficient likewise points towards the event, welcome or not.
    - >-
      You could swap the coding, and learn just the same things. Each probability would become 1 minus itself, each
      coefficient and log-odds would change sign, and each odds ratio would turn upside down, so that 2 became 0.5.
  again:
    - >-
      The 1 is a tick in a box, and not a mark out of ten. It records that the thing that we are watching for did
      happen. Sometimes we watch for something bad, and sometimes for something good. So always ask "the chance of
      what?" before you read a number.
  example:
    - >-
      If 1 means rain, a day might get 30%. If 1 means dry, the same day gets 70%. It is one forecast, told from the
      other side.
  then: [probability, errors, log_odds, what_is_base_rate]

separation:
  title: What is perfect separation?
  about: event
  reply:
    - >-
      Perfect separation means that some rule on the predictors puts every yes on one side and every no on the other. A
      plain logit then has no best answer. Even with every call right, a steeper curve turns 99% into 99.9% and fits
      better, so the coefficients grow for ever. Software may print numbers, but they show only where it gave up.
    - >-
      The fit needs *overlap*: some yeses among the noes, so that no straight cut can split them. Overlap causes some
      wrong calls, but it also tells the model how unsure to be.
    - >-
      The other remedy is a *penalty* on big coefficients, as in ridge. Shrink the penalty to zero, and the trouble
      returns.
  again:
    - >-
      Perfect sounds good, but in a small table it is usually luck. The model has never seen an exception, so it
      concludes that exceptions are impossible and tries to become infinitely sure. A few surprising cases, or
      a penalty for being so sure, would let its coefficients settle.
  example:
    - >-
      Everyone who revised for over five hours passed, and everyone else failed. Is six hours a 90% chance, or 99.99%?
      The data always favour the bolder claim. One student who revised for eight hours and failed would put a stop to
      that.
  then: [maximum_likelihood, penalties, boundary, overfitting]
