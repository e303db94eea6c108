"""Holds labelled claims against the fits that they are about: `python -m tests.other_fits CASES PUBLIC`."""

import json
import sys
from pathlib import Path

import numpy as np  # noqa: F401 (the formulas use it)
import pandas as pd
import statsmodels.api as sm
import statsmodels.formula.api as smf

import summit_tutor
from summit_tutor.grading import Agreement


def fitted(entry, public):
    source, _, name = entry["data"].rpartition(":")
    rows = getattr(sm.datasets, name).load_pandas().data if source else pd.read_csv(public / name)
    for column, expression in entry.get("prepare", {}).items():
        rows[column] = rows.eval(expression, engine="python")
    rows = rows.rename(columns=entry.get("rename", {}))
    options = {"cov_type": entry["cov_type"]} if entry.get("cov_type") else {}
    if entry["family"] == "glm-binomial":
        return smf.glm(entry["formula"], rows, family=sm.families.Binomial()).fit(**options)
    return getattr(smf, entry["family"])(entry["formula"], rows).fit(disp=0, **options)


def claim_agreement(folder, public):
    """A text is wrong if any finding is, else unsure if any is, else met if any is."""
    fits = {entry["id"]: fitted(entry, public) for entry in json.loads((folder / "fits.json").read_text("utf-8"))}
    agreement = Agreement()
    for case in map(json.loads, (folder / "claims.jsonl").read_text("utf-8").splitlines()):
        found = {finding.verdict for finding in summit_tutor.check(case["text"], fits[case["fit"]])}
        got = next((verdict for verdict in ("wrong", "unsure", "met") if verdict in found), "missing")
        agreement.verdicts[case["label"], got] += 1
        agreement.disagreements += [{"id": case["id"], "got": got}] * (got != case["label"])
    return agreement


if __name__ == "__main__":
    print(claim_agreement(*map(Path, sys.argv[1:])).summary())
