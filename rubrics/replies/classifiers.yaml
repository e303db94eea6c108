# From probabilities to calls. The event may be good or bad news, so no reply assumes either.
cutoff:
  title: What is a cutoff?
  about: event
  reply:
    - >-
      A cutoff, or threshold, is the probability at which you turn a prediction into a yes. A case at or above it is
      flagged, so one exactly on it counts too. Cases at 0.49 and 0.51 are nearly alike, but a line must fall somewhere.
    - >-
      People choose the cutoff, and the model does not. The usual start is 0.5, where a yes becomes as likely as a no.
      That suits you only if both mistakes cost the same. It is no official mark of "high", and other values are tried
      to see what changes.
    - &flagged >-
      Here the event is {{ fit.event }}, so *flagged* or *positive* means that the model predicts {{ fit.event }}.{% for
      step in steps if step.widget.calls is defined and step.widget.calls[0] != "Flagged" %} In this lesson that means
      *{{ step.widget.calls[0] | lower }}*.{% endfor %}
  again:
    - >-
      It is a pass mark. The model gives every case a mark between 0 and 100, and you decide what mark counts as a yes.
      Fifty is the habit, but no law says so. Two people can take the same marks and set different pass marks, for good
      reasons.
  example:
    - >-
      You take an umbrella whenever the chance of rain is 40% or more. Your cutoff is 0.4. On a 40% day you take it, and
      on a 39% day you leave it at home.
  then: [cutoff_tradeoff, confusion_matrix, cutoff_keeps_model, under_half_is_not_safe]

confusion_table:
  title: What is a confusion matrix?
  asked: ["What is a confusion matrix?"]
  about: event
  reply:
    - >-
      A confusion matrix counts a model's calls against what really happened, and so shows where it *confuses* one
      outcome with the other. The calls depend on the cutoff, so each cutoff has its own table.{% if fit %} At {{
      fit.cutoff }}, the four boxes are:{% else %} The four boxes are:{% endif %}
    - |-
      - Top left, true positives (TP): flagged, and it happened{% if fit %} ({{ fit.q("caught") }}){% endif %}.
      - Top right, false negatives (FN): not flagged, but it happened{% if fit %} ({{ fit.q("missed") }}){% endif %}.
      - Bottom left, false positives (FP): flagged, but it did not happen
      {%- if fit %} ({{ fit.q("false_alarms") }}){% endif %}.
      - Bottom right, true negatives (TN): not flagged, and it did not happen
      {%- if fit %} ({{ fit.q("cleared") }}){% endif %}.
    - *flagged
  again:
    - >-
      Ask two questions about each case. What did the model say? What really happened? Each has a yes or no answer, so
      there are four piles. In two piles the answers agree, and the model was right. The other two piles are its two
      ways of being wrong.
  example:
    - >-
      A forecaster's 100 days fall into four boxes: 15 wet days that she called wet, 10 wet days that she called dry, 5
      dry days that she called wet, and 70 dry days that she called dry.
  then: [confusion_matrix, errors, matrix_layout, recall]

matrix_layout:
  title: Which way round is the matrix?
  about: event
  reply:
    - >-
      On this page the rows are what really happened, and the columns are the model's calls. The real events are in the
      top row and the flagged cases in the left column, so true positives are at the top left.
    - >-
      A notebook's `crosstab` puts 0 and False first. There the real events are the *bottom* row, labelled 1, and the
      flagged cases are the right column, labelled True. True and 1 both mean yes. Some books swap rows and columns as
      well.
    - >-
      The four counts are the same in every layout, so go by the labels. To see what became of the real events, read
      along their row.
  again:
    - >-
      No layout is the official one, so your table and a friend's can look different and both be right. Ignore the
      corners and read the headings. Put one finger on "it really happened" and another on "flagged". Where they meet is
      the true positives, in anyone's table.
  example:
    - >-
      A forecaster rightly called 15 wet days. One table shows that 15 at the top left, and another at the bottom right.
      In both, it sits where "it rained" meets "said rain".
  then: [confusion_matrix, confusion_table, matrix_totals, recall]

errors:
  title: What are false positives and false negatives?
  asked: ["What is a false positive?", "What is a false negative?"]
  about: event
  corrects: [swapped_errors]
  reply:
    - >-
      A *false positive* is a false alarm: the model said yes, and the event did not happen. A *false negative* is a
      miss: the model said no, and it did happen. They are also called Type I and Type II errors, in that order.{% if fit
      %} Here the event is {{ fit.event }}, so a false positive is a {{ row }} that is flagged for it wrongly.{% endif %}
    - >-
      To remember them, read backwards. The second word is what the model said, and "false" says that it was wrong.
      *Positive* does not mean good, just as in a medical test.
    - >-
      Here the event is {{ fit.event }}, so a yes is a prediction of {{ fit.event }}.{% for step in steps if
      step.widget.calls is defined and step.widget.calls[0] != "Flagged" %} In this lesson a false positive is "{{
      step.widget.calls[0] | lower }}, but {{ step.widget.outcomes[1] | lower }}", and a false negative is "{{
      step.widget.calls[1] | lower }}, but in fact {{ step.widget.outcomes[0] | lower }}".{% endfor %}
    - >-
      {% if not graded("committed") %}At a cutoff of {{ fit.cutoff }}, the matrix has {{ fit.q("false_alarms") }} in the
      false positive box and {{ fit.q("missed") }} in the false negative box.{% endif %}
  again:
    - >-
      Think of a smoke alarm, for which ringing is "positive". If it rings for burnt toast, it said yes and was wrong,
      so that is a false positive. If it stays silent in a real fire, it said no and was wrong, so that is a false
      negative. Always count both kinds.
  example:
    - >-
      A medical test tells a healthy person that she is ill, which is a false positive. It tells an ill person that he
      is healthy, which is a false negative.
  then: [costlier_error, true_calls, cutoff_tradeoff, confusion_matrix]

true_calls:
  title: What are true positives and true negatives?
  about: event
  reply:
    - >-
      They are the two ways of being right. A *true positive* was flagged and really had the event, which is what
      "catching" one means. A *true negative* was not flagged and did not have it.
    - >-
      At a cutoff of {{ fit.cutoff }}, the true positive box holds {{ fit.q("caught") }} and the true negative box holds
      {{ fit.q("cleared") }}.
    - >-
      True negatives count towards accuracy, but none of them is a catch, however big that box is. Saying no to everyone
      would get all of them right too. To judge the catching, set the true positives beside the false negatives.
    - *flagged
  again:
    - >-
      "True" means that the model was right, and the second word is what it said. A smoke alarm that rings in a fire is
      a true positive. One that stays quiet on an ordinary day is a true negative. Quiet days are welcome, but they do
      not show that the alarm can detect a fire.
  example:
    - >-
      A spam filter sends 8 junk emails to the junk folder, and those are true positives. It leaves 90 real emails in
      your inbox, and those are true negatives.
  then: [recall, errors, accuracy_misleads, matrix_totals]

recall:
  title: What share of the events does it catch?
  about: event
  reply:
    - >-
      {% if graded("catch_rate") %}That share is the true positives divided by all the real events, which are the true
      positives plus the false negatives.{% if fit %} At a cutoff of {{ fit.cutoff }}, the confusion matrix has both
      counts.{% endif %} "Most" means more than half, so which side of a half do
      you get?{% elif fit %}At a cutoff of {{ fit.cutoff }}, the model flags {{ fit.q("caught") }} of the {{
      fit.q("events") }} real cases of {{ fit.event }}, which is {{ fit.q("recall") | percent }}. That is the true
      positives, divided by the true positives plus the false negatives.{% else %}That share is the true positives
      divided by all the real events, which are the true positives plus the false negatives.{% endif %}
    - >-
      It is called *recall*, for how many of the real ones it brings back, and also sensitivity or the true positive
      rate. To catch an event is to flag a case that really had it. Do not divide by all the rows, since the others had
      nothing to catch. Dividing by the flagged cases gives precision, which is a different measure.
  again:
    - >-
      Imagine a pond and a net. Recall asks how many of the fish in the pond ended up in your net. The weeds and stones
      do not come into it. So cover up everything in the matrix except the row of real events, and compare the two
      numbers that are left.
  example:
    - >-
      You are sent 50 junk emails, and the filter stops 40 of them. Its recall is 40 / 50, or 80%. The number of real
      emails that you were sent makes no difference.
  then: [precision_recall, confusion_matrix, few_flagged, accuracy_misleads]

precision_recall:
  title: What are precision and recall?
  asked: ["What are precision and recall?"]
  about: event
  reply:
    - >-
      *Precision* is the share of flagged cases that really had the event. *Recall*, or sensitivity, is the share of
      real events that were flagged. Both start from the true positives: divide by the flagged column for precision, and
      by the row of real events for recall.
    - >-
      At a cutoff of {{ fit.cutoff }}, precision is {{ fit.q("caught") }} / {{ fit.q("flagged") }} = {{
      fit.q("precision") | percent }}{% if graded("catch_rate") %}. Which total would you divide by for recall?{% else
      %}, and recall is {{ fit.q("caught") }} / {{ fit.q("events") }} = {{ fit.q("recall") | percent }}.{% endif %}
    - >-
      {% if not (graded("committed") and exercise.widget and exercise.widget.kind == "cutoff") %}A lower cutoff takes in
      more doubtful cases, so recall rises and precision usually falls. {% endif %}F1 blends the two. *Specificity* is
      the share of non-events that were left unflagged, and the false alarm rate is the rest of that row{% if fit %},
      here {{ fit.q("false_alarm_rate") | percent }}{% endif %}.
  again:
    - >-
      You cast a net in a pond. Precision asks how much of what is in the net is fish. Recall asks how many of the
      pond's fish are in the net. A tiny net can hold nothing but fish and still leave most of them swimming, so one can
      be high while the other is low.
  example:
    - >-
      A filter marks 20 emails as junk, and 18 of them are, so its precision is 90%. You were sent 60 junk emails in
      all, so its recall is 18 / 60, or 30%.
  then: [recall, cutoff_tradeoff, accuracy, roc]

accuracy:
  title: What is accuracy?
  asked: ["What is accuracy?"]
  about: event
  reply:
    - >-
      Accuracy is the share of all calls that were right: the true positives plus the true negatives, divided by the
      number of cases. Every other case is an error, on the wrong side of the line.
    - >-
      At a cutoff of {{ fit.cutoff }} that is ({{ fit.q("caught") }} + {{ fit.q("cleared") }}) / {{ fit.n }} = {{
      fit.q("accuracy") }}, or {{ fit.q("accuracy") | percent }}, which leaves {{ fit.q("missed") +
      fit.q("false_alarms") }} errors of both kinds together.
    - >-
      It treats both mistakes alike, and the commoner outcome can dominate it. So always compare it with what you would
      score by giving every case that commoner answer.
  again:
    - >-
      Mark the model as you would a true-or-false quiz. Each case is one question, and it gets a tick if the call
      matched what happened. Accuracy is the ticks as a share of the questions. It does not tell you which questions
      were got wrong, or how much those mattered.
  example:
    - >-
      Say that a weather forecast was right on 85 days of 100, wet or dry. Its accuracy is 85 / 100, or 85%.
  then: [naive_baseline, accuracy_misleads, recall, precision_recall]

naive_baseline:
  title: What would always guessing the commoner outcome score?
  about: event
  reply:
    - >-
      {% if fit %}{% set best = [fit.q("base_rate"), fit.q("non_event_rate")] | max %}Giving every {{ row }} the
      commoner answer would be right {{ best | percent(2 if best > 0.95 else 1) }} of the time here, since that is the
      commoner outcome's share of the rows.{% else %}Giving every case the commoner answer scores that outcome's share
      of the rows. If 90 in 100 end the same way, it is 90% right, and with an even split it is 50% right.{% endif %}
      This is the *baseline* for accuracy, and a fairer test than a coin flip.
    - >-
      {% set wrong = [fit.q("events"), fit.q("non_events")] | min %}That guess makes {{ wrong }} errors. At a cutoff of
      {{ fit.cutoff }} the model makes {{ fit.q("missed") + fit.q("false_alarms") }}, for an accuracy of {{
      fit.q("accuracy") | percent }}.
    - >-
      The guess gets every case of the other kind wrong, so it is of no use. A model can score near it, or even below
      it, and still be worth more, if it finds the cases that matter.
  again:
    - >-
      Before you admire a score, ask what someone would get with no model and no effort. They would just give the usual
      answer every time. Only the part above that is the model's own work. Then look at which cases each gets right,
      since the lazy guess never picks out anyone.
  example:
    - >-
      In a town where it rains on 10 days in 100, saying "dry" every day is 90% accurate. A forecaster who is 91%
      accurate has added just one right day in 100.
  then: [accuracy_misleads, accuracy, recall, imbalance]

matrix_totals:
  title: How do the four counts add up?
  about: event
  reply:
    - >-
      {% if fit %}Every {{ row }} is in exactly one box, so the four counts add up to {{ fit.n }}.{% else %}Every case
      is in exactly one box, so the four counts add up to the number of cases.{% endif %} True positives plus false
      negatives are the real events. True positives plus false positives are the flagged cases. The two false boxes
      together are the errors.
    - >-
      At a cutoff of {{ fit.cutoff }}, the boxes for caught and missed add up to {{ fit.q("caught") }} + {{ fit.q("missed") }} = {{
      fit.q("events") }}. The flagged column is {{ fit.q("caught") }} + {{ fit.q("false_alarms") }} = {{
      fit.q("flagged") }}, and the errors are {{ fit.q("missed") }} + {{ fit.q("false_alarms") }} = {{ fit.q("missed") +
      fit.q("false_alarms") }}.
    - >-
      The row totals never change, since they are what really happened. Moving the cutoff only shifts cases sideways, so
      one false negative fewer is always one true positive more.
  again:
    - >-
      Sort the cases into two rooms by what really happened, and lock the doors. In each room, the flagged stand on the
      left and the rest on the right. A new cutoff makes people cross their room, but nobody changes rooms. To count the
      flagged, you add the left sides of both rooms.
  example:
    - >-
      It rained on 25 days. A forecaster called 15 of them and missed 10. She also gave 5 false alarms, so she said
      "rain" 20 times. The 15 is part of both the 25 and the 20.
  then: [confusion_matrix, recall, precision_recall, accuracy]

few_flagged:
  title: Why are so few flagged?
  about: event
  reply:
    - >-
      {% if fit %}The cutoff of {{ fit.cutoff }} flags {{ fit.q("flagged") }} of the {{ fit.n }} {{ row }}s. {% endif
      %}A model does not flag a set share. It checks each case's own probability against the cutoff. A low count does
      not mean that you did anything wrong, and more rows would hardly change the share.
    - >-
      {% if graded("why_missed") %}The reason is for you to give, so look at two things. Ask me for the base rate, and
      then for how the predictions are spread. Where does a typical {{ row }} start? If a warning sign doubled that
      chance, where would it stand beside the cutoff?{% elif fit and fit.q("base_rate") >= fit.cutoff %}Here the base
      rate is {{ fit.q("base_rate") | percent }}, so the cutoff is not a high bar. The events that go unflagged are
      those whose predictors look like the non-events'.{% elif graded("catch_rate", "readiness") %}Probabilities gather
      around the base rate{% if fit %}, here {{ fit.q("base_rate") | percent }}{% endif %}. Even a strong predictor can
      double a low chance and leave it short of the cutoff. The two groups also overlap, since much of what decides an
      outcome is in no column.{% else %}Probabilities gather around the base rate{% if fit %}, here {{
      fit.q("base_rate") | percent }}{% endif %}. When that is well below the cutoff, even a strong predictor can double
      a chance and leave it short. Many events then come from the large crowd of cases with modest chances, none of
      which is flagged.{% endif %}
  again:
    - >-
      {% if graded("why_missed") %}Try it on the weather. In a dry town, a cloudy morning lifts the chance of rain from
      10% to 30%, which is a strong clue. You take an umbrella only at 50% or more. How often do you carry it, and how
      often do you get wet? Now compare your own table.{% else %}Take 100 days that each have a 30% chance of rain.
      About 30 of them will be wet. Yet no single day reaches 50%, so a rule of "umbrella at 50%" never fires. The
      forecast was right, and so was the count. The bar was simply above every day.{% endif %}
  example:
    - >-
      A symptom lifts the chance of an illness from 2% to 20%, which is ten times as high. A doctor who tests only at
      50% or more would still test nobody with that symptom.
  then: [plot_predictions, base_rate, cutoff_tradeoff, who_is_missed]

cutoff_tradeoff:
  title: What happens if the cutoff moves?
  about: event
  reply:
    - >-
      {% if graded("committed") and exercise.widget and exercise.widget.kind == "cutoff" %}That is one of this step's
      questions, so read it off the two tables before you commit. The cutoff is the bar that a case's probability must
      reach. Move it down, and watch the *{{ exercise.widget.calls[0] }}* column. What happens to its top box, and to
      its bottom box? Then try 0 and 1, and see whether either is free of mistakes.{% else %}A lower cutoff flags more
      cases of both kinds, so you get fewer false negatives and more false positives. A higher cutoff does the reverse.
      At 0 everyone is flagged, and at 1 nobody is.{% endif %}
    - >-
      {% if not (graded("committed") and exercise.widget and exercise.widget.kind == "cutoff") %}While the two groups'
      probabilities overlap, as they do for almost any real model, no cutoff removes both errors. It only trades one for
      the other. Cutting both takes better predictors.{% endif %}
    - >-
      {% set lower = fit.cutoff * 0.6 %}{% if not graded("committed") %}Here, going from {{ fit.cutoff }} to {{ lower }}
      changes the false negative box from {{ fit.q("missed") }} to {{ fit.q("missed", cutoff=lower) }}, and the false
      positive box from {{ fit.q("false_alarms") }} to {{ fit.q("false_alarms", cutoff=lower) }}.{% endif %}
    - *flagged
  again:
    - >-
      {% if graded("committed") and exercise.widget and exercise.widget.kind == "cutoff" %}Think of the pass mark in an
      exam that is a little unreliable. Suppose that you drop it from 50 to 30. Who passes now that did not pass before?
      Are they all students who knew the subject? The two tables let you count the same thing.{% else %}Think of the
      dial on a smoke alarm. Make it more sensitive, and it notices more fires but also rings for more toast. Make it
      less sensitive, and the kitchen is quiet but a fire may slip by. No setting stops both, because toast and fire
      both make smoke.{% endif %}
  example:
    - >-
      {% if graded("committed") and exercise.widget and exercise.widget.kind == "cutoff" %}You used to take an umbrella
      at a 50% chance of rain, and now you take it at 30%. Think about the wet days, and then about the dry ones. What
      changes on each?{% else %}Take an umbrella at a 20% chance of rain, and you seldom get wet but often carry it for
      nothing. Wait for 80%, and you seldom carry it for nothing but often get wet.{% endif %}
  then: [confusion_matrix, costlier_error, cutoff_keeps_model, catch_more]

best_cutoff:
  title: What is the best cutoff?
  about: event
  act: redirect
  reply:
    - >-
      No cutoff is best in itself, and the fit cannot choose one for you. It depends on what each kind of mistake costs,
      and on how many cases you can act on. Picking the one with the fewest errors assumes that both kinds cost the
      same, and a score such as F1 also ignores your real costs.
    - >-
      {{ postponed }}
    - >-
      {% if not postponed %}To choose, put a cost on each kind of mistake, multiply by the counts, and compare the
      totals at several cutoffs. {% endif %}Where your task names a cutoff, use that one. You can name any other, and I
      will show you its matrix.
  again:
    - >-
      It is not a way of dodging the question. The model can tell you how many mistakes of each kind a cutoff makes, but
      it does not know what they cost you. Once someone supplies those costs, the choice is arithmetic. Two firms with
      the same model can rightly choose differently.
  example:
    - >-
      You might cancel a picnic only if rain is more likely than not. You would cancel a rocket launch at a far smaller
      chance. The forecast is the same, and the stakes differ.
  then: [cutoff_tradeoff, costlier_error, confusion_matrix, cutoff]

costlier_error:
  title: Which mistake is worse?
  about: event
  reply:
    - >-
      {% if graded("committed") and exercise.widget and exercise.widget.kind == "cutoff" %}That is one of this step's
      questions, so I will leave the choice to you until you commit. Put a rough price on each mistake. When the call is
      a yes and it goes wrong, how much money is lost? When the call is a no that should have been a yes, how much would
      have been earned?{% else %}The worse mistake is the one that costs the decision maker more, and in lending that is
      usually trusting someone who then does not pay. It can lose the whole sum, while doubting a good payer loses a
      phone call, some goodwill or the profit.{% endif %}
    - >-
      {% if not (graded("committed") and exercise.widget and exercise.widget.kind == "cutoff") %}So when the event is
      bad news, the false negative tends to cost more. When it is good news, the false positive does.{% if fit %} Here
      the event is {{ fit.event }}.{% endif %}{% endif %}
    - >-
      Real prices vary. Security that you can claim back shrinks a loss, and a valuable relationship makes a wrong
      refusal dearer. So weigh each count by its cost, and do not just add the errors up.
  again:
    - >-
      Imagine one mistake of each kind, and ask what you would pay to undo it. A smoke alarm that rings for toast costs
      you a minute. One that sleeps through a fire costs you the house. You would accept many of the first to avoid one
      of the second. What are the two prices in your case?
  example:
    - >-
      For a cancer test, a miss is far worse than a needless second test. For a spam filter, a false alarm that hides a
      job offer is worse than one advert getting through.
  then: [errors, cutoff_tradeoff, best_cutoff, expected_loss]

cutoff_keeps_model:
  title: Does the cutoff change the model?
  about: event
  reply:
    - >-
      The cutoff changes only the decisions, and the model stays exactly as it was. The model is fitted first, with no
      cutoff involved. So the coefficients, odds ratios, p-values, AUC and every case's probability stay put. That is
      why, in a picture, the line moves and the cases do not.
    - >-
      What changes is which cases are flagged. With that go the four counts of the confusion matrix, and so the
      accuracy, precision and recall.
  again:
    - >-
      A teacher marks the exams, and only then decides on the pass mark. Moving the pass mark changes who passes, but
      nobody's mark changes and no paper is marked again. The probabilities are the marks, and the cutoff is the pass
      mark.
  example:
    - >-
      The forecast says 40% for rain. You take an umbrella at 30%, and your friend takes one at 50%. You act
      differently, but the forecast is still 40%.
  then: [cutoff_tradeoff, cutoff, ratio_or_matrix, roc]

imbalance:
  title: What is class imbalance?
  about: event
  reply:
    - >-
      Class imbalance means that one outcome is much commoner than the other. It is normal, and a logit does not need an
      even split. What it needs is enough cases of the rarer outcome, roughly ten or more for each predictor.
    - >-
      {% set rarer = [fit.q("events"), fit.q("non_events")] | min %}{% set enough = rarer >= 10 * fit.terms | length
      %}The smaller group here has {{ rarer }} rows, which is {{ "enough" if enough else "thin" }} for this model.
    - >-
      You can even out the groups with weights, by resampling, or with SMOTE, which invents extra cases. In a logit that
      mostly pushes every probability towards the rarer outcome. It acts much like moving the cutoff, adds no new
      information, and leaves probabilities that no longer match real life. You do not need it here.
  again:
    - >-
      Lopsided data are not faulty data. If one outcome really is unusual, you want the model to know that. Evening out
      the groups is like telling a forecaster in a desert that it rains every other day. She will say "rain" more often,
      but she has learned nothing new about clouds.
  example:
    - >-
      Of 100,000 card payments, 500 are fraud. That is very lopsided, yet 500 frauds are plenty to learn from. With 5
      frauds in 1,000 payments, the share is the same and there are too few.
  then: [accuracy_misleads, what_is_base_rate, few_flagged, cutoff_tradeoff]

roc:
  title: What is an ROC curve?
  about: event
  reply:
    - >-
      An ROC curve (receiver operating characteristic) shows a model at every cutoff, with one point for each confusion
      matrix. Up is the share of real events flagged, the true positive rate. Across is the share of non-events flagged,
      the false positive rate. It runs from flagging nobody to flagging everybody.
    - >-
      {% if graded("committed") and exercise.widget and exercise.widget.kind == "roc" %}The two shares are of different
      groups, so they need not add up to 100%. AUC is the area under the curve. Before you commit, pick a point on the
      dashed line and compare its two shares. What way of choosing would give that? And where would you most like to
      be?{% else %}The diagonal is random guessing, the top left is perfect, and below the diagonal the ranking is
      backwards. *AUC*, the area under the curve, is the chance that a random event outscores a random non-event. It is
      not accuracy, and ignores costs. Roughly, 0.5 is guessing, 0.7 fair and 0.9 excellent.{% endif %}
    - >-
      {% if not graded("committed") %}This fit's AUC is {{ fit.q("auc") | fixed(2) }}.{% endif %}
  again:
    - >-
      Line everyone up, with the highest probability first, and walk down the line with a pencil. For each case that
      really had the event, draw a step up. For each that did not, draw a step to the right. That path is the ROC curve.
      {{ "What path would you draw if the line were in a very good order?" if graded("committed") else "A good model
      puts the events first, so its path climbs early." }}
  example:
    - >-
      Pick one wet day and one dry day at random, and see which had the higher forecast of rain. If the wet day wins in
      80 of 100 such pairs, the forecaster's AUC is 0.8.
  then: [roc_curve, cutoff_tradeoff, recall, moves_in_jumps]

moves_in_jumps:
  title: Why do the counts move in jumps?
  about: event
  reply:
    - >-
      A count changes only when the cutoff or line passes an actual case, and cases come in whole numbers. While you
      move through a gap between two cases, nobody changes sides, so nothing happens. Then one crosses, and the count
      jumps. The slider is working as it should.
    - >-
      An ROC curve is a staircase for the same reason: each event is a step up, and each non-event is a step across. Two
      models have their gaps in different places, so one can move while the other stays still.
    - >-
      With {{ fit.n }} rows, {{ "the steps are easy to see, and more rows would smooth them out" if fit.n < 300 else
      "the steps are small, except where cases are sparse" }}.
  again:
    - >-
      Picture people standing here and there on a beach as the tide comes in. The water rises smoothly, but the number
      with wet feet goes up only when it reaches the next person. With just a few people, there are long spells in which
      nothing changes.
  example:
    - >-
      Three students score 42, 55 and 71. Any pass mark from 43 to 55 passes the same two. Raise it to 56, and the count
      suddenly drops to one.
  then: [cutoff_tradeoff, roc, cutoff_keeps_model]

outcomes_known:
  title: If we know the outcomes, why predict them?
  about: event
  reply:
    - >-
      We know the outcomes only for past cases, and the aim is to predict new ones, whose outcomes are still to come.
      The past cases teach the model. They also test it: we pretend not to know how each ended, let the model make its
      call, and compare.
    - >-
      So "turned away" or "flagged" in the matrix means what *would* have been done with those old cases. In real life
      you never learn how a refused case would have ended, which is a true gap in such data.
    - >-
      A test on the rows that taught the model is a little generous, so careful work holds some back.
  again:
    - >-
      It is like practising on last year's exam paper. The answers are already known, and that is just why it is useful,
      since you can mark yourself. Nobody cares about that paper for its own sake. It tells you how you are likely to do
      on the one that you have not seen.
  example:
    - >-
      A forecaster tries a new method on last year's weather, which she already knows. If it would have called those
      days well, she starts to use it for tomorrow.
  then: [in_sample, train_test, leakage, confusion_table]

catch_more:
  title: How could it catch more?
  about: event
  reply:
    - >-
      {% if graded("readiness") or (graded("committed") and exercise.widget and exercise.widget.kind == "cutoff")
      %}There are two levers: where the cutoff stands, and what information the model has. To test the first, ask me for
      the matrix at another cutoff. What happens to each kind of error, and would you accept that trade?{% else %}There
      are two levers: the cutoff, and the information that the model has. A lower cutoff flags more of the real events
      at once, but brings more false alarms with them.{% endif %}
    - >-
      Only better information cuts both errors together. That means new predictors that really tell the two groups
      apart, and are known in time. With perfect ones, even a cutoff of 0.5 would work. More rows, more weak columns or
      another method, such as nearest neighbours, seldom help much. Some outcomes are simply chance.
  again:
    - >-
      To land more fish, you can use a bigger net or learn where the fish are. The bigger net is quick, but think about
      what else it brings up. Learning where the fish are is harder, and it is the only way to get more fish with less
      rubbish. That second way is a better predictor.
  example:
    - >-
      A doctor can find more cases of an illness by referring everyone with a cough, at the price of many needless
      referrals. A good blood test finds more cases and refers fewer healthy people.
  then: [cutoff_tradeoff, who_is_missed, choose_predictors, confusion_matrix]

who_is_missed:
  title: Which cases does it miss?
  about: event
  reply:
    - >-
      The false negatives are the cases that had the event but showed few signs of it in the predictors. To the model
      they look much like the cases that did not have it.
    - >-
      {% if x.in_model %}Among the real cases of {{ fit.event }}, `{{ x }}` averages {{ fit.mean_among(x, "missed") }}
      for those below the cutoff of {{ fit.cutoff }}, and {{ fit.mean_among(x, "caught") }} for those that reach it.
      Over the whole table it averages {{ x.mean }}.{% endif %}
    - >-
      {% set near = fit.q("missed") - fit.q("missed", cutoff=[fit.cutoff - 0.1, 0] | max) %}The number of false
      negatives that came within 0.1 of the cutoff is {{ near }}, and the number further off is {{ fit.q("missed") -
      near }}.
    - >-
      Some outcomes turn on luck, or on things that no column records, so no model of this table could foresee them all.
  again:
    - >-
      The model sees only its own columns. When a case looks ordinary in all of them, it gets an ordinary probability,
      whatever happens next. Some of those ordinary cases then have the event anyway. They did not slip past through
      carelessness, as there was little on file to mark them out.
  example:
    - >-
      An exam model spots the students who skipped class and then failed. It overlooks the one who attended everything
      and had flu on the day, since nothing in her record pointed to it.
  then: [plot_predictions, catch_more, few_flagged, probability_is_not_certain]

ratio_or_matrix:
  title: What has the matrix to do with the odds ratio?
  about: event
  reply:
    - >-
      They come from the same model, but answer different questions. The odds ratio is about one predictor: how do the
      odds differ as it rises? Its p-value says whether that link is more than chance. The matrix is about decisions: at
      one cutoff, how many calls are right, and which are wrong?
    - >-
      So one can be convincing while the other disappoints. A link can be real and strong without settling what happens
      in any one case. Moving the cutoff changes the matrix and leaves the ratio alone.
    - >-
      Use the ratio to say what goes with the event, and the matrix to judge the flags.{% if graded("readiness") %} What
      does yours show in the row of real events?{% endif %}
  again:
    - >-
      One asks "is this a real clue?", and the other asks "do the clues solve the case?". You can be quite sure of a
      clue and still name the wrong suspect. So give each its own sentence, and do not let a tiny p-value speak for the
      quality of the calls.
  example:
    - >-
      Smoking multiplies the odds of lung cancer many times over, and nobody doubts the link. Yet knowing who smokes
      will not tell you exactly who falls ill, since most smokers never get it.
  then: [odds_ratio, confusion_matrix, as_it_stands, logit_quality]

as_it_stands:
  title: What does trusting it as it stands mean?
  about: event
  reply:
    - >-
      It means: would you let someone act on this model's flags today, with these predictors and this cutoff{% if fit %}
      of {{ fit.cutoff }}{% endif %}, and nothing changed? It is not asking whether the arithmetic is correct. The
      purpose is to pick out the real cases{% if fit %} of {{ fit.event }}{% endif %} in time to act.
    - >-
      It is a judgement, but it must follow from the confusion matrix, so not every verdict is equally sound. A
      qualified one is welcome, provided that you say clearly what you would do today and give a figure for it.
    - >-
      Before using any model, ask how it treats the real events, how many false alarms it raises, and whether that holds
      on new rows. What does your matrix say on the first?
  again:
    - >-
      Imagine that a manager will get this model's list tomorrow. She will look into everyone on it, and ignore everyone
      else. Nobody may adjust anything first. Would you be happy to put your name to that list? Say yes or no, and point
      to the number that decided it.
  example:
    - >-
      A mechanic is asked whether a car is fit to drive as it stands. She might say, "The engine is sound, but not until
      the brakes are fixed." That is a clear verdict, with a reason and a condition.
  then: [confusion_matrix, recall, logit_quality, accuracy_misleads]

boundary:
  title: What is a decision boundary?
  asked: ["What is a decision boundary?"]
  about: event
  reply:
    - >-
      A decision boundary is the line at which a model's call switches from no to yes. Both axes are predictors, so it
      is not a line of best fit. To call a new case, see which side it falls on.
    - >-
      {% if graded("committed") and exercise.widget and exercise.widget.kind == "boundary" %}Think about a case that
      lies right beside your line. How small a change would flip its call, and how sure would that make you?{% else %}It
      joins the points whose probability equals the cutoff. At 0.5, those are the points with a score of 0. The S-curve
      rises across it like a hillside, so cases further away get surer calls.{% endif %}
    - >-
      It is straight because the score is a plain sum, and it tilts because one predictor can make up for another.
      Squared terms would bend it. With more predictors it becomes a flat surface that we cannot draw.
  again:
    - >-
      Think of a fence across a field, with mostly sheep on one side and mostly goats on the other. When a new animal
      turns up, you guess its kind from the side that it stands on. The fence is the decision boundary, and fitting the
      model decides where to put it.
  example:
    - >-
      You pass a course if coursework plus exam comes to 100 or more. Plot one against the other, and the boundary is a
      straight, sloping line. A better exam makes up for weaker coursework.
  then: [cutoff, maximum_likelihood, score, separation]
other_scores:
  title: What are specificity, F1 and the other scores?
  asked: [what is the F1 score, how do i get specificity, what is the false positive rate, what does balanced accuracy mean,
    can you work out F1 from the matrix, is specificity the true negative rate, which boxes make the false alarm rate]
  about: event
  reply:
    - >-
      Each is a sum on the same four counts. *Specificity* is the true negatives as a share of all non-events, and the *false
      positive rate* is the rest of that row. *F1* is 2 × TP / (2 × TP + FP + FN), which is high only if precision and recall
      both are. *Balanced accuracy* is the average of recall and specificity.
    - >-
      At a cutoff of {{ fit.cutoff }}, specificity is {{ (1 - fit.q("false_alarm_rate")) | percent }}, and F1 is {{ 2 *
      fit.q("caught") / (fit.q("events") + fit.q("flagged")) }}. I do not compute rarer scores, such as kappa or the Brier score.
  then: [precision_recall, roc, matrix_totals]
