"""What the parser can say. tools/training/CLAIMS.md and REQUESTS.md define each; the weights need this order."""

ROLES = (  # noqa: SIM905
    "none effect step input start result coef ratio elasticity std_err t_stat p_value model_p ci_low ci_high "
    "confidence alpha cutoff prediction prob_low prob_high r2 unexplained adj_r2 pseudo_r2 r2_change rse rmse auc "
    "f_stat chi2 aic bic log_likelihood deviance corr vif mean median sd min max turning_point rows base_rate "
    "non_event_rate caught missed false_alarms cleared events flagged accuracy precision other_figure "
    "effect_ratio mae durbin_watson test_share train_share seed how_many row_id "
    "mse rss mape mean_error f1 cost residual range_low range_high mean_low mean_high"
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
    "blames_data curve_bounded just_clip empty_reason most_significant least_significant proportional reference_level "
    "highest_group lowest_group likely_event unlikely_event "
    "beats_naive no_better_than_naive held_out_worse held_out_better held_out_alike overfits no_overfit "
    "chooses_cutoff miss_costs_more alarm_costs_more better_fit worse_fit alike_fits higher lower "
    "coef_shrinks coef_grows coef_flips coef_steady equation link_equation coded_one "
    "residuals_curved residuals_flat spread_changes spread_even residuals_normal residuals_not_normal "
    "outliers no_outliers high_leverage no_leverage autocorrelated not_autocorrelated was_held_out in_sample"
).split()
UNASSERTED = ["withdrawn", "supposed", "to_grader"]
OBJECTING = ["objection", "new_objection"]  # the second marks only the first words of each, to part two that touch
REMARKS = [
    *("page_says", "my_result", "calls_wrong", "confirms", "all_correct", "names_part", "learned", "suggests"),
    *OBJECTING,
]
REQUESTS = ["ask_model", "ask_figure", "ask_talk"]
OPTIONS = (  # noqa: SIM905
    "whole_list take_log take_square cross rescale as_category no_intercept use_ols use_logit use_poisson use_other "
    "hold_out on_held_out some_rows undo low_case high_case same_case go_down highest lowest by"
).split()
KINDS = [*STATEMENTS, *UNASSERTED, *REMARKS, *REQUESTS, *OPTIONS]

# One choice of each is made for every figure, statement and mention. The first is the default.
TRAITS = {
    "role": ROLES,
    "form": ["plain", "amount", "percent", "points", "factor", "divisor"],
    "scale": ["outcome", "odds", "probability", "log", "slope"],
    "direction": ["unstated", "up", "down", "either"],
    "change": ["more", "less"],
    "bound": ["point", "above", "below", "at_least", "at_most"],
    "polarity": ["asserted", "denied"],
    "stage": ["now", "before", "after"],
    "state": ["bare", "log", "zero", "mean", "any", "ever"],
    "number": ["one", "several"],
    "part": ["aside", "target", "in", "out"],  # of a mention, in a request that describes a model
    "rows": ["unsaid", "training", "held_out"],
    "whose": ["fitted", "naive"],
}

OF_MENTIONS = ("state", "number", "part")  # the other traits are of figures and statements

# Figures in these roles claim nothing. They serve a claim or a request.
SUPPORTING = "none step input start confidence alpha cutoff test_share train_share seed how_many row_id".split()  # noqa: SIM905

# The roles of figures that differ between training and held-out rows, and that a naive benchmark has too.
OF_ROWS = {
    *("rows", "r2", "rse", "rmse", "mae", "mse", "rss", "mape", "mean_error", "auc", "f1", "cost", "other_figure"),
    *("base_rate", "non_event_rate", "events", "caught", "missed", "false_alarms", "cleared", "flagged"),
    *("accuracy", "precision", "mean"),
}

AT_A_CUTOFF = {"caught", "missed", "false_alarms", "cleared", "flagged", "accuracy", "precision", "f1", "cost"}
# Statements that set fits, rows, cases or figures against one another.
COMPARING = {
    *("beats_naive", "no_better_than_naive", "held_out_worse", "held_out_better", "held_out_alike", "overfits"),
    *("no_overfit", "better_fit", "worse_fit", "alike_fits", "higher", "lower"),
    *("coef_shrinks", "coef_grows", "coef_flips", "coef_steady"),
}

# These roles alone have a choice in these traits.
ROLES_WITH_TRAIT = {
    "form": {"effect", "step", "ci_low", "ci_high"},
    "scale": {"effect", "result", "prediction", "prob_low", "prob_high"},
    "direction": {"effect", "coef", "r2_change", "residual"},
    "change": {"effect", "result"},
    "stage": {"r2", "adj_r2"},
    "rows": OF_ROWS,
    "whose": OF_ROWS,
}

# Arguments that point at one mention or figure, or none; and those that point at any number of them.
SINGLE_ARGUMENTS = ["y", "vs", "step", "from", "to"]
PLURAL_ARGUMENTS = ["x", "at", "of"]
ARGUMENTS = [*SINGLE_ARGUMENTS, *PLURAL_ARGUMENTS]

# What a mention may stand for, besides an entry of the schema.
IN_REQUESTS = ["rest", "peers", "overlap", "weak", "it", "current"]  # never the argument of a claim
SPECIAL_REFERENTS = ["other", "all", "const", "inter", "square", *IN_REQUESTS]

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
        "elastic inelastic proportional",
        "most_significant least_significant",
        "highest_group lowest_group",
        "likely_event unlikely_event",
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
        "beats_naive no_better_than_naive",
        "held_out_worse held_out_better held_out_alike",
        "overfits no_overfit",
        "was_held_out in_sample",
        "miss_costs_more alarm_costs_more",
        "better_fit worse_fit alike_fits",
        "higher lower",
        "coef_shrinks coef_grows coef_steady",
        "equation link_equation",
        "residuals_curved residuals_flat",
        "spread_changes spread_even",
        "residuals_normal residuals_not_normal",
        "outliers no_outliers",
        "high_leverage no_leverage",
        "autocorrelated not_autocorrelated",
        "ask_model ask_figure ask_talk",
        "use_ols use_logit use_poisson use_other",
        "highest lowest",
    )
]
