# Replies on predictors that overlap, and on pruning them. docs/replies.md describes the format.

collinearity:
  title: What is multicollinearity?
  asked: ["What is multicollinearity?"]
  reply:
    - >-
      Multicollinearity means that some predictors move so closely together that the model can hardly tell them apart.
      Think of height in inches beside height in centimetres, or three people passing on the same piece of gossip.
    - >-
      "Correlated" covers any link, weak or strong. "Collinear" is for a very strong one between *predictors*, often a
      correlation of 0.9 or more in size. "Multicollinearity" is the same idea, and allows for more than two columns.
    - >-
      {% if pairs and graded("cluster") %}The correlation matrix will show you where it arises in this table.
      {%- elif pairs %}Here it arises among {{ cluster | listed }}.
      {%- elif fit and fit.predictors | length > 1 %}No pair of your predictors reaches 0.9.{% endif %}
  again: >-
    Two people always carry a sofa together. You can see that the sofa moves, but you cannot tell who is doing the
    lifting, because you never see either of them carry it alone. Collinear predictors are like that pair.
  example: >-
    Predict height from left shoe size and right shoe size. Almost nobody has a big left foot and a small right one, so
    the model cannot say which foot matters.
  then: [collinearity_harm, correlations, collinearity_signs, vif]

collinearity_harm:
  title: Why is collinearity a problem?
  reply:
    - >-
      When predictors move together, the model cannot tell how to split the credit among them. A coefficient is learned
      from cases where one column changes and the rest do not, and there are few such cases. So standard errors swell,
      signs can flip, and a group can matter though no member looks significant.
    - >-
      The estimates are *imprecise* rather than biased: right on average, but far apart from sample to sample. The large
      p-values honestly report that doubt.
    - >-
      {% if graded("dropping_justified", "unstable_coefficient") %}Compare the standard errors with and without the
      overlap. Which table could a manager rely on, and why?
      {%- else %}That matters as soon as someone reads a coefficient and acts on it.{% endif %}
  again: >-
    Two singers always perform together, and the hall is always full. Which one sells the tickets? It could be half
    each, or all one, or one might even put people off while the other makes up for it. Every story fits the takings, so
    any answer is shaky, although the duo plainly sells.
  example: >-
    Predicting height, one sample gives 5 for the left shoe and −1 for the right. The next gives −2 and 6. The total is
    4 both times, but the split is nearly arbitrary.
  then: [collinearity_prediction, became_significant, vif, collinearity_signs]

collinearity_prediction:
  title: Does collinearity hurt the predictions?
  reply:
    - >-
      Collinearity does little harm to predictions, and it neither inflates nor lowers R². Nothing is counted twice. The
      model is unsure how to split the credit among overlapping columns, but their total is well pinned down, and a
      prediction uses only the total.
    - >-
      {% if before and fit.family == "ols" %}Your earlier fit misses by {{ before.q("mae") | digits }} on average, and
      this one by {{ fit.q("mae") | digits }}.{% endif %}
    - >-
      So if you only want forecasts, you can leave such columns in, provided that they keep moving together in new
      cases. Do not expect much better forecasts from pruning them. The trouble comes when you read the coefficients one
      by one.
  again: >-
    Two friends always split a bill of 100, and you never see who pays what. You can predict the total perfectly well.
    You get stuck only if someone asks about one friend's share. A forecast is the total, and a coefficient is a share.
  example: >-
    One height model gives 5 to the left shoe and −1 to the right, and another gives 2 to each. For anyone whose feet
    match, they predict exactly the same.
  then: [collinearity_harm, predict_or_explain, compare, prediction_error]

collinearity_signs:
  title: How can I tell that there is collinearity?
  reply:
    - >-
      The direct checks are the correlation matrix and the VIFs. Look for two predictors that correlate at about 0.9 or
      more in size, or for a VIF above 5 to 10. After pruning, run them again to confirm that it has gone.
    - >-
      The regression table gives clues too. Related columns may all have large p-values and wide intervals, a sign may
      make no sense, or a coefficient may jump when another column leaves. Those are only clues, since a useless column
      also has a large p-value.
    - >-
      {% if fit.predictors | length > 1 %}{% set count = fit.predictors | selectattr("overlaps") | list | length -%}
      In your current fit, {% if count %}{{ count }} predictors have a partner at 0.9 or more
      {%- else %}no pair reaches 0.9{% endif %}.{% endif %}
  again: >-
    Start with common sense, and read down the column names. Do any sound like different ways of measuring one thing?
    Then check the hunch in the correlation matrix. For a last test, take one out and refit. If its partner's row
    changes a lot, they were overlapping.
  example: >-
    In a rent model, square metres and square feet both have p above 0.5, and one is negative. Size surely matters for
    rent, so you suspect the pair.
  then: [correlations, variance_inflation, spot_unstable, condition_number]

became_significant:
  title: Why is it significant now?
  reply:
    - >-
      {% set freed = [] %}{% for column in fit.predictors if before.column(column).in_model
      and before.column(column).overlaps and not column.overlaps %}{% set _ = freed.append(column) %}{% endfor -%}
      {% if freed %}{% set now = freed[0] %}{% set was = before.column(now) -%}
      For {{ now }}, the standard error went from {{ was.std_err }} to {{ now.std_err }}, so p
      was {{ was.p | p_value }} and is now {{ now.p | p_value }}. Its interval
      {{ "excluded" if was.is_significant else "covered" }} zero before, and
      {{ "excludes" if now.is_significant else "covers" }} it now.{% endif %}
    - >-
      A p-value asks whether a column adds anything *beyond the others in the model*, so the same data can give a new
      answer. Beside its near twins, a column has almost nothing of its own to show. Once they go, it gets the whole
      shared signal, which was there all along.
    - >-
      Its coefficient now speaks for the whole group. That figure may barely move, so look at the standard error and the
      interval to see the change.
  again: >-
    Three similar candidates split one block of voters, and each looks weak. Two withdraw, and the third suddenly looks
    strong. No voter has changed their mind. The support was always there, and now it is counted in one place.
  example: >-
    Given the right shoe, the left shoe adds almost nothing about height, so its p is large. Remove the right shoe, and
    the left is a strong predictor.
  then: [standard_error, compare, collinearity_harm, insignificant_is_not_zero]

correlation:
  title: What is a correlation?
  reply:
    - >-
      A correlation, or Pearson's r, scores from −1 to 1 how closely two columns follow a straight line. Positive means
      that they move together: when one is high, so is the other. Negative means that one is high when the other is low.
      Unrelated columns score about 0.
    - >-
      {% if named | length > 1 %}Here {{ named[0] }} and {{ named[1] }} correlate at
      {{ named[0].corr(named[1]) | fixed(3) }}.{% endif %}
    - >-
      Strength is the distance from 0, whatever the sign. Below about 0.3 is weak, and from about 0.9 two predictors are
      close to copies. So −0.04 is nothing to worry about, but −0.95 is. Real columns usually correlate somewhat, and a
      grid of near zeros is more typical of simulated data.
  again: >-
    Plot one column against the other. If the dots form a thin cloud that slopes up, the correlation is near 1. If it
    slopes down, it is near −1. A round cloud gives about 0. The number just says how thin the cloud is, and which way
    it leans.
  example: >-
    Height and arm span correlate at about 0.9. Outdoor temperature and heating bills might be −0.8. Height and house
    number are at about 0.
  then: [read_correlations, correlation_threshold, low_correlation, plot_scatter]

read_correlations:
  title: How do I read the correlation matrix?
  reply:
    - >-
      Look for the few cells off the diagonal that are close to 1 or −1, which are the strongest colours in a heatmap. A
      *cell* is where one column's row meets another's column, and it holds their correlation. Row first or column
      first gives the same number. A block of strong cells marks a group.
    - >-
      {% if pairs %}Here {{ pairs | length }} {{ "pair reaches" if pairs | length == 1 else "pairs reach" }} 0.9 in
      size, before any pruning.{% endif %}
    - >-
      To cite a cell, give both names and the number, as in "height and arm span, r = 0.93". That is better evidence
      than "highly correlated". A confusion matrix is unrelated: it counts right and wrong calls.
  again: >-
    It works like a chart of distances between towns. Put one finger on a name at the side and another on a name along
    the top, and read the number where they meet. Skip the diagonal and everything near 0. Then note the two names for
    each big number that is left.
  example: >-
    The row for area meets the column for rooms at 0.94, and the column for age at −0.05. You would quote the first,
    with both names, and pass over the second.
  then: [correlated_pairs, diagonal, correlation_threshold, correlation_with_outcome]

diagonal:
  title: Why is the diagonal all 1?
  reply:
    - >-
      The diagonal compares each column with itself, and that match is always perfect. So those 1s appear in every
      correlation matrix, and are no evidence of anything.
    - >-
      Every other number appears twice, because A with B is the same as B with A. The two halves mirror each other, so
      you need to read only one. Two different pairs can also happen to round to the same figure, which is no mistake.
  again: >-
    On a chart of distances between towns, the diagonal is each town's distance from itself, so you ignore it. And the
    distance there equals the distance back, so each figure is printed twice. A correlation matrix is laid out in the
    same way.
  example: >-
    Three columns give nine cells. Three are the diagonal's 1s, and the other six are three pairs, each shown twice.
  then: [read_correlations, correlated_pairs, correlation]

correlation_threshold:
  title: Why 0.9?
  reply:
    - >-
      The line at 0.9, positive or negative, is a rule of thumb, and not an official limit or a significance test. Some
      analysts use 0.8 or 0.7. The harm grows gradually, and then steeply. For a pair of predictors, 0.7 makes the
      standard errors about 1.4 times as large as with no overlap. At 0.9 it is 2.3 times, and at 0.99 it is 7 times.
    - >-
      So you would usually keep both of a pair at 0.7, since each still has plenty of its own to say. For a borderline
      pair, check the VIFs, and whether the intervals are still narrow enough to be useful.
  again: >-
    It is like asking at what height someone counts as tall. Any answer is a bit arbitrary, and nothing sudden happens
    as you pass it. People choose 0.9 because by then two columns are so alike that almost everyone would want to take
    a look.
  example: >-
    Height and weight correlate at around 0.6, and both can earn a place in a model. Left and right shoe size are near
    0.99.
  then: [vif, correlated_pairs, collinearity_harm, correlation]

which_to_keep:
  title: Which one should I keep?
  reply:
    - >-
      {% if pairs %}Any one of the overlapping columns is a sound choice{% if may_choose %}, and no pick costs you
      points{% endif %}.{% else %}Where predictors overlap very closely, any one of them is a sound choice.{% endif %}
      Small gaps in their p-values, or in their correlations with the outcome, are mostly luck, so those are a poor way
      to decide.
    - >-
      Choose on practical grounds. Which is easiest to explain? Which is recorded reliably, and is on file when the
      decision is made? A figure that the organisation sets is usually the easiest to look up, while a measured one
      reflects what really happened.
    - It is honest to say that another would have served. You can ask me to try each one and compare.
  again: >-
    It is close to a coin toss, so you cannot really get this wrong. If three clocks in your kitchen agree, you keep the
    one that is easiest to read. Pick the column that you would find easiest to explain to a manager, and say that this
    is why.
  example: >-
    A rent model could use floor area from the listing or from a survey. You might keep the listing's figure, because
    every flat has one from the first day.
  then: [why_keep_one, try_model, why_not_drop_all, combine_columns]

why_keep_one:
  title: Why is one of them enough?
  reply:
    - >-
      {% if graded("same_information") -%}
      One is enough when it lets you guess the others. Once you know someone's left shoe size, the right is hardly news.
      To measure that, square the correlation
      {%- if pairs %}: here {{ pairs[0][2] | fixed(3) }} squares to {{ (pairs[0][2] ** 2) | percent(0) }}{% endif %}.
      {%- else -%}
      Columns that correlate very strongly carry nearly the same information, so one can speak for the group.
      {%- if pairs %} Here {{ pairs[0][0] }} accounts for {{ (pairs[0][2] ** 2) | percent(0) }} of the variation in
      {{ pairs[0][1] }}.{% endif %} Keeping two would leave the overlap in place.
      {%- endif %}
    - >-
      A little is lost, namely the small ways in which the columns differ. If those mattered for the outcome, the fit
      would get clearly worse, so compare the two models. The columns may still be worth collecting for other jobs.
    - >-
      {% if graded("same_information") %}What does each of your columns really measure, and what would a second one add?
      {%- endif %}
  again: >-
    Suppose that three newspapers all print one agency's report. Reading all three feels like more evidence, but the
    second and third tell you only a few changed words. Three sources beat one only when each knows something of its
    own.{% if graded("same_information") %} How much of its own does each of your columns know?{% endif %}
  example: >-
    A recipe lists the flour in grams, in ounces and in cups. Cross out two of those, and you can still bake the same
    cake.
  then: [which_to_keep, why_not_drop_all, compare, combine_columns]

why_not_drop_all:
  title: Why not drop them all?
  reply:
    - >-
      Dropping the whole group would throw away what its columns have in common, along with the repetition. Their large
      p-values say only that each adds little *while the others are there*. They do not show that the group is useless,
      and a modest link with the outcome can still be a real one.
    - >-
      You can test it. Fit the model with just one of them, and look at that row. If it is now significant, there was a
      real signal, which dropping them all would have lost.
  again: >-
    You own three copies of one book, and want to clear the shelf. Each copy is spare, because you have the other two.
    But give all three away on that reasoning, and you can no longer read the book.
  example: >-
    A rent model has area in square metres and in square feet, and neither looks significant. Remove both, and it can no
    longer tell a studio from a penthouse.
  then: [which_to_keep, became_significant, drop_all_insignificant, try_model]

combine_columns:
  title: Could I combine them instead?
  reply:
    - >-
      Combining overlapping columns is a sound alternative in real work. You can average them into an index, after
      putting them in standard units so that the largest does not dominate. The cost is a coefficient in units that are
      harder to explain.
    - >-
      A ratio of two of them does another job. It cancels what they share and measures something new, such as how much
      of an allowance is used. It could sit beside one of the originals.
    - >-
      {% if graded("model_keeps_one", "kept_one") %}This lesson asks you to keep one of the original columns, and checks
      your model for that. So hand that in, and mention a blend as an idea if you wish.{% endif %}
  again: >-
    With three thermometers in one room, you can read just one, or take their average. The average is slightly steadier,
    and the single reading is easier to explain. If they nearly always agree, there is little to choose between the two.
  example: >-
    Three test scores that move together can become one average mark. Height and weight can become body mass index,
    which measures build rather than size.
  then: [which_to_keep, penalties, why_keep_one, standard_units]

redundant_or_useless:
  title: Is noise the same problem as overlap?
  reply:
    - >-
      They are two different problems, although both give large p-values. A *redundant* column repeats another
      predictor, and may predict well by itself. A *useless* one tells you nothing about the outcome, whether it is
      random noise or a real measurement that happens not to help. Noise correlates with nothing, so it is not
      collinear.
    - >-
      {% if named and x.in_model %}For {{ x }}, p is {{ x.p | p_value }}, and it has
      {{ "a" if x.overlaps else "no" }} close partner among the predictors of this fit.
      {%- if x.is_noise %} It is random by design.{% endif %}{% endif %}
    - >-
      To sort a column, ask whether it has a close partner among the predictors, and whether it goes with the outcome.
      The best have no partner, yet do predict.
  again: >-
    Picture two unhelpful people in a meeting. One repeats whatever a colleague has just said, so they are right but add
    nothing. The other calls out random numbers. If the colleague left, you would want the first to stay. You would
    never need the second.
  example: >-
    For predicting weight, height in inches is redundant once you have height in centimetres. A dice roll is useless,
    whatever else you have.
  then: [noise, collinearity, keep_insignificant, correlations]
  corrects: [noise_collinear]

r2_fell:
  title: Why did R² go down?
  about: number
  reply:
    - >-
      Plain R² can only fall or stay level when you drop a column from a fit to the same rows, so a dip does not mean
      that you broke anything. The bigger model could always have matched the smaller one, by setting that coefficient
      to zero.
    - >-
      {% if dropped and not added %}{% set fall = before.q("r2") - fit.q("r2") -%}
      Plain R² was {{ before.q("r2") | fixed(4) }}, and is now {{ fit.q("r2") | fixed(4) }}.
      {% if fall < 0.001 %}A gap so small can vanish in rounding.{% elif fall < 0.02 %}That is a small fall.
      {%- else %}That is a large fall, so check whether something useful went.{% endif %}{% endif %}
    - >-
      The size of the fall shows how much the column knew that the others did not. A column with news of its own leaves
      a big hole. To compare models of different sizes fairly, use adjusted R².
  again: >-
    Take a player out of a quiz team, and the team cannot know more than before. If that player only ever guessed, or
    knew just what a teammate knew, the score hardly moves. If they were the only one who knew any history, it drops a
    lot.
  example: >-
    Drop door colour from a rent model, and R² might slip from 0.8302 to 0.8301. Drop floor area, and it might fall to
    0.40.
  then: [adjusted_r_squared, adjusted_rose, compare, more_predictors]

adjusted_rose:
  title: How can adjusted R² rise while R² falls?
  about: number
  reply:
    - >-
      Adjusted R² charges a small fee for every predictor. Dropping one refunds the fee. If the refund is bigger
      than the fit that was lost, the adjusted figure rises even as plain R² slips.
    - >-
      The fee works by scaling up the unexplained share by (n − 1) / (n − k − 1), where n counts the rows, k the predictors.
      {%- if fit and fit.family == "ols" %} In your fit it comes to about
      {{ ((1 - fit.q("r2")) / fit.df) | digits(count=2) }} a predictor.{% endif %}
    - >-
      A column pays its way when its t is beyond 1 or −1. The fee is the same for a random column as for a duplicate.
  again: >-
    Think of R² as sales, and of adjusted R² as profit. Close a shop that sells almost nothing, and your sales dip a
    little. But you also stop paying its rent, so your profit goes up.
  example: >-
    With 50 flats and 10 predictors, an R² of 0.80 adjusts to 0.749. With 5 predictors and an R² of 0.79, it adjusts to
    0.766.
  then: [adjusted_barely_moved, adjusted_r_squared, r2_formula, compare]

adjusted_barely_moved:
  title: Is so small a change worth anything?
  about: number
  reply:
    - >-
      A gap of a thousandth or two cannot separate two models, whichever is ahead. Nor should you expect much more,
      since with many rows the charge for each column is tiny. So quote both of your figures, and do not claim a big or
      a significant gain. A friend who kept other columns may land just on the other side.
    - >-
      {% set change = fit.q("adj_r2") - before.q("adj_r2") -%}
      {% if dropped and change < -0.0025 %}Yours is a real fall, so check whether you dropped a column that matters.
      {%- elif not graded("adjusted_change") %}Yours went from {{ before.q("adj_r2") | fixed(4) }} to
      {{ fit.q("adj_r2") | fixed(4) }}.{% endif %}
    - >-
      {% if graded("dropping_justified", "adjusted_change") %}A score is only one way to judge a model. If two tie, what
      else would make you prefer one? Compare their lengths and their standard errors.
      {%- else %}A tie favours the smaller model. It fits as well with fewer columns, and is easier to read and
      explain.{% endif %}
  again: >-
    You are right that so small a change proves little by itself. But suppose that you take four things out of your
    suitcase, and the holiday goes just as well. You would not say that repacking failed because the holiday was no
    better. What did you learn about those four things?
  example: >-
    One cake recipe has twelve ingredients, and tasters score it 8.1. Another has seven, and scores 8.1 too. Which would
    you write down for a friend?
  then: [compare, adjusted_rose, became_significant, feature_selection]

vif:
  title: What is a VIF?
  reply:
    - >-
      A VIF, or *variance inflation factor*, measures how well the other predictors together can predict this one. A VIF
      of 1 means no overlap. Above 5 deserves a look, and above 10 is usually called too high. Its square root says how
      many times as large the overlap makes the standard error.
    - >-
      {% set v = fit.q("vif", x) %}In your fit, {{ x }} has a VIF of {{ v | fixed(1) }}.
    - >-
      A correlation looks at one pair at a time. A VIF also catches a column that is a blend of several others, even
      when no single pair is high. So it is good supporting evidence, while the matrix shows *which* columns go
      together.
  again: >-
    Cover one column with your hand, and try to guess it from the rest. If you cannot, its VIF is near 1, and it brings
    something new. If you can guess it almost exactly, its VIF is large, and the model will struggle to measure its own
    effect.
  example: >-
    A total mark is nearly the sum of five separate tests. It may correlate only 0.5 with each, yet its VIF is huge,
    since together they give it away.
  then: [variance_inflation, collinearity_harm, correlation_threshold, standard_error]

correlation_with_outcome:
  title: Is correlation with the outcome a problem?
  reply:
    - >-
      Correlation with the outcome is good news, since it is the signal that the model uses. Collinearity is only about
      predictors that correlate with *each other*, which leaves the model unable to tell them apart. Two predictors can
      both go with the outcome and still be unrelated to each other.
    - >-
      {% if not x.overlaps %}For instance, {{ x }} has an r of {{ x.corr(fit.outcome) | fixed(3) }} with
      {{ fit.outcome }}, and that is not collinearity.{% endif %}
    - >-
      It does no harm to have the outcome in the matrix. Use its row to see what may be useful, and skip that row when
      you look for overlap.
  again: >-
    You want each witness to know a lot about the crime. That is correlation with the outcome. You do not want witnesses
    who have all copied one story from each other. That is collinearity. The same kind of number is welcome in one place
    and a warning in the other.
  example: >-
    Floor area correlating with rent at 0.8 is just what you hope for. Floor area correlating with number of rooms at
    0.95 is the problem.
  then: [collinearity, outcome_correlations, read_correlations, low_correlation]
  corrects: [correlation_with_target]

why_correlated:
  title: Why do those columns move together?
  reply:
    - >-
      Columns usually move together because one underlying thing drives them all. Each is then a *proxy* for it, which
      means a stand-in for something that is not measured directly. Big houses have more rooms, more windows and higher
      heating bills, all because they are big.
    - >-
      A high correlation is no sign of a typing error. Nor does it show that one column causes another, although one may
      have been set with the other in mind.
    - >-
      {% if pairs %}Picture one {{ row }} that is high on {{ cluster | listed }}, and another that is low. What single
      difference between the two would explain that?{% endif %}
  again: >-
    When the tide comes in, every boat in the harbour rises. No boat is lifting another, and nobody has measured
    wrongly. They are all sitting on the same water. So ask what the water is for your columns.
  example: >-
    Among children, height, shoe size and vocabulary all rise together. Each is a proxy for age, and none of them causes
    the others.
  then: [why_keep_one, column_meaning, confounding, which_to_keep]

collinearity_in_logit:
  title: Does collinearity matter in a logit?
  about: event
  reply:
    - >-
      Collinearity does the same harm in a logit as in a linear model, because it lies in the predictors and not in the
      outcome. Overlapping columns get large standard errors, so their odds ratios have wide intervals and may point the
      wrong way. The predicted probabilities suffer much less.
    - >-
      The check is the same too. Correlations among predictors do not depend on the outcome, so a matrix that you have
      already made still holds. Look again only if you bring in new columns.
    - >-
      {% set twins = fit.predictors | selectattr("overlaps") | list %}{% if twins %}In your logit, {{ twins | listed }}
      each have a partner at 0.9 or more.{% elif fit.predictors | length > 1 %}In your logit as it stands, no pair
      reaches 0.9.{% endif %}
  again: >-
    If you cannot tell two twins apart, it does not help to ask them a different question. A logit asks a yes-or-no
    question of the same columns, and still has to share out the credit among them.
  example: >-
    Left and right shoe size muddle a model of height. They muddle a model of who makes the basketball team just as
    much.
  then: [choose_predictors, collinearity_harm, variance_inflation, correlations]

perfect_collinearity:
  title: What if two columns are identical?
  reply:
    - >-
      With a correlation of exactly 1 or −1, the two coefficients have no single answer. Any amount can be moved from
      one to the other without changing a prediction, so endless splits fit equally well. This is *perfect
      collinearity*. It also arises when one column is an exact sum of others. Just short of 1 there is an answer,
      though a shaky one.
    - >-
      Software then refuses to fit, drops a column, or prints an arbitrary split. The cure is to remove one, which loses
      nothing. It is also why a set of categories always leaves one group out as the reference.
  again: >-
    I tell you that two numbers add up to 10, and ask what they are. They could be 5 and 5, or 9 and 1, or 100 and −90.
    Nothing in the question lets you choose. Identical columns set the model that very puzzle.
  example: >-
    Temperature in Celsius and in Fahrenheit correlate at exactly 1. A model of ice-cream sales can use either, but
    cannot give each an effect of its own.
  then: [collinearity, vif, categories, condition_number]

feature_selection:
  title: How do I decide what to drop?
  reply:
    - >-
      Ask of each column whether it tells the model something about the outcome that the others do not. Choosing in this
      way is called *feature selection*, or pruning. Its aim is *parsimony*: the simplest model that does the job.
    - >-
      Look first for groups that move together, and then for columns with no sign of an effect and no reason to have
      one. Keep those whose intervals are well clear of zero, whatever the coefficient's size. Drop one at a time, and
      refit.
    - >-
      There is no set number to keep. Stop when a further drop would clearly worsen
      {{ "AIC" if fit and fit.family != "ols" else "adjusted R²" }}, since you can prune too much. Use that score as a
      guide, and do not chase its last decimal.
  again: >-
    Think of picking a small team. Of each person, ask what you would lose if they stayed at home. If someone else does
    the same job, or they do no job, you lose little. Send one home, and then ask again, because the answers change.
    Stop when everyone left would be missed.
  example: >-
    A rent model has square metres, square feet, distance to the station and door colour. You would drop square feet and
    door colour, refit, and check that little had been lost.
  then: [correlations, redundant_or_useless, drop_all_insignificant, pruning_done]

what_dropping_does:
  title: What does dropping a predictor do?
  reply:
    - >-
      Dropping a predictor only leaves that column out of the model's formula. It removes no rows and deletes no data,
      so you can put the column back at any time. *Pruning* just means dropping the ones that you do not need.
    - >-
      To *refit* is to run the regression again with the new list. All the remaining coefficients are worked out afresh,
      so they may shift, above all for columns that overlapped with the one that left.
    - >-
      {% if dropped %}Your current fit leaves out {{ dropped | listed }}, and uses {{ fit.n }} rows.{% endif %}
  again: >-
    It is like cooking a dish again without one ingredient. The ingredient is still in the cupboard, and you can use it
    next time. You only adjust the others a little to suit. Nothing that you try here can damage the table.
  example: >-
    Going from `rent ~ area + age` to `rent ~ area` drops age. Every flat is still used, and the age column is still in
    the table.
  then: [feature_selection, coefficients_moved, compare, r2_fell]
joint_test:
  title: Can several columns be tested at once?
  asked: [can you run a partial F test, is there a formal test that the smaller model is as good, test those columns jointly,
    how do i compare nested models with a test, are the three significant together, what is a joint hypothesis test]
  about: number
  reply:
    - >-
      Yes, with a *partial F test*. It asks whether the larger model explains more than that many useless columns would by
      chance. An F near 1 is what useless columns give. Overlapping columns can pass it together though each fails alone.
    - >-
      {% if before and dropped and not added %}For leaving out {{ dropped | listed }}, F is {{ (before.q("r2") - fit.q("r2")) /
      (before.terms | length - fit.terms | length) / ((1 - before.q("r2")) / before.df) }}. {% endif %}In a notebook, fit both
      models on the same rows, and `larger.compare_f_test(smaller)` gives F and its p-value.
  then: [compare, f_test, adjusted_r_squared]
