# `says` names the mistake, straight after the student's own words. The ladder is as in hints.yaml.
odds_as_probability:
  says: That confuses odds with probability.
  question: Your wording is about how likely the event is. Which quantity does this kind of ratio act on?
  idea: Odds are p / (1 - p). Words such as "likely", "chance" and "risk" speak of p, and p changes by a different amount for each starting point.
  example: A probability of 0.5 is odds of 1. A ratio of 3 takes those odds to 3, which is a probability of 0.75, so the probability did not triple.
percent_slip:
  says: That turns the ratio into the wrong percentage.
  question: What percentage change would a ratio of exactly 1 be? How far from that is yours?
  idea: A ratio includes the 100% that you started with. Only its distance from 1 is change.
  example: A ratio of 1.3 is 30% higher, not 130% or 1.3%. A ratio of 0.4 is 60% lower.
coef_as_ratio:
  says: That uses the log-odds coefficient where the odds ratio belongs.
  question: The table has two columns for each predictor's effect. Which one did your number come from?
  idea: A logit's coefficient is on the log-odds scale. It becomes a multiplier only through exp().
  example: A coefficient of 1.1 gives exp(1.1), a ratio of about 3. It is neither a ratio of 1.1 nor a rise of 110%.
additive:
  says: That adds the ratio on, as if it were a fixed amount.
  question: What arithmetic does the word "ratio" call for?
  idea: Coefficients add on the log-odds scale. Undoing the log turns adding into another operation.
  example: With a ratio of 3, odds of 0.1 become 0.3 and odds of 2 become 6. The amount gained differs each time.
wrong_direction:
  says: That has the effect running the wrong way.
  question: Check the sign in that row. As the predictor goes up, which way does the outcome go?
  idea: A positive coefficient, or a ratio above 1, means that the two rise together. A negative one, or a ratio below 1, means the opposite.
  example: In a rent model, -12 on the building's age means that older buildings are cheaper.
causal:
  says: That claims a cause, and a fit to observed data shows only association. It costs no points.
  question: Could something else lie behind both the predictor and the outcome?
  idea: A regression compares cases as it finds them. Nobody changed the predictor to see what would follow.
  example: Ice-cream sales predict drownings, because both rise in hot weather. Banning ice cream would save nobody.
accuracy_trap:
  says: That takes overall accuracy as proof of a good classifier.
  question: What accuracy would you get by predicting that the event never happens, and how many real ones would that catch?
  idea: Accuracy pools both kinds of case, so the larger group decides it.
  example: If 6% of gym members cancel, "nobody cancels" is 94% accurate and finds no one.
swapped_errors:
  says: That swaps false positives and false negatives.
  question: In "false positive", which word is the model's call, and which says whether it was right?
  idea: Positive and negative name the prediction. False means that the prediction turned out wrong.
  example: A smoke alarm set off by toast is a false positive. One that stays silent in a fire is a false negative.
r2_as_accuracy:
  says: That reads R² as a hit rate, but it compares spreads and counts no right answers.
  question: This model predicts a number and almost never hits it exactly. So what can R² be a share of?
  idea: R² compares the spread left around the predictions with the spread that there was to begin with. It counts no rows.
  example: A rent model can have an R² of 0.83 without getting a single rent exactly right.
r2_as_rows:
  says: That reads R² as a share of the cases, but it compares spreads and counts no rows.
  question: Could you sort the rows into those that the model explains and those that it does not?
  idea: Every prediction is somewhat off. R² sums up how far off they are, compared with guessing the average.
  example: With an R² of 0.83, a rent model may be a little off for every flat, and exact for none.
r2_out_of_sample:
  says: That stretches an in-sample R² to cases that the model has not seen.
  question: Which rows was this R² computed on?
  idea: A model is tuned to its own rows, so its fit to them promises nothing about others.
  example: A rent model with an R² of 0.83 on last year's flats may do much worse on next year's.
noise_collinear:
  says: That counts the noise columns as collinear.
  question: Find the noise columns in the correlation matrix. What do they correlate with? Is being useless the same fault?
  idea: Collinear columns repeat each other. A useless column repeats nothing, and goes for another reason.
  example: Height and arm span are collinear. A dice roll is collinear with neither, and is no help either.
more_is_better:
  says: That assumes that more predictors make a better model, which is the very thing that adjusted R² is there to test.
  question: What would plain R² do if you added a column of dice rolls?
  idea: Plain R² never falls when a column is added, so a rise in it is no evidence that the column helps.
  example: Give a model of 30 rents 29 columns of dice rolls and its R² is 1, though it has learned nothing.
correlation_with_target:
  says: That looks for collinearity in correlations with the outcome.
  question: Collinearity stops a model from telling predictors apart. Does that depend on how they relate to the outcome, or to each other?
  idea: Correlation with the outcome is what makes a predictor useful. The trouble lies elsewhere in the matrix.
  example: Area correlating with rent is good news. Area in feet correlating with area in metres is the problem.
probability_as_odds:
  says: That calls a probability odds.
  question: Which of the two does a prediction from the model give you?
  idea: A probability p is a share of cases. Odds are p / (1 - p), and can be any positive number.
  example: A probability of 0.75 is odds of 3.
other_model:
  says: That is not the column in the model pinned to this exercise.
  question: Which is out of date, your sentence or the pinned model?
  idea: Your answer is judged against the pinned model. To change it, fit the one that you mean and pin that.
  example: If you wrote about keeping height but pinned a model with arm span, either one can be changed to match.
not_known_in_advance:
  says: One of those predictors is not known when the decision is made.
  question: On the day that you decide, which of your columns is still blank?
  idea: A column filled in after the outcome leaks the answer into the fit.
  example: The reason for leaving predicts gym cancellations perfectly, but it exists only once a member has left.
p_as_chance:
  says: That reads a p-value as the chance that a hypothesis is true.
  question: A p-value is worked out by first assuming something. What is assumed?
  idea: It takes "no effect" as given, and asks how unusual the data would then be. It cannot also say how likely that assumption is.
  example: A fair coin gives five heads in a row 3% of the time. After five heads, the coin in your pocket is still almost surely fair.
p_as_size:
  says: That reads a p-value as the size of an effect.
  question: What would happen to this p-value with ten times the rows, and what would happen to the coefficient?
  idea: A p-value weighs the estimate against its noise. Size is in the coefficient and its units.
  example: Among a million flats, a balcony that adds ten cents to the rent can have a tiny p-value.
null_proved:
  says: That takes a lack of evidence as proof that there is nothing to find.
  question: Which values besides no effect lie inside that interval?
  idea: Data that cannot tell an effect from none may not be able to tell it from a large one either.
  example: Three patients will show no clear difference between a strong drug and a sugar pill.
interval_as_data:
  says: That reads a confidence interval as a range that holds the cases.
  question: With far more rows, would the interval narrow? Would the cases grow more alike?
  idea: The interval is about one unknown number, the coefficient. It says nothing of how the rows are spread.
  example: The mean height of a nation can be known to a millimetre, though hardly anyone is that tall.
