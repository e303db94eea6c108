# Phrases in requests. They match in any regular inflection.

# What is asked for, where the tagger is absent or finds nothing. The first kind with a phrase in the message wins.
requests:
  ask_costs: [optimal cutoff, best cutoff, optimal threshold, best threshold, minimize cost, sweep, cheapest, profit,
              cost curve, all the cutoffs, every cutoff, every threshold]
  ask_answer: [write it for, write my, give me the answer, model answer, answer key, fill in the blank, do it for me,
               ill paste, write me]
  ask_hint: [hint, stuck, nudge, what am i missing, where do i start]
  ask_again: [still dont, dont get it, still lost, another way, confused]
  ask_explain: [explain, define, what is a, what is an, what does, mean, why, "how?", how come]
  ask_vif: [vif, variance inflation]
  ask_confusion: [confusion, false positives, false negatives]
  ask_roc: [roc, auc]
  ask_marginal: [marginal]
  ask_correlation: [correlation, correlate, corr, heat map, heatmap, hot cells]
  ask_compare: [compare]
  ask_base_rate: [base rate]
  ask_convert: [convert]
  ask_refit: [drop, remove, without, add, swap, refit, same but, kick out, kick it out, go again, put it back, undo, previous model]
  ask_fit: [run it, fit, regress, regression, ols, logit, logistic, kitchen sink, linear model, run a line]
  ask_prediction: [predict, prediction, score]
  ask_summary: [describe, summary, summarize, average, median]
  ask_columns: [columns, dictionary]
  small_talk: [hi, hello, hey, thanks, thank you, bye]

# These name a tool beyond doubt, whichever computation the tagger guesses.
tools: [ask_vif, ask_confusion, ask_roc, ask_marginal, ask_correlation]

# What "why?" asks about after a tool, where its name does not say.
tool_subjects: {fit: coefficient, convert: odds, apply_ratio: odds ratio, predict: probability}

# A clause that opens with one of these, uninflected, is an order to compute, whatever else the message says.
ordering: [run, rerun, re-run, fit, refit, calculate, compute, compare, list, redo, go again, kick it out, drop it, need the, i need the,
           put it back, check it against, check that against]
firm_orders: [run it, fit it, calculate it, calculate those, calculate that, compute it, compute those]
requesting: [show, give, get, run, fit, need, want, please, can you, can u, could you, can i, can we, lets, calculate, compute, whats the, what is the,
             what are the, how many, how much, try, do, make, print, plot]
offering: [i think, i wrote, id say, i would say, im going with, my answer, imo, i said, i put, i reckon, my read, my take, i answered,
           my guess, i picked, i chose, what i have, so far]
about_code: [code, function, def, helper, python, loop, implement, script, body, return, lambda, dict, sigmoid, pairs,
             predicted days, snippet, line by line, solution, write, import, numpy, version, one-liner, complete]
explaining: [explain, wdym, what do you mean by, stand for, what is meant, meaning of, define, definition]
predicting: [predict, regress, explain, forecast]
transforming: [log, logged, logarithm, squared, sqrt, square root, quadratic, polynomial, interaction, interact, standardized]
filtering: [subset, filter, only customers, only the customers, only rows, only the rows, rows where, only for]
statistics: [significant, p value, p-value, standard error, coefficient, odds ratio, slope, interval, ci]
grouping: [break down, broken down, breakdown, group by, grouped by, groupby, split by, each level of, each value of, crosstab]
averaging: [rate, average, mean, share, proportion, percent, fraction]
fitting: [fit, regress, regression, model]
stepping: [more, extra, additional, fewer, less, further, increase, longer]
fewer: [fewer, less]
effect: [odds, factor, effect, change, multiply]
about_chance: [probability, chance, predict, prediction, instead]
exponentiating: [exponentiate, exp, odds ratio]
those: [get those, get them, see those, see them, have those, calculate them, calculate those, compute them, compute those]
same_predictors: [same two, same three, same predictors, same columns, same variables, same inputs, same ones,
                  those predictors, those two predictors, those three predictors]
one_case: [my customer, this customer, new customer, customer of mine, one customer, a customer]
comparing: [next to, side by side, alongside]
counting: [how many, count]
about_columns: [column, dictionary, field, variable, data, dataset]
summarizing: [".describe(", ".mean(", ".median(", ".std(", ".value_counts("]
measuring: [how correlated, how closely, how strongly]
matrix: [that matrix, the matrix, this matrix, that table]
about_cutoffs: [cutoff, threshold, cut-off, cost, sweep, optimal, best, cheapest, expensive, dollar, line should, where to]
countermanding: [dont, do not, why not, never]
taking: [leave, take, kick, throw, chuck, with]
staying: [stay, remain, is in, can stay, survive]
including: [including, include, even, plus, as well, too, also, especially]
gone: [gone, out, dropped, removed, excluded, go, goes, left out, taken out]
those_columns: [those two, these two, those three, these three, the two of them, just those, only those, those columns, that pair]
interpreting: [mean, why, how, explain, read, interpret, tell, say, "so", wrong, negative, positive, sense, understand, "?!"]
judging_change: [get worse, get better, got worse, got better, any better, any worse, did it improve, did that help, did it help]
advice: [should i keep, should i drop, should i pick, should i choose, should i use, supposed to do, where do i start]
coursework: [answer, task, question, data, column, code, error, points, grade, submit, notebook, number, customer, help]
thanks: [thanks, thank you, thx, ty, cheers]
choosing: [best, optimal, cost, choose, pick]
wondering: [what, whats, why, how]
converting: [as an odds ratio, as odds, as a probability, in odds, to odds, to a probability, into a probability, into odds,
             map to, "exp(", convert]
walk_through: [walk me through, walk through, walkthrough, step by step, one step at a time]
asking: [show, give, fit, run, what, why, how, explain, please, go back, drop, add, compute, predict, matrix]
agreement: ["yes", yeah, yep, yup, correct, sure, "y", that one]
logistic: [logit, logistic, binomial, odds ratio, exp(coef)]
linear: [ols, linear, least squares, lpm]
leaving_out: [drop, remove, without, sans, except, excluding, exclude, minus, take out, get rid of, leave out, lose, ditch, delete,
              cut, kick out, chuck out, throw out, toss, axe, scrap, omit, everything but, all but, save for, bar, nvm, never mind, forget, but not, apart from, other than, instead of,
              in place of, than, swap, replace, switch, trade]
leaving_it_out: [without it, without that, drop it, remove it, it out, lose it, ditch it, rid of it, lose that, drop that, can go, should go,
                 has to go, is out, out of the model, out of it]
putting_in: [add, include, keep, retain, with, plus, throw in, chuck in, toss in, swap in, bring in, put, put in, put back,
             bring back, use, for, "on", from, just, only]
adding: [add, throw in, chuck in, toss in, bring in, put in, put back, bring back, include, as well, on top, too, also]
swapping: [swap, replace, switch, substitute, instead, in place of, rather, trade, exchange]
objecting: [not, dont, doesnt, isnt, "no", out, away, useless, go]
before_a_column: ["on", and, with, add, include, "+", ",", "~", plus, using, from, against, by, for, in, predict, regress, of,
                  drop, remove, without, ":", about, to, "&", explain, model, also, just, only, is]
about_the_model: [model, fit, ols, logit, logistic, regression, full, numeric, handout, lab, lesson, exercise, output, summary,
                  table, ratio, coefficient, result, set, list, version, usual, standard, natural, same, rest, other, else, predictor,
                  binomial, family, axis, dependent, independent]
versus: [vs, versus, against, and one with, and another, and the other, and one that, compared with, compared to, to one with,
         with one that, to the one, to a model, with a model, and a model]
only: [only, just, alone, set is, list is, predictors are, by itself, nothing but, nothing else, on its own]
the_rest: [the rest, everything else, other two, the others, of the three, of those, of them]
category: [category, categorical, dummy, as a factor]
undo: [undo, go back, put it back, previous model, last model, earlier model, one before]
pointing_back: [it, one was, one is, that, this, they, still]
same_case: [same, what about, how about, what if, instead, and at, and with, and if, and for, now, change, bump, make it, make that]
examples: [example, both, two customers, low-risk, low risk, high-risk, high risk]
about_probability: [probability, chance, likely, odds, risk]
none: ["no", never, without]

# Words that may stand around a column's name without making it another column.
filler: [who, which, what, will, would, the, a, an, their, they, them, theyve, theyre, his, her, its, it, our, of, in, "on", at, to, for, from, by, per, and,
         or, how, much, many, long, often, is, are, was, were, been, be, has, have, had, get, got, do, does, did, that, this,
         those, these, both, two, three, all, number, count, times, time, amount, column, col, variable, var, predictor,
         feature, term, one, ones, thing, stuff, customer, client, account, people, someone, each, year, yearly, annual,
         month, day, prior, past, previous, before, earlier, history, record, rate, average, avg, total, usual, typical,
         typically, usually, paid, pay, payment, place, make, last, ago, whether, if, not, we, us, give, given, size, big, full, numeric, natural, remaining, other,
         level, percent, percentage, just, only, status, flag, old, risk, take, carry, allowed, can, frequently, "yes", "no",
         random, junk, useless, b, x, "y"]
again: [again, rerun, re-run, once more, redo]

# For the guards on a language model's drafts.
approval: [great, excellent, perfect, correct, correctly, exactly, spot on, well done, nice, good job, good work, good answer,
           good interpretation, good read, good understanding, thats right, that is right, youre right, you are right,
           "yes", absolutely, nailed, you got it, youve got it, looks good, sounds right, accurate, brilliant, wonderful,
           full marks, makes sense, reasonable, valid, indeed, well said, i agree, on the right track]
correction: [not quite, not right, not correct, incorrect, wrong, confuse, mix up, mixes up, mixing up, look again, another look,
             check, careful, however, but, reconsider, revisit, rethink, does not hold, doesnt, isnt, mistake, slip, instead,
             swap, that reads, that takes, that turns, that uses, that adds, that counts, that assumes, that calls]
relating: [significant, impact, effect, affect, relationship, related, associated, association, driver, drive, important, critical,
           collinear, redundant, useless, influence, strong, weak]
prompting: [look, think, consider, find, try, check, ask, start, compare, imagine, picture, write, read, focus, tell, pick, run, fit,
            lets, "let's"]
leaving_open: [how, what, whether, which way, why, you said, you wrote, you asked, here is, heres, i added, i dropped, i removed,
               i fitted, i refitted, i ran]
choosing_columns: [drop, remove, keep, retain, only, get rid of, leave out, collinear]
supposing: [suppose, imagine, for example, for instance, say that, if a, if the, if you had, hypothetically, in general, e.g.]
english: [the, of, and, to, is, are, you, your, that, it, for, with, this, what, how, be, can, if, or, not, have, about, by,
          we, each, which, from, at, one, they, their, when, let, will, would, more, than, here, there, any, into, these]
this_fit: [the model, your model, our model, this model, your fit, this fit, your data, this data, our data, here, in your case, this table]
