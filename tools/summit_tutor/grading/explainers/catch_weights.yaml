# Written by tools/training/fit_catch_weights.py. A sentence catches an error if its signs sum to over 0.
constant: -3.12
objects_anywhere: 0.68
calls_all_correct: -1.11
objects: 0.74
suggests: -0.94
confirms: -2.03
tells_what_it_learned: -4.86
reports_the_page: 0.34
cites_the_false_figure: -0.47
gives_the_true_figure: 2.46
shared_words: 0.39
likeness_to_the_truth: 2.5
names_another_column: -0.32
likeness: 0.73
liker_than_other_statements: 3.97
liker_than_other_errors: 1.73
