"""One table with a column of each kind."""

import numpy as np
import pandas as pd

from summit_tutor import modeling
from summit_tutor.files import Table

N = 400
random = np.random.default_rng(2)
FRAME = pd.DataFrame(
    {
        "a": random.uniform(1, 5, N),
        "c": random.integers(1_000, 900_000, N),
        "b": random.choice(["x", "y", "z"], N),
        "g": random.choice(["p", "q: [r]"], N),
        "k": random.integers(1, 4, N),
        "t": random.random(N) > 0.5,
        "Unit Price": random.normal(size=N),
    }
)
FRAME["y"] = np.exp(1.2 * FRAME.a - 0.2 * FRAME.a**2 + 0.3 * (FRAME.b == "y") + random.normal(0, 0.2, N))
FRAME["e"] = (FRAME.a + random.logistic(size=N) > 3.5).astype(int)
FRAME["n"] = random.poisson(np.exp(0.3 * FRAME.a))
FRAME["said"] = FRAME.e.map({0: "no", 1: "yes"})
FRAME["gappy"] = pd.Series(random.normal(size=N)).mask(FRAME.index % 17 == 0)
TABLE = Table.of("sample", FRAME)


def fit(formula, family=None, split=None, **columns):
    table = Table.of("sample", FRAME.assign(**columns)) if columns else TABLE
    return modeling.fit_model(table, modeling.parse_formula(formula, table.columns, family, split))
