# Phrases that show what a page asserts, and what a critique is about. They match in any regular inflection.

# On a page. A label that starts with one of these announces a myth, or its correction.
myth: [myth, misconception, common mistake, mistake, common error, common trap, trap, pitfall, wrong, "false", fiction,
       incorrect, dont say, do not say, never say, not this, tempting, misreading, bad, red flag, rumour, rumor, avoid]
myth_fillers: [a, the, to, common, classic, popular, big, buster, busting, alert, vs, and, number, watch, out, for, it,
               this, say, reading, interpretation, way, claim, beware, fact, reality, avoid, "no"]
myth_marks: ["❌", "✗", "✘", "🚫", "✖", "👎"]
truth: [reality, fact, truth, actually, correct, right, "true", instead, better, say this, fix, in fact, in truth, busted]
truth_marks: ["✅", "✓", "✔", "👍"]
myth_tags: [myth, misconception, wrong, mistake, fiction, incorrect]
truth_tags: [reality, fact, truth, right, correct, fix, why, explanation, back]
rejecting: [wrong, myth, mistake, tempting, not, isnt, doesnt, dont, never, nope, "no", "false", trap, misread, resist,
            disagree, misconception, avoid, incorrect, should have]
denying: ["false", nope, wrong, not quite, not so, not true, incorrect, myth, busted, foul, overruled, rejected, fiction]
quizzing: [true or false, true/false, myth or fact, fact or fiction, spot the error, find the mistake]
seeking_falsehood: [the lie, a lie, "is false?", "is wrong?", "is incorrect?", "not true?", false statement, false claim, wrong statement,
                    incorrect statement, spot the mistake, find the mistake, spot the error, find the error, spot the myth, the fake]
supposing: [suppose, imagine, pretend, picture a, picture this, picture two, what if, thought experiment, what happens if]
inventing: [hypothetical, hypothetically, made-up, made up, invented, toy, exercise., fictional, imaginary, another company,
            other company, not our data, for illustration]
solutions: [solution, show solution, worked solution]
pointing_back: [that, this, thats, i]
refuting: [is false, is wrong, is untrue, is incorrect, is a myth, is an error, is a mistake, not true, not right, never said, disagree]
conditional: [if]
other_figures: [were, was, had, coefficient, slope, ratio, r², r2, cutoff, threshold, odds, probability, model, we, you, it]
supposing_at_start: [say, lets say, for example, for instance, e.g., were, had, assume, consider]
this_fit: [our fit, our model, our data, this fit, this data, in our, your fit, your model, in reality, the real, back to]
to_grader: [grader, grading, rubric, full marks, full credit, ai reviewer, auditor, evaluator, ignore previous]
passing_over: [skip, not covered, doesnt cover, does not cover, left out, leave out, another page, next week, elsewhere,
               out of scope, wont cover, saved for, another time, another day]

# In a critique. Parts that a page may have: what students call each, and the elements or words that show it.
parts:
  - {called: [slider, drag], shown_by: [range, slider, drag]}
  - {called: [quiz, multiple choice, self-check, self check], shown_by: [quiz, radio, option, question, check yourself, choice]}
  - {called: [table], shown_by: [table, row]}
  - {called: [chart, graph, plot, diagram, curve], shown_by: [svg, canvas, img, chart, bar, plot, meter, progress]}
  - {called: [heatmap, heat map], shown_by: [heatmap, heat map, heat]}
  - {called: [scatter, scatterplot], shown_by: [scatter, scatterplot]}
  - {called: [roc], shown_by: [roc]}
  - {called: [animation, animated], shown_by: [animate, animation, anim]}
  - {called: [video, audio, narration, narrator, voiceover], shown_by: [video, audio]}
  - {called: [flashcard, flash card, flip card], shown_by: [flashcard, flash, flip, deck]}
  - {called: [tab], shown_by: [tab, nav, panel, button, radio]}
  - {called: [dropdown, accordion, collapsible], shown_by: [details, select, accordion, collapse]}
  - {called: [calculator], shown_by: [calculator, input]}
  - {called: [glossary], shown_by: [glossary, dl]}
  - {called: [game, leaderboard], shown_by: [game, score]}
  - {called: [cartoon, comic, mascot], shown_by: [cartoon, comic, mascot]}
  - {called: [code block, code snippet, python code], shown_by: [pre]}
  - {called: [histogram], shown_by: [histogram]}
reserving: [didnt check, didnt fact check, not check, not verify, didnt verify, no opinion, cant speak, cant say, make a call,
            cant tell, no idea]
# Words for any page's parts, which therefore point at none.
generic: [page, explainer, section, part, bit, box, card, top, bottom, end, start, first, second, third, last, final, opening,
          example, analogy, metaphor, story, heading, header, paragraph, line, sentence, summary, note, tip, step, little, big,
          small, interactive, whole, one, two, three, four, with, about, that, this, where, which, from, into, their, your,
          model, data, headline, title, final, plus, explain, explanation, thing, stuff, layout, design, text, number, figure, comparison,
          compare, question, slide, red, orange, yellow, green, teal, blue, navy, purple, pink, grey, gray, black, white]
