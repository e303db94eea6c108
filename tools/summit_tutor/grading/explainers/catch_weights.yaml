# Written by tools/training/fit_catch_weights.py. A sentence catches an error if its signs sum to over 0.
constant: -2.89
objects_anywhere: 1.17
calls_all_correct: -1.32
objects: 0.71
suggests: -0.36
confirms: -1.36
tells_what_it_learned: -4.92
reports_the_page: 0.47
cites_the_false_figure: -0.55
gives_the_true_figure: 2.33
shared_words: 0.51
names_another_column: -0.38
likeness: -0.81
likeness_to_the_truth: 2.31
liker_than_other_statements: 3.72
liker_than_other_errors: 2.30
