label: "5 · Accuracy"
title: Does it beat guessing?
model: lesson
is_about_the_fit: false
hands_in: code
task: |
  `test` holds what happened to five loans, beside what the classifier predicted. Print the share that it got right, and
  the share that you would get right by always saying "repaid", the commoner outcome. Work from the variables: your code is also run with other data in them.

      Classifier accuracy: 0.4
      Baseline accuracy: 0.6

  Here it loses to the guess. Five loans are too few to settle that either way.
suggestions: [What is accuracy?]
code:
  starter: "# Your code goes here.\n"
  example: |
    import numpy as np
    import pandas as pd

    test = pd.DataFrame({
        "outcome": ["repaid", "default", "repaid", "repaid", "default"],
        "predicted": ["repaid", "default", "default", "default", "repaid"],
    })
  changed:
    - |
      import numpy as np
      import pandas as pd
      repaid = rng.randint(6, 9)
      test = pd.DataFrame({
          "outcome": rng.sample(["repaid"] * repaid + ["default"] * (10 - repaid), 10),
          "predicted": rng.sample(["repaid", "default"] * 9, 10),
      })
  solution: |
    for label, calls in (("Classifier", test.predicted), ("Baseline", "repaid")):
        print(f"{label} accuracy: {test.outcome.eq(calls).sum() / len(test)}")
  mistakes:
    baseline_from_predictions:
      says: The baseline counts how often the classifier says "repaid". It should not depend on the classifier at all.
      code: |
        print(f"Classifier accuracy: {test.outcome.eq(test.predicted).mean()}")
        print(f"Baseline accuracy: {test.predicted.eq('repaid').mean()}")
criteria:
  works: {label: "The exact lines, on this data and on other data", points: 2, needs: [code_works], hints: test_accuracy}
