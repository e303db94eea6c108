"""What the parser can say. tools/training/CLAIMS.md defines each label, and the weights depend on their order."""

ROLES = (  # noqa: SIM905
    "none effect step input start result coef ratio elasticity std_err t_stat p_value model_p ci_low ci_high "
    "confidence alpha cutoff prediction prob_low prob_high r2 unexplained adj_r2 pseudo_r2 r2_change rse rmse auc "
    "f_stat chi2 aic bic log_likelihood deviance corr vif mean median sd min max turning_point rows base_rate "
    "non_event_rate caught missed false_alarms cleared events flagged accuracy precision other_figure"
).split()

STATEMENTS = (  # noqa: SIM905
    "effect_up effect_down holding_fixed not_holding_fixed others_zero causal significant not_established "
    "model_significant model_not_significant null_proved p_as_chance p_as_size interval_as_data sound_theory "
    "false_theory bigger_effect biggest_effect flattens steepens constant_slope peaks bottoms_out strengthens weakens "
    "elastic inelastic other_claim suspect_coef all_coefs_fine r2_variation r2_accuracy r2_rows r2_new_data collinear "
    "not_collinear corr_high corr_target corr_diagonal kept dropped kept_all kept_none same_information fit_steady "
    "fit_up fit_down fit_jumped fit_crashed drop_justified more_is_better drop_mistake drop_raised_r2 misses_most "
    "catches_most swapped_errors more_alarms more_misses accuracy_praise not_ready ready lower_cutoff raise_cutoff "
    "events_rare events_common high_bar false_cause order_sensible order_odd probability_useful label_better "
    "probability_certain belongs known_in_advance known_later impossible_probability negative_is_real line_unbounded "
    "blames_data curve_bounded just_clip empty_reason"
).split()
UNASSERTED = ["withdrawn", "supposed", "to_grader"]
REMARKS = "page_says my_result calls_wrong confirms all_correct names_part learned suggests".split()  # noqa: SIM905
REQUESTS = (  # noqa: SIM905
    "ask_fit ask_refit ask_correlation ask_vif ask_roc ask_confusion ask_marginal ask_base_rate ask_compare "
    "ask_summary ask_columns ask_prediction ask_convert ask_same ask_explain ask_again ask_hint ask_answer ask_code "
    "ask_costs off_topic small_talk"
).split()
KINDS = [*STATEMENTS, *UNASSERTED, *REMARKS, *REQUESTS]

# One choice of each is made for every figure, statement and mention. The first is the default.
TRAITS = {
    "role": ROLES,
    "form": ["plain", "amount", "percent", "points", "factor", "divisor"],
    "scale": ["outcome", "odds", "probability", "log", "slope"],
    "direction": ["unstated", "up", "down", "either"],
    "change": ["more", "less"],
    "bound": ["point", "above", "below"],
    "polarity": ["asserted", "denied"],
    "stage": ["now", "before", "after"],
    "state": ["bare", "log", "zero", "mean", "any", "ever"],
    "number": ["one", "several"],
}

# These roles alone have a choice in these traits.
ROLES_WITH_TRAIT = {
    "form": {"effect", "step", "ci_low", "ci_high"},
    "scale": {"effect", "result", "prediction", "prob_low", "prob_high"},
    "direction": {"effect", "coef", "r2_change"},
    "change": {"effect", "result"},
    "stage": {"r2", "adj_r2"},
}

# In a request for a fit, what a word does in the model.
PARTS = ["none", "target", "predictor", "left_out"]

# Arguments that point at one mention or figure, or none; and those that point at any number of them.
SINGLE_ARGUMENTS = ["y", "vs", "step", "from", "to"]
PLURAL_ARGUMENTS = ["x", "at"]
ARGUMENTS = [*SINGLE_ARGUMENTS, *PLURAL_ARGUMENTS]

# What a mention may stand for, besides an entry of the schema.
SPECIAL_REFERENTS = ["other", "all", "const", "inter", "square"]

# The same words cannot make two statements of one of these groups.
CONTRARIES = [
    set(group.split())
    for group in (
        "effect_up effect_down",
        "holding_fixed not_holding_fixed others_zero",
        "significant not_established model_significant model_not_significant",
        "sound_theory false_theory p_as_chance p_as_size interval_as_data null_proved",
        "flattens steepens constant_slope",
        "peaks bottoms_out",
        "strengthens weakens",
        "elastic inelastic",
        "suspect_coef all_coefs_fine",
        "r2_variation r2_accuracy r2_rows",
        "collinear not_collinear",
        "kept dropped",
        "fit_steady fit_jumped fit_crashed",
        "fit_up fit_down",
        "drop_justified drop_mistake more_is_better",
        "misses_most catches_most",
        "more_alarms more_misses",
        "ready not_ready",
        "lower_cutoff raise_cutoff",
        "events_rare events_common false_cause",
        "order_sensible order_odd",
        "probability_useful label_better probability_certain empty_reason",
        "belongs empty_reason",
        "known_in_advance known_later",
        "impossible_probability negative_is_real",
        "line_unbounded blames_data",
        "curve_bounded just_clip",
    )
]
