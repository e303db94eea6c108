# What this course counts as a sound reason or conclusion. Each key is a kind of statement that the reader knows.
holding_fixed: {fact: holding_fixed, is: true}

all_coefs_fine: {fact: unstable_coefficient, unless: &collinear {quantity: collinear_pairs, above: 0}}
corr_high: {fact: cluster_correlation, when: *collinear, of_collinear: true}
corr_target:
  {fact: cluster_correlation, is: false, misconception: correlation_with_target,
   why: "Collinearity is correlation among the predictors, not with the outcome."}
corr_diagonal: {fact: cluster_correlation, is: false, why: "The diagonal is always 1, so it shows nothing."}
same_information: {fact: same_information, is: true}
kept_all: {fact: kept_one, is: false, why: One of the collinear columns is enough.}
kept_none: {fact: kept_one, is: false, why: Dropping all of them loses what they measure.}

fit_steady: {fact: adjusted_change, when: {quantity: adjusted_change, above: -0.02, below: 0.02}}
fit_up: {fact: adjusted_change, when: {quantity: adjusted_change, above: 0}}
fit_down: {fact: adjusted_change, when: {quantity: adjusted_change, below: 0}}
fit_jumped: {fact: adjusted_change, when: {quantity: adjusted_change, above: 0.02}}
fit_crashed: {fact: adjusted_change, when: &crashed {quantity: adjusted_change, below: -0.02}}
drop_justified: {fact: dropping_justified, is: true}
drop_mistake: {fact: dropping_justified, when: *crashed}
more_is_better:
  {fact: dropping_justified, is: false, misconception: more_is_better,
   why: "A predictor that adds nothing makes a model worse, not better."}
drop_raised_r2: {fact: dropping_justified, is: false, why: Dropping a column can never raise plain R².}

accuracy_praise: {fact: accuracy_shows_quality, unless: &misses_most {quantity: recall, below: 0.5}, misconception: accuracy_trap}
not_ready: {fact: readiness, when: *misses_most}
lower_cutoff: {fact: readiness, when: *misses_most}
ready: {fact: readiness, unless: *misses_most}
raise_cutoff: {fact: readiness, unless: *misses_most}
events_rare: {fact: why_missed, when: &rare {quantity: base_rate, below: 0.5}}
events_common: {fact: why_missed, unless: *rare}
high_bar: {fact: why_missed, when: *misses_most}
false_cause: {fact: why_missed, is: false, why: "When events are rare, few probabilities reach the cutoff."}

order_sensible: {fact: ordering, when: &in_order {quantity: high_example, above: low_example}}
order_odd: {fact: ordering, unless: *in_order}
probability_useful: {fact: probabilities_useful, is: true}
label_better: {fact: probabilities_useful, is: false, why: A yes or no throws away how likely the event is.}
probability_certain: {fact: probabilities_useful, is: false, why: A probability is not a certainty about any one case.}

impossible_probability: {fact: probability_bounds, is: true}
negative_is_real: {fact: probability_bounds, is: false, why: A probability cannot be below 0.}
line_unbounded: {fact: line_shape, is: true}
blames_data: {fact: line_shape, is: false, why: "The data are sound; a straight line has no floor or ceiling."}
curve_bounded: {fact: bounded_model, is: true}
just_clip: {fact: bounded_model, is: false, why: That hides the value and leaves the shape wrong.}
