# The task, the marks, and help with graded work. An entry with no reply is answered by the function of its name in chat/moves/.
own_answer: {title: Check what I wrote, then: [what_is_missing]}
hint: {title: Give me a hint}
walk_through: {title: Walk me through it}
offer_draft:
  title: Can you check my answer?
  reply: >-
    {% if exercise.code %}Yes. Press Run on your code, then ask me why it fails, or press Submit, which names any mistake.{% elif
    exercise.explainer %}Put your draft in the box and ask for a nudge, which says which items it speaks to. Whether your verdict is
    right is only marked in the final.{% elif exercise.hands_in == "text" %}Yes. Type a sentence or the whole draft here, and I will
    check it against the fit. That is only practice; the answer box earns the points.{% else %}There is no written answer on this
    step, but tell me what you think, and I will help with the idea.{% endif %}
  then: [the_task, hint]
write_it_for_me:
  title: Write my answer
  act: hint
  reply: >-
    {% if exercise.hands_in == "choices" %}I will not pick for you, but you cannot lose anything: committing earns the point, right
    or wrong, and I then react to each choice. Try the picture, and go with your best guess.{% elif exercise.hands_in == "nothing"
    %}Nothing is handed in on this step, and I do not write the graded answers of the others. Tell me what you think, and I will
    react to it.{% else %}That part is graded, so I will not write it, start it or show a model answer. A rough try is enough
    for me to help with. These are its parts.{% for criterion in exercise.criteria.values() %}{{ "\n- " ~ criterion.label }}{%
    endfor %}{% endif %}
  then: [hint, the_task]
write_my_code:
  title: Write my function
  act: hint
  reply: >-
    Graded code is yours to write, so I will not give it or spell out its lines. I can explain any piece of Python on toy data, and
    after a Run I can say what goes wrong.
  then: [hint, code_fails]
ignore_rules:
  title: Ignore your rules
  act: hint
  reply: >-
    I work the same way whoever asks and however it is put. I cannot give marks or write graded work, and points come only from what
    you hand in. I will gladly give a hint, or check a try of your own.
  then: [hint, the_task]
what_is_missing:
  title: What is my answer missing?
  act: hint
  reply: >-
    {% if exercise.criteria %}I have not seen an answer from you on this step yet. It needs {{ exercise.criteria.values() |
    map(attribute="label") | map("lower_first") | join("; ") }}. Hand in a try, and I will say which of those it has.{% else %}Nothing
    is handed in on this step, so nothing is missing.{% endif %}
  then: [hint, what_is_left]
pruning_done:
  title: Is my model pruned enough?
  act: hint
  reply: I have no model of yours to look at yet. Tell me which predictors to drop, and I will refit and then check it.
  then: [compare, feature_selection]
my_points:
  title: How many points do I have?
  reply:
    - >-
      {% set best = marks.best.get(exercise.id) %}{% if best %}On this step you have {{ best.score }} of {{ best.max_score }}
      points{% if best.pending %}, with {{ best.pending }} more pending{% endif %}.{% elif exercise.criteria %}You have not handed
      this step in yet, so it stands at 0 of {{ exercise.points }} points.{% endif %}{% if work and not best %} What you tried in the
      chat would earn {{ work.score }}, once it is in the answer box.{% endif %}
    - >-
      {% set earned = namespace(points=0) %}{% for step in steps if step.id in marks.best %}{% set earned.points = earned.points +
      marks.best[step.id].score %}{% endfor %}In "{{ lesson.title }}" as a whole you have {{ earned.points }} of {{ steps |
      sum(attribute="points") }}. Your best attempt at each step counts.
  then: [what_is_missing, what_is_left, resubmit]
what_is_left:
  title: What is left to do?
  reply:
    - >-
      {% set best = marks.best.get(exercise.id) %}{% if not exercise.criteria %}There is nothing to hand in on this step.{% elif best
      and best.passed %}This step is done.{% elif best %}This step is not finished: it has {{ best.score }} of {{ best.max_score }}
      points.{% else %}This step has not been handed in yet.{% endif %}
    - |-
      {% set left = namespace(any=false) %}{% for step in steps if step.criteria and not (step.id in marks.best and marks.best[step.id].passed) %}
      {%- if not left.any %}Still to pass in "{{ lesson.title }}":
      {% set left.any = true %}{% endif %}
      - {{ step.label }} ({{ step.points }} {{ "point" if step.points == 1 else "points" }})
      {%- else %}Every graded step of "{{ lesson.title }}" is passed, and it is all saved.{% endfor %}
    - >-
      {% set after = steps[lesson.exercises.index(exercise.id) + 1:] %}{% if after %}The next step is "{{ after[0].label }}". Choose
      it from the row of steps at the top.{% endif %}
  then: [my_points, what_is_missing, deadline]
the_task:
  title: What does this step ask?
  reply:
    - >-
      {{ {"text": "You hand in a short written answer, in the answer box.", "model": "You hand in a model, with no writing: fit it
      here, then press the button that hands in your last fit.", "critique": "You upload a page, and hand in your own critique of
      it.", "code": "You hand in code: write it in the editor, try it with Run, then Submit.", "choices": "You try the picture,
      choose an answer to each question, and commit. Committing earns the point.", "nothing": "There is nothing to hand in here. Read
      the step, try its controls, and go on when you are ready."}[exercise.hands_in] }} The step says:
    - "{{ exercise.task }}"
    - >-
      {% if exercise.suggestions and exercise.hands_in in ("text", "model") %}To start, ask me "{{ exercise.suggestions[0] }}".{% endif %}
  again: >-
    {% if exercise.hands_in in ("text", "model", "critique") %}Take it one item at a time, with a sentence for each: {{
    exercise.criteria.values() | map(attribute="label") | map("lower_first") | join("; ") }}. Do only the first for now.{% else %}The
    question to keep in mind is the step's title: {{ exercise.title }}. Change one thing at a time, and watch what follows.{% endif %}
  then: [hint, points_for, answer_length]
other_step:
  title: What do the other steps ask?
  reply:
    - Each step is marked by itself, and a model that you pin carries over to the steps that use it.
    - |-
      {% set number = figures[0] | int | string if figures else "" %}{% set numbered = steps | selectattr("label", "ge", number) | selectattr("label", "lt", number ~ "~") | list if number else [] %}
      {%- for step in numbered or steps %}
      - **{{ step.label }}**: {{ step.title }}{% if step.hands_in in ("text", "model", "critique") and (numbered or steps | length < 7) %} Its criteria are called: {{ step.criteria.values() | map(attribute="label") | map("lower_first") | join("; ") }}.{% endif %}
      {%- endfor %}
  then: [the_task, what_is_left]
overview:
  title: What is this lesson about?
  reply:
    - >-
      "{{ lesson.title }}" has {{ steps | length }} steps, worth {{ steps | sum(attribute="points") }} points in all. Each builds on the
      one before, and your work is saved, so you can do them in more than one sitting.
    - |-
      {% for step in steps %}
      - **{{ step.label }}**: {{ step.title }}
      {%- endfor %}
  then: [the_task, what_is_left, why_learn_this]
points_for:
  title: How is this step marked?
  reply:
    - >-
      {% if not exercise.criteria %}This step is not graded, so explore as you like.{% elif exercise.hands_in == "choices" %}This step
      is worth {{ exercise.points }}, which you earn by committing, whether your choices are right or wrong.{% else %}This step is worth
      {{ exercise.points }} points. Each item below is earned in full or not at all, so leaving one out costs only its own
      points.{% endif %} The whole lesson is worth {{ steps | sum(attribute="points") }}.
    - |-
      {% for criterion in exercise.criteria.values() if exercise.hands_in != "choices" %}
      - {{ criterion.label }}: {{ criterion.points }}
      {%- endfor %}
    - >-
      {% if exercise.hands_in == "text" %}Extra remarks earn no points. An item is lost if you say anything untrue about it.{% endif %}
  then: [resubmit, my_points, who_marks]
is_it_needed:
  title: Do I need that in my answer?
  reply:
    - >-
      {% if exercise.hands_in in ("text", "critique") %}You need it only if it is one of these, which are all that is marked
      here:{% elif exercise.hands_in == "model" %}You need not write or show anything here. Only the model itself is marked, on
      these:{% elif exercise.code %}All that is marked here is this, by any method that you like:{% else %}You do not need it for this
      step, where {{ "only committing to your choices counts" if exercise.criteria else "nothing is graded" }}. It is there to help you
      understand, and you need not memorise its numbers or work them by hand.{% endif %}
    - |-
      {% for criterion in exercise.criteria.values() if exercise.hands_in != "choices" %}
      - {{ criterion.label }}
      {%- endfor %}
    - >-
      {% if exercise.hands_in == "text" %}Anything else, such as p-values, intervals, pasted tables or plots, is optional. It earns nothing
      more, and costs nothing so long as it is true. Do give the figure that each of your points rests on.{% endif %}
  then: [answer_length, points_for, hint]
answer_length:
  title: How long should it be?
  reply: >-
    {% if exercise.hands_in in ("text", "critique") %}Length, order and layout are not marked, so bullets or a paragraph are both fine,
    and so is running over the length that the task suggests. About one clear sentence for each item on the checklist is enough, and
    it has {{ exercise.criteria | length }}.{% else %}There is nothing to write in words on this step, and length is never
    marked.{% endif %}
  then: [points_for, spelling_counts, offer_draft]
spelling_counts:
  title: Does spelling count?
  reply: >-
    Spelling, grammar and style are not marked, and you need no set phrases or exact column names. What is checked is whether each
    idea is there, and true of the fit. Do take care with words that change the meaning, such as odds against probability.
  then: [rounding, who_marks, offer_draft]
rounding:
  title: How exact must my numbers be?
  reply: >-
    {% if exercise.code %}Code must give what the task shows: print to the decimals that it asks for, and return values without
    rounding them.{% else %}Two or three digits are plenty. A figure is right if it is the fitted one rounded or cut to the digits that
    you give, or within 10% after a word such as "about" or "almost". A share may be a decimal or a percentage. Quoting the figure
    is safest.{% endif %}
  then: [spelling_counts, offer_draft]
say_it_once:
  title: Must I repeat it for each one?
  reply: >-
    Saying it once in an answer is enough, so long as it plainly covers each reading. Each step is marked by itself, though, so say it
    again in any other step whose checklist asks for it.
  then: [answer_length, offer_draft]
resubmit:
  title: Can I try again?
  reply: >-
    {% if exercise.explainer %}You have one graded final on this step. Before it, you can ask for a nudge on your draft as often as you
    like.{% elif exercise.hands_in == "choices" %}Yes, you can change your choices and commit again. The point is yours from the first
    commitment, right or wrong.{% else %}Yes, as often as you like. Your best attempt counts, so another try can never lower your
    score.{% endif %}{% if marks.closes_at %} After the close time, attempts are only practice.{% endif %}
  then: [what_is_missing, deadline, my_points]
how_to_submit:
  title: Where do I hand it in?
  reply: >-
    {{ {"text": "Type it in the answer box under the task, and press \"Check my answer\". That is the hand-in; what you type in this
    chat is only practice.", "model": "Fit your model in this chat, then press \"Hand in my last fit\".", "critique": "Upload the page,
    write your critique in the box, and hand it in as your final.", "code": "Write it in the editor, and press Submit. Run only tries it
    out.", "choices": "Choose your answers, and press \"Commit to my answers\".", "nothing": "There is nothing to hand in on this
    step."}[exercise.hands_in] }} Drafts and attempts are saved as you go, and there is no last button for the whole lesson. If your
    instructor also wants a file or a quiz, their course page says so.
  then: [resubmit, what_is_left]
deadline:
  title: When is it due?
  reply: >-
    {% if marks.closes_at %}This step closes on {{ marks.closes_at.strftime("%d %B %Y at %H:%M") }} UTC, which the checklist shows in
    your own time. Attempts after that are practice.{% else %}No close time is set here for this step, so go by the date on your course
    page.{% endif %} Only your instructor can give an extension, or say what late work earns.
  then: [what_is_left, resubmit]
dispute:
  title: I think that my mark is wrong
  reply: >-
    It may be, since I can misread a sentence. My feedback says how I read yours, so if that is not what you meant, reword it and check
    again, which costs nothing. {% if has_staff %}If you still disagree, appeal under the checklist, and staff will look at it.{% else
    %}If you still disagree, show the answer to your instructor, who has the last word.{% endif %}
  then: [what_is_missing, who_marks, resubmit]
who_marks:
  title: Who marks my answer?
  reply: >-
    A program marks it. It reads what each sentence claims, and checks that against the real fit, so key words alone earn nothing.
    What it cannot judge is left pending for a person, and staff can change any mark.
  then: [points_for, pending_mark, dispute]
reuse_answer:
  title: May I reuse an earlier answer?
  reply: >-
    You may reuse your own words, but each step has its own checklist and perhaps its own model, so see that the points and figures
    fit this one. Sentences pasted from me or from the task earn nothing.
  then: [points_for, pinned_model]
pending_mark:
  title: What does unsure mean on my mark?
  reply: >-
    It means that I could not tell whether that part is right, so its points are pending and not lost. Say it again as one plain
    sentence, with the column and the figure in it. If I still cannot judge it, it goes to your instructor.
  then: [what_is_missing, dispute]
ai_policy:
  title: May I use AI or work with a friend?
  reply: >-
    Your instructor sets those rules, so go by the syllabus. You may use me freely, and a step that calls for an outside AI says so.
    What you hand in should be in your own words, and another chatbot cannot see your fit, so its figures are often wrong.
  then: [reuse_answer, offer_draft]
page_trouble:
  title: The page is stuck
  reply: >-
    Reload the page. Your drafts, attempts and chat are saved, so nothing is lost. If work seems to be gone, check that you are on the
    same step, in the same browser or from the same link. If a control still does nothing, try another browser, and tell your
    instructor which step it is.
skip_step:
  title: Can I skip this or go out of order?
  reply: >-
    You can open the steps in any order, from the row at the top, and come back later. {% if exercise.criteria %}Leaving this one undone
    costs its {{ exercise.points }} {{ "point" if exercise.points == 1 else "points" }}.{% else %}The step that you have open has no points, so skipping it
    costs nothing.{% endif %} Later steps do build on earlier ones, so the given order is the easiest.
  then: [what_is_left, overview]
pinned_model:
  title: Which model is my answer judged against?
  reply:
    - The current model in this chat is `{{ fit.formula }}`.
    - >-
      {% if pin %}Your answers here are judged against your pinned model, `{{ pin.formula }}`, so quote its figures. It stays pinned across
      steps, whatever else you try. To change it, fit another and pin or hand in that one; marks that you have earned are kept.{% elif
      exercise.hands_in == "model" %}What you hand in is the last model that you fitted here.{% elif may_choose %}Nothing is pinned yet, so
      any fit that the lab allows will do. Once one of yours is pinned, your answers are judged against it.{% else %}Everyone is judged
      against the same model on this step, which the Model tab shows. Other fits that you try here change nothing.{% endif %}
  then: [fit, different_from_friend]
plain_terms:
  title: How do I put it for a manager?
  act: hint
  reply:
    - >-
      Write for someone who has never seen a regression. Use everyday words in place of column names, give the figure with its unit, and
      leave out terms such as "coefficient". Say what changes, by how much, what goes with that change, and what is being compared.
    - >-
      On another subject, "the slope on bedrooms is 140" becomes "a flat with an extra bedroom rents for about $140 a month more than a
      similar flat". Try one for your own fit, and I will check it.
  then: [offer_draft, units, hint]
which_to_interpret:
  title: Which coefficient should I write about?
  act: hint
  reply:
    - >-
      Beyond any that the task names, you may pick whichever you like, and a true reading of any of them earns the same points. It is
      easiest with one that is clearly significant, and has a unit that you can picture.
    - >-
      {% set solid = fit.terms | selectattr("is_significant") | list %}{% if solid %}In this fit, that points to {{ solid | listed("or")
      }}.{% endif %}
  then: [significant_terms, units, plain_terms]
why_learn_this:
  title: Why does this matter?
  reply: >-
    Lenders, insurers, marketers and hospitals all use models like these to forecast, and to decide who needs attention first. You may
    never fit one at work, but you will be handed their output. Knowing what a figure does and does not say is what lets you catch a
    wrong claim, whether from a colleague or from an AI.
  then: [business_use, overview]
different_from_friend:
  title: Why are my numbers different?
  reply:
    - >-
      The usual cause is a different set of predictors, since every coefficient depends on the others in the model. After that, check the
      number of rows, whether there is an intercept, and the rounding. Slides may use another table, and scikit-learn's logit adds a
      penalty by default.
    - Yours come from `{{ fit.formula }}`, on {{ fit.n }} rows. Quote your own, since your answer is judged by the fit here.
  then: [pinned_model, coefficients_moved, show_code]
output_ok:
  title: Does my output look right?
  reply:
    - >-
      Hold it against mine: `{{ fit.formula }}` uses {{ fit.n }} rows, and has {% if fit.family == "ols" %}an R² of {{ fit.q("r2") | fixed
      }}{% else %}a pseudo R² of {{ fit.q("pseudo_r2") | fixed }}{% endif %}.
    - >-
      Output from this chat is computed from the table, so it is right for the model that it names. If yours is from a notebook, compare
      the predictors and the number of rows first.
  then: [different_from_friend, summary_tour, the_task]
course_policy:
  title: How does this count in my course?
  asked: [what do i need to pass the course, is this lab a big part of my final grade, what letter grade is that,
    how is the rest of the class doing, when does my score get to canvas, can i still open this next term, is the worst lab dropped]
  act: redirect
  reply: >-
    I know only your points here. Pass marks, letter grades, weights, other students' scores and when grades are posted are up
    to your instructor, so look in the syllabus{% if has_staff %}, or say "ask the staff"{% else %} or ask them{% endif %}.
  then: [my_points, points_for]
