"""The facts that a rubric may name, beside those of its course's stances."""

from summit_tutor.claims.model_checks import MODEL_FACTS
from summit_tutor.claims.stances import GENERAL_STANCES

FACT_NAMES = frozenset(
    {
        *MODEL_FACTS,
        *(stance.fact for stance in GENERAL_STANCES.values()),
        *("slope", "odds_ratio", "rate_ratio", "log_odds", "marginal_effect", "direction", "not_established", "shape"),
        *("unstable_coefficient", "adjusted_change", "correlation", "cluster", "cluster_correlation", "kept_one"),
        *("named", "belongs", "known_in_advance"),
        *("prediction", "base_rate", "accuracy", "precision", "flagged", "other_cutoff"),
        *("page_part", "own_comparison", "accuracy_verdict", "learning", "improvement"),
        *("code_works", "docstring", "committed"),
    }
)
