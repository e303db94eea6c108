# Statements about regression itself that are false whatever the fit, or under `when`, a condition as in stances.yaml.
# In a wording, CAPITALS are a class in words.yaml, a|b is either, ? makes a word optional, ~2 is up to two other words,
# and … is any stretch of the sentence. None counts in a sentence that
# holds a word or class in `unless`, or a negation unless it is `negative`. `about` is what an objection to it mentions.
# `of_noise` asks that the columns named before the last part of the wording all be noise.
collinearity_narrows_errors:
  wordings: ["collinear|collinearity|multicollinearity|overlap|CORRELATION … shrink|reduce|lower|narrow|tighten ~1 STD_ERR",
             "collinear|collinearity|multicollinearity|overlap|CORRELATION … STD_ERR ~1 shrink|fall|narrow|smaller|tighten"]
  unless: [drop, remove, prune, keep, kept, without, once, after, alone, fix, cure, refit, delete, gone, rid]
  about: [standard error, precise, precision, inflate]
  why: Collinearity makes standard errors larger.
only_positive_collinearity:
  wordings: ["ONLY POSITIVE CORRELATION|one", "NEGATIVE CORRELATION ~2 ignore|harmless|safe|fine"]
  about: [negative, absolute, abs, sign]
  why: A strong negative correlation is as collinear as a positive one.
not_least_squares:
  wordings: ["minimize|minimise ~4 absolute", "line … through as many", "line … through most ~1 point"]
  unless: [square, squared, instead, unlike, median]
  about: [square, squared, least squares, absolute]
  why: OLS minimises the sum of squared errors.
intercept_as_average:
  wordings: ["INTERCEPT … IS average|mean|typical ~3 day|OUTCOME|time|value", "average|typical customer|account|row|case … according ~3 INTERCEPT"]
  unless: [zero, "0", when, if, centre, center]
  about: [intercept, const, constant]
  why: The intercept is the prediction when every predictor is zero, not the average outcome.
p_value_as_belief:
  wordings: ["CHANCE that … no effect", "CHANCE that … effect|COEF IS really|truly|actually? zero", "CHANCE that ~1 null"]
  unless: [if, assume, were, would]
  negative: true
  about: [p-value, p value]
  why: A p-value is how surprising the data would be with no effect, not the chance that there is none.
adjusted_never_falls:
  wordings: ["ADJUSTED R2 … never ~1 DOWN", "ADJUSTED R2 ~1 always ~1 UP"]
  unless: [unlike, while, whereas, but, if, when, ";"]
  negative: true
  about: [adjusted, adj]
  why: Adjusted R² falls when a predictor adds less than its penalty.
measured_on_new_rows:
  wordings: ["IS measure|compute|score|evaluate|test|validate on ~1 held|holdout|unseen|test|validation",
             "IS measure|compute|score|evaluate|test|validate on ~1 HOLD -? out"]
  unless: [should, would, could, next, until, if, normally, usually, real, practice, "no", not, nothing, none, wasnt, isnt]
  negative: true
  about: [in-sample, test set, held out, held-out, holdout, split]
  why: These figures are from the rows that were fitted; nothing was held out.
sigmoid_range:
  wordings: ["sigmoid … between|from -1|−1 JOIN|to"]
  unless: [tanh]
  about: [sigmoid]
  why: The sigmoid lies between 0 and 1.
constant_effect_on_probability:
  wordings: ["CHANCE … by STEADY amount|POINT", "STEADY number|amount of POINT … CHANCE"]
  unless: [ODDS, LOG_ODDS, ols, straight, line, WOULD]
  about: [same amount, constant, curve, depends, sigmoid]
  why: A logit's effect is constant on the odds. On the probability it depends on where the case starts.
cutoff_without_trade_off:
  wordings: ["DOWN ~1 CUTOFF|gate|bar … both ~2 MISS|FALSE_NEGATIVE JOIN ~1 FALSE_POSITIVE",
             "DOWN ~1 CUTOFF|gate|bar … CATCH more … JOIN DOWN ~2 FALSE_POSITIVE"]
  unless: [trade, tradeoff, raise, change, move, shift, TURN]
  about: [cutoff, threshold, false alarm, false positive]
  why: A lower cutoff catches more events and raises more false alarms.
insignificant_so_unrelated:
  wordings: ["none|neither … significant|significance … so|conclude|therefore|thus|hence … no relationship|effect|bearing|link",
             "remove|drop|delete all three|of … none … relationship|related|matter"]
  when: {quantity: collinear_pairs, above: 0}
  unless: [tempting, might, wrongly, mistake, seem, look, TURN]
  negative: true
  about: [significant, significance, all three, account size]
  why: Collinear columns hide one another's effects, so large p-values do not show that they are unrelated to the outcome.
alarms_outnumber_misses:
  wordings: ["FALSE_POSITIVE … outnumber|exceed ~1 MISS|FALSE_NEGATIVE", "more FALSE_POSITIVE THAN ~1 MISS|FALSE_NEGATIVE"]
  when: {quantity: missed, above: false_alarms}
  unless: [DOWN, WOULD, if, CUTOFF, BARE, low]
  about: [false alarm, false positive]
  why: There are more misses than false alarms.
most_flags_false:
  wordings: ["most|majority of? customer|account|case|people|row? that|who? we|it|MODEL? CALLED … IS|be ~1 NON_EVENT|FALSE_POSITIVE"]
  when: {quantity: caught, above: false_alarms}
  unless: [DOWN, WOULD, if, TURN, unflagged, CUTOFF, BARE, low]
  about: [flag, precision]
  why: Most of those flagged have the event.
noise_collinear:
  wordings: ["TERM … second|another collinear|correlate", "TERM … them|they|too as|IS? collinear", "TERM … move together",
             "TERM … tightly|highly|strongly|closely correlate", "TERM … duplicate|copy|track|mirror of? RELATED|TERM"]
  of_noise: true
  unless: [but, while, whereas, although, though, ";", DOUBT, OUTCOME, EVENT, unlike, different, separate, BARE]
  about: [noise]
  why: Noise columns correlate with nothing. They go because they are useless.

# Definitions. The name may be a heading or a label just before the sentence.
recall_as_precision:
  wordings: ["^RECALL … share|fraction|proportion|percentage|POINT of ~1 CALLED"]
  unless: [PRECISION]
  about: [recall, precision]
  why: Recall is the share of real events that are flagged. The share of flags that are right is precision.
precision_as_recall:
  wordings: ["^PRECISION|ACCURACY … share|fraction|proportion|percentage|POINT|many of ACTUAL? EVENT that|who|which|we|it|MODEL … CATCH|CALLED"]
  unless: [RECALL]
  about: [recall, precision, accuracy]
  why: The share of real events that are flagged is recall.
false_negative_as_alarm:
  wordings: ["^FALSE_NEGATIVE ~2 :|IS ~1 NON_EVENT ~5 wrongly|mistakenly|incorrectly? CALLED"]
  unless: [FALSE_POSITIVE, MISS]
  about: [false negative, false positive, swap]
  why: A false negative is a missed event. A flag on a case without the event is a false positive.
false_positive_as_miss:
  wordings: ["^FALSE_POSITIVE ~2 :|IS ~2 EVENT … MISS", "^FALSE_POSITIVE ~2 :|IS ~2 EVENT … CALLED ~2 NON_EVENT|pay"]
  unless: [FALSE_NEGATIVE, TERM]
  about: [false negative, false positive, swap]
  why: A false positive is a flag on a case without the event. A missed event is a false negative.
