label: "3 · Standard units"
title: Put a new case in standard units
model: lesson
is_about_the_fit: false
hands_in: code
task: |
  Here income is in thousands and balance in dollars, so balance would swamp any distance. Convert `new_applicant` to
  standard units with the mean and the population SD (`ddof=0`) of **`training` alone**, and print both to 2 decimals.
  Work from the variables: your code is also run with other data in them.

      Income in standard units: -0.21
      Balance in standard units: -0.17
suggestions: [What are standard units?]
code:
  starter: "# Your code goes here.\n"
  example: |
    import numpy as np
    import pandas as pd

    training = pd.DataFrame({
        "income": [42, 55, 61, 38, 70, 48],
        "balance": [1200, 300, 800, 2500, 150, 1900],
    })
    new_applicant = pd.Series({"income": 50, "balance": 1000})
  changed:
    - |
      import numpy as np
      import pandas as pd
      count = rng.randint(5, 9)
      training = pd.DataFrame({"income": rng.sample(range(25, 95), count), "balance": rng.sample(range(3000), count)})
      new_applicant = pd.Series({"income": rng.randint(25, 95), "balance": rng.randint(0, 3000)})
  solution: |
    for name, values in training.items():
        print(f"{name.title()} in standard units: {(new_applicant[name] - np.mean(values)) / np.std(values):.2f}")
  mistakes:
    sample_sd:
      says: That uses the sample SD, which is the default in pandas. The task asks for the population SD.
      code: |
        for name, values in training.items():
            print(f"{name.title()} in standard units: {round((new_applicant[name] - values.mean()) / values.std(), 2)}")
    new_case_in_scaling:
      says: The new applicant has got into the mean and SD. Only the training rows may set the scale.
      code: |
        for name, values in training.items():
            pooled = [*values, new_applicant[name]]
            print(f"{name.title()} in standard units: {round((pooled[-1] - np.mean(pooled)) / np.std(pooled), 2)}")
criteria:
  works: {label: "The exact lines, on this data and on other data", points: 2, needs: [code_works], hints: standardising}
