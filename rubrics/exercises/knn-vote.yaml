label: "2 · A vote of five"
title: Let five neighbours vote
model: lesson
is_about_the_fit: false
hands_in: code
task: |
  One neighbour can be a fluke. Find the **5** loans nearest to `applicant`, count each outcome among them, and predict
  the one with more votes. Work from the variables: your code is also run with other data in them.

      Default votes: 3
      Repaid votes: 2
      5-NN prediction: default

  The nearest loan alone said "repaid", so the choice of k has changed the answer.
suggestions: [Why should k be odd?, What is Euclidean distance?]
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
    # Both outcomes get a vote, as they do in the example.
    - |
      import numpy as np
      import pandas as pd
      def draw(count):
          return pd.DataFrame({
              "income_su": [rng.gauss(0, 1) for _ in range(count)],
              "debt_su": [rng.gauss(0, 1) for _ in range(count)],
              "outcome": rng.sample(["repaid", "default"] * count, count),
          })
      loans, applicant = draw(rng.randint(9, 14)), np.array([rng.gauss(0, 1), rng.gauss(0, 1)])
      nearest = np.hypot(loans.income_su - applicant[0], loans.debt_su - applicant[1]).nsmallest(2).index
      loans.loc[nearest, "outcome"] = rng.sample(["repaid", "default"], 2)
  solution: |
    by_gap = sorted((np.hypot(i - applicant[0], d - applicant[1]), o) for i, d, o in loans.to_numpy())
    bad = sum(outcome == "default" for _, outcome in by_gap[:5])
    print(f"Default votes: {bad}\nRepaid votes: {5 - bad}\n5-NN prediction: {'default' if bad > 2 else 'repaid'}")
criteria:
  works: {label: "The exact lines, on this data and on other data", points: 2, needs: [code_works], hints: vote}
