# Statements in words that are sound or not for any regression, so `check` reports them. A course's own are in its
# rubrics/stances.yaml, in the same format.
causal: {fact: causation, misconception: causal, why: "A fit shows association; by itself it cannot show cause."}
other_claim: {fact: unknown, why: This is a kind of claim that cannot be checked against the fit.}
not_holding_fixed:
  {fact: holding_fixed, is: false, needs_predictors: 2, why: Each coefficient of a multiple regression holds the others fixed.}

r2_accuracy:
  {fact: r_squared, is: false, misconception: r2_as_accuracy, families: [ols],
   why: "R² is the share of variation explained, not how often the model is right."}
r2_rows:
  {fact: r_squared, is: false, misconception: r2_as_rows, families: [ols],
   why: "R² is the share of variation explained, not a share of the rows."}
r2_new_data:
  {fact: r_squared, is: false, misconception: r2_out_of_sample, families: [ols],
   why: "R² describes the rows that were fitted, and promises nothing about new ones."}

sound_theory: {fact: inference, is: true, why: That is a sound account of it.}
false_theory: {fact: inference, is: false, why: That is not what this statistic or test means.}
p_as_chance:
  {fact: inference, is: false, misconception: p_as_chance,
   why: "A p-value is how surprising the data would be with no effect, not the chance that a hypothesis is true."}
p_as_size: {fact: inference, is: false, misconception: p_as_size, why: A p-value says nothing of how large an effect is.}
null_proved:
  {fact: inference, is: false, misconception: null_proved,
   why: "A large p-value means that the data cannot tell the effect from none, not that there is none."}
interval_as_data:
  {fact: inference, is: false, misconception: interval_as_data,
   why: "A confidence interval is for the coefficient, and says nothing of where the cases lie."}

misses_most: {fact: catch_rate, when: {quantity: recall, below: 0.5}}
catches_most: {fact: catch_rate, unless: {quantity: recall, below: 0.5}}
more_misses: {fact: catch_rate, when: {quantity: missed, above: false_alarms}, partial: true}
more_alarms: {fact: catch_rate, when: {quantity: false_alarms, above: missed}, partial: true}
swapped_errors:
  {fact: catch_rate, is: false, misconception: swapped_errors, families: [logit],
   why: "A missed event is a false negative; a false alarm is a false positive."}
