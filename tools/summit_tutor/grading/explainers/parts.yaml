# Parts that a page may have: what students call each, and the elements or words that show it, in any inflection.
# What a part `computes` as the page runs is never seen by the audit.
- {computes: true, called: [slider, drag], shown_by: [range, slider, drag]}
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
- {computes: true, called: [calculator, simulator, meter], shown_by: [calculator, simulator, meter, input]}
- {called: [glossary], shown_by: [glossary, dl]}
- {called: [game, leaderboard], shown_by: [game, score]}
- {called: [cartoon, comic, mascot], shown_by: [cartoon, comic, mascot]}
- {called: [code block, code snippet, python code], shown_by: [pre]}
- {called: [histogram], shown_by: [histogram]}
