label: "4 · A classifier"
title: A classifier from start to finish
model: lesson
is_about_the_fit: false
hands_in: code
task: |
  Write `classify(training, point, k)`, which returns the commonest outcome among the `k` rows of `training` nearest to
  `point`. Then classify each row of `test` against `loans` with **k = 3**, and print the list. Work from the variables: your code is also run with other data in them.

      Predictions: ['repaid', 'default', 'default', 'default', 'repaid']
suggestions: [What is k-nearest neighbours?]
code:
  function: classify
  starter: "# Your code goes here.\n"
  example: |
    import numpy as np
    import pandas as pd

    # Past loans, already in standard units.
    loans = pd.DataFrame({
        "income_su": [1.2, 0.8, -0.3, -1.1, 0.4, -0.9, 1.5, -0.2, 0.1, -1.4],
        "debt_su": [-0.9, -0.4, 0.6, 1.3, -0.1, 0.9, -1.2, 1.0, 0.3, 0.2],
        "outcome": ["repaid", "repaid", "default", "default", "repaid",
                    "default", "repaid", "default", "repaid", "default"],
    })
    test = pd.DataFrame({
        "income_su": [0.9, -0.8, 0.0, -0.5, 0.6],
        "debt_su": [-0.6, 0.8, 0.5, 0.1, 0.4],
        "outcome": ["repaid", "default", "repaid", "repaid", "default"],
    })
  changed:
    - |
      import numpy as np
      import pandas as pd
      def draw(count):
          return pd.DataFrame({
              "income_su": [rng.gauss(0, 1) for _ in range(count)],
              "debt_su": [rng.gauss(0, 1) for _ in range(count)],
              "outcome": rng.sample(["repaid", "default"] * count, count),
          })
      loans, test = draw(rng.randint(9, 14)), draw(5)
  # The task leaves the arguments' types open, so a function that takes neither of these is not held to this.
  afterwards: |
    import contextlib, io
    other = loans[["income_su", "debt_su", "outcome"]].assign(income_su=loans.income_su + 1)
    for point in (np.zeros(2), pd.Series({"income_su": 0.0, "debt_su": 0.0})):
        with contextlib.suppress(Exception):
            with contextlib.redirect_stdout(io.StringIO()):
                answers = [str(classify(other.copy(), point, k)) for k in (1, 3, 5, 7)]
            print("classify on another table, with k = 1, 3, 5 and 7:", *answers)
            break
  solution: |
    def classify(training, point, k):
        by_gap = sorted((np.hypot(i - point[0], d - point[1]), o) for i, d, o in training.to_numpy())
        votes = [outcome for _, outcome in by_gap[:k]]
        return max(votes, key=votes.count)
    print("Predictions:", [classify(loans, row, 3) for row in test.to_numpy()])
  mistakes:
    fixed_k:
      says: Your function takes three neighbours whatever `k` it is given.
      code: |
        def classify(training, point, k):
            votes = [o for _, o in sorted((np.hypot(i - point[0], d - point[1]), o) for i, d, o in training.to_numpy())[:3]]
            return max(votes, key=votes.count)
        print("Predictions:", [classify(loans, row, 3) for row in test.to_numpy()])
criteria:
  works: {label: "The exact lines, on this data and on other data", points: 2, needs: [code_works], hints: classifier}
