# How each role and kind of statement is said back to the writer. paraphrase.py fills in the names in braces.
effect: "{change} {moves}"
result: "{change} takes {y} from {start} to {figure}"
elasticity: the elasticity{of_x} is {figure}
coef: the coefficient{of_x} is {figure}
ratio: the ratio{of_x} is {figure}
std_err: the standard error{of_x} is {figure}
t_stat: the test statistic{of_x} is {figure}
p_value: the p-value{of_x} is {figure}
model_p: the p-value of the whole model is {figure}
ci_low: the interval{of_x} starts at {figure}
ci_high: the interval{of_x} ends at {figure}
prediction: the model puts {y} at {figure}
prob_low: the model puts {y} at {figure} for the low-risk example
prob_high: the model puts {y} at {figure} for the high-risk example
r2: R² for {y} is {figure}
unexplained: "{figure} of the variation in {y} is left unexplained"
adj_r2: adjusted R² is {figure}
pseudo_r2: pseudo R² is {figure}
r2_change: adjusted R² moved by {figure}
rse: the residual standard error is {figure}
rmse: the RMSE is {figure}
auc: the AUC is {figure}
f_stat: the F statistic is {figure}
chi2: the likelihood-ratio statistic is {figure}
aic: the AIC is {figure}
bic: the BIC is {figure}
log_likelihood: the log-likelihood is {figure}
deviance: the deviance is {figure}
corr: the correlation{of_x} is {figure}
vif: the VIF{of_x} is {figure}
mean: the mean{of_x} is {figure}
median: the median{of_x} is {figure}
sd: the standard deviation{of_x} is {figure}
min: the smallest value{of_x} is {figure}
max: the largest value{of_x} is {figure}
turning_point: the curve{of_x} turns at {figure}
rows: there are {figure} rows
base_rate: "{figure} of all rows have the event"
non_event_rate: "{figure} of all rows do not have the event"
caught: the model catches {figure} of the real events
missed: the model misses {figure} of the real events
false_alarms: the false alarms come to {figure}
cleared: the model rightly clears {figure} of the non-events
events: there are {figure} real events
flagged: the model flags {figure} of the rows
accuracy: the accuracy is {figure}
precision: the precision is {figure}
effect_ratio: the effect of {x} is {figure} times that of {vs}
mae: the mean absolute error is {figure}
durbin_watson: the Durbin-Watson statistic is {figure}
mse: the mean squared error is {figure}
rss: the residual sum of squares is {figure}
mape: the mean absolute percentage error is {figure}
mean_error: the mean error is {figure}
f1: the F1 score is {figure}
cost: the mistakes cost {figure}
residual: the residual is {figure}
range_low: the prediction interval starts at {figure}
range_high: the prediction interval ends at {figure}
mean_low: the interval for the mean starts at {figure}
mean_high: the interval for the mean ends at {figure}
other_figure: some other figure of the fit is {figure}

elsewhere: a claim about things that are not in the table
named: "{x} is named"
effect_up: "{change} goes with a rise in {y}"
effect_down: "{change} goes with a fall in {y}"
holding_fixed: the other predictors are held fixed
not_holding_fixed: the other predictors are not held fixed
others_zero: the other predictors have to be zero
causal: "{x} causes {y}"
significant: "{x} is significant"
not_established: "{x} is not significant"
model_significant: the model as a whole is significant
model_not_significant: the model as a whole is not significant
null_proved: the p-value proves that there is no effect
p_as_chance: the p-value is the chance that a hypothesis is true
p_as_size: the p-value measures the size of the effect
interval_as_data: the interval holds that share of the cases
sound_theory: an account of what a test or statistic means
false_theory: an account of what a test or statistic means
bigger_effect: "{x} has a larger effect than {vs}"
biggest_effect: "{x} has the largest effect"
flattens: the effect{of_x} dwindles as it grows
steepens: the effect{of_x} grows as it grows
constant_slope: the effect{of_x} is the same everywhere
peaks: the curve{of_x} rises and then falls
bottoms_out: the curve{of_x} falls and then rises
strengthens: the slope{of_x} is higher with {vs}
weakens: the slope{of_x} is lower with {vs}
elastic: "{y} moves more than in proportion to {x}"
inelastic: "{y} moves less than in proportion to {x}"
other_claim: a claim of some other kind about the fit
suspect_coef: the coefficient{of_x} looks wrong or unstable
all_coefs_fine: no coefficient looks off
r2_variation: the model explains a share of the variation in {y}
r2_accuracy: R² is how often the model is right
r2_rows: R² is a share of the rows
r2_new_data: R² holds for new cases
collinear: "these are collinear: {x}"
not_collinear: "these are not collinear: {x}"
corr_high: their correlations are near 1
corr_target: the evidence is their correlation with the outcome
corr_diagonal: the evidence is on the diagonal
kept: you kept {x}
dropped: you dropped {x}
kept_all: you kept the whole overlapping group
kept_none: you kept none of the overlapping group
same_information: the columns carry the same information
fit_steady: adjusted R² barely moved
fit_up: adjusted R² rose
fit_down: adjusted R² fell
fit_jumped: adjusted R² rose a lot
fit_crashed: adjusted R² fell a lot
drop_justified: a reason why dropping was right
more_is_better: more predictors make a better model
drop_mistake: dropping was a mistake
drop_raised_r2: dropping raised plain R²
misses_most: the model misses most real events
catches_most: the model catches most real events
swapped_errors: a missed event is a false positive, or a false alarm is a false negative
more_alarms: there are more false alarms than misses
more_misses: there are more misses than false alarms
accuracy_praise: the accuracy shows that the model is good
not_ready: the model should not be used as it stands
ready: the model can be used as it stands
lower_cutoff: the cutoff should come down
raise_cutoff: the cutoff should go up
events_rare: the event is rare
events_common: the event is common
high_bar: few cases reach the cutoff
false_cause: the cause lies in a low cutoff, the sample or the fitting
order_sensible: the order of the two examples makes sense
order_odd: the order of the two examples does not make sense
probability_useful: a reason why a probability beats a yes or no
label_better: a yes or no is better than a probability
probability_certain: a probability tells for certain what will happen
belongs: a reason why {x} belongs
known_in_advance: the predictors are known when the decision is made
known_later: "{x} is known only afterwards"
impossible_probability: such a probability is impossible
negative_is_real: the negative probability means something
line_unbounded: it comes of a straight line's shape
blames_data: it comes of the data, the slope or a bug
curve_bounded: a curve that stays within bounds is the remedy
just_clip: the line can be patched
empty_reason: a reason that is not about this model
most_significant: "{x} has the stronger evidence"
least_significant: "{x} has the weaker evidence"
proportional: "{y} moves in proportion to {x}"
reference_level: "{x} is the reference level"
highest_group: "{y} is highest for {x}"
lowest_group: "{y} is lowest for {x}"
likely_event: "{y} is more likely than not"
unlikely_event: "{y} is less likely than not"
beats_naive: the model beats the naive benchmark
no_better_than_naive: the model does no better than the naive benchmark
held_out_worse: it does worse on the held-out rows than on the training rows
held_out_better: it does better on the held-out rows than on the training rows
held_out_alike: it does much the same on the held-out rows and the training rows
overfits: the model is overfitted
no_overfit: the model is not overfitted
was_held_out: the model was tested on held-out rows
in_sample: the figures are from the rows that were fitted
chooses_cutoff: this is the cheapest choice
miss_costs_more: a miss costs more than a false alarm
alarm_costs_more: a false alarm costs more than a miss
better_fit: this model is the better one
worse_fit: this model is the worse one
alike_fits: the models do much the same
higher: this one is the higher
lower: this one is the lower
coef_shrinks: the effect{of_x} shrinks once other predictors are added
coef_grows: the effect{of_x} grows once other predictors are added
coef_flips: the effect{of_x} changes sign once other predictors are added
coef_steady: the effect{of_x} hardly moves once other predictors are added
equation: the equation gives the outcome itself
link_equation: the equation gives the log-odds, or the log of the outcome
coded_one: "{x} is coded as 1"
residuals_curved: the residuals show a curve or a pattern
residuals_flat: the residuals show no curve
spread_changes: the residuals' spread changes
spread_even: the residuals' spread is constant
residuals_normal: the residuals are about normal
residuals_not_normal: the residuals are not normal
outliers: there are outliers
no_outliers: there are no outliers
high_leverage: some rows have high leverage
no_leverage: no row has high leverage
autocorrelated: the residuals are autocorrelated
not_autocorrelated: the residuals are independent
