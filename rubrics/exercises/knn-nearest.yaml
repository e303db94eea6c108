label: "1 · Nearest"
title: The nearest past loan
model: lesson
is_about_the_fit: false
hands_in: code
task: |
  Will a new applicant repay? The simplest guess is whatever happened to the most similar past loan.

  Measure the straight-line distance from `applicant` (income, then debt) to each of `loans`. Print the smallest, to
  3 decimals, and that loan's outcome. Work from the variables: your code is also run with other data in them.

      Nearest distance: 0.141
      1-NN prediction: repaid
suggestions: [What is k-nearest neighbours?, What is Euclidean distance?]
code:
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
    applicant = np.array([0.0, 0.4])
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
      loans, applicant = draw(rng.randint(8, 14)), np.array([rng.gauss(0, 1), rng.gauss(0, 1)])
  solution: |
    gap, outcome = min((np.hypot(i - applicant[0], d - applicant[1]), o) for i, d, o in loans.to_numpy())
    print(f"Nearest distance: {gap:.3f}\n1-NN prediction: {outcome}")
  mistakes:
    squared_distance:
      says: That is the squared distance. One step of the formula is missing.
      code: |
        gap, outcome = min(((i - applicant[0]) ** 2 + (d - applicant[1]) ** 2, o) for i, d, o in loans.to_numpy())
        print(f"Nearest distance: {round(gap, 3)}\n1-NN prediction: {outcome}")
    farthest:
      says: That is the farthest loan.
      code: |
        gap, outcome = max((np.hypot(i - applicant[0], d - applicant[1]), o) for i, d, o in loans.to_numpy())
        print(f"Nearest distance: {round(gap, 3)}\n1-NN prediction: {outcome}")
criteria:
  works: {label: "The exact lines, on this data and on other data", points: 2, needs: [code_works], hints: nearest_loan}
