"""The typed tool functions that both tutors call. Their docstrings are what a language model is told."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal

from summit_tutor import modeling
from summit_tutor.chat.conversation import Conversation, FittedModel
from summit_tutor.chat.fit_tables import capitalised, coefficient_table, fit_measures
from summit_tutor.chat.replies import Block, Code, Grid, Prose, Reply, ToolCall, as_text
from summit_tutor.course import Course
from summit_tutor.errors import TutorError
from summit_tutor.modeling import (
    QUANTITIES,
    Chance,
    Change,
    Estimand,
    Family,
    Fit,
    compute,
    format_figure,
    notebook_code,
)
from summit_tutor.modeling.quantities.registry import Scale as EffectScale
from summit_tutor.plots import CoefficientPlot, ConfusionPlot, HeatMap, RocPlot

Scale = Literal["probability", "odds", "log_odds"]
_MOST_COLUMNS = 25
_CASE_NAME = re.compile(r"case|(?:low|high)-risk")


@dataclass(frozen=True)
class Tools:
    course: Course
    conversation: Conversation

    def call(self, tool: Callable[..., list[Block]], **arguments: Any) -> Reply:
        """Runs a tool, and records the call. What the student can mend comes back as a request to do so."""
        try:
            act, blocks = "compute", tool(**arguments)
            self.conversation.memory.last_call = ToolCall(name=tool.__name__, arguments=arguments, result="")
        except TutorError as error:
            act, blocks = "clarify", [Prose(text=str(error))]
        call = ToolCall(name=tool.__name__, arguments=arguments, result=as_text(blocks))
        return Reply.model_validate({"act": act, "blocks": blocks, "tool_calls": [call]})

    @property
    def every_tool(self) -> list[Callable[..., list[Block]]]:
        on_models = (self.fit, self.compare, self.marginal_effects, self.predict, self.confusion_matrix, self.roc_curve)
        on_columns = (self.correlations, self.variance_inflation, self.summarize, self.base_rate, self.list_columns)
        return [*on_models, self.step, *on_columns, self.group_means, self.convert, self.apply_ratio]

    def fit(self, formula: str, family: Family | None = None) -> list[Block]:
        """Fit a regression such as "y ~ a * C(b) + np.log(c)": by default a logit if y has two values, else OLS."""
        fit = self._fitted(formula, family)
        memory, fitted = self.conversation.memory, FittedModel.of(fit)
        if fitted != memory.model:
            memory.previous_model, memory.model = memory.model, fitted
        vocabulary = self.course.vocabulary
        too_late = [column for column in fit.spec.predictors if not vocabulary.about(column).known_in_advance]
        warnings = [*fit.notes, *(self.course.prompts.say("feedback.known_too_late", column=c) for c in too_late)]
        return [
            self._say("fitted", fit=fit),
            Code(text=notebook_code.for_fit(self.course.table, fit)),
            coefficient_table(fit),
            Prose(text=" ".join([fit_measures(fit), *warnings])),
            *([CoefficientPlot.of(fit)] if fit.slopes else []),
        ]

    def compare(self, before: str, after: str, family: Family | None = None) -> list[Block]:
        """Compare the fits of two formulas for the same outcome."""
        first, second = self._fitted(before, family), self._fitted(after, family)
        comparison = modeling.compare_fits(first, second)
        rows = [
            [capitalised(QUANTITIES[id_].name), *(f"{v:.4f}" if QUANTITIES[id_].unit else f"{v:,.1f}" for v in pair)]
            for id_, pair in comparison.measures.items()
        ]
        rows.append(["Predictors", str(len(first.spec.predictors)), str(len(second.spec.predictors))])
        code = Code(text=notebook_code.for_comparison(self.course.table, first, second))
        return [
            self._say("compared", comparison=comparison, first=first),
            code,
            Grid(rows=[["measure", "before", "after"], *rows]),
        ]

    def marginal_effects(self, formula: str, family: Family | None = None) -> list[Block]:
        """The average change in a logit's probability, or a Poisson model's count, per unit of each predictor."""
        fit = self._fitted(formula, family) if family == "poisson" else self._logit(formula)
        asked = _marginal_estimands(fit)
        rows = [[name, format_figure(compute(fit, estimand))] for name, estimand in asked.items()]
        code = Code(text=notebook_code.for_marginal_effects(self.course.table, fit, list(asked.values())))
        return [self._say("marginal_effects", fit=fit), code, Grid(rows=[["term", "average marginal effect"], *rows])]

    def step(self, formula: str, column: str, units: float, family: Family | None = None) -> list[Block]:
        """A coefficient, and a logit's odds ratio, for a step of several units of one predictor."""
        fit, name = self._fitted(formula, family), self._columns([column])[0]
        if name not in fit.spec.predictors or name in fit.levels:
            raise TutorError(f"{name} is not a numeric predictor in {fit.spec.formula}.")
        if len(terms := fit.terms_of(name)) > 1 or terms[0].shape != "plain":
            raise TutorError(
                f"{name} enters as {', '.join(term.name for term in terms)}, so the effect of a step is not the same "
                "for every row; ask for predictions for two cases instead."
            )
        scales: dict[str, EffectScale] = {"coef × step": "link"}
        if fit.rules.ratio_name or fit.outcome_is_logged:
            scales[fit.rules.ratio_name or "ratio"] = "odds_ratio" if fit.family == "logit" else "ratio"
        asked = [Estimand("effect", name, change=Change(add=units), scale=scale) for scale in scales.values()]
        figures = [format_figure(compute(fit, estimand)) for estimand in asked]
        if fit.term(name) and not fit.spec.outcome.is_transformed:
            code = notebook_code.for_step(self.course.table, fit, terms[0].name, units)
        else:
            code = notebook_code.for_quantities(self.course.table, fit, asked)
        return [
            self._say("step", fit=fit, column=name),
            Code(text=code),
            Grid(rows=[["step", *scales], [_cell(units), *figures]]),
        ]

    def predict(
        self, formula: str, cases: dict[str, dict[str, float | str]], family: Family | None = None
    ) -> list[Block]:
        """Predict for named cases, each a value for some predictors. Write a percentage as "5%"."""
        fit = self._fitted(formula, family)
        if not cases:
            raise TutorError("A prediction needs a value for at least one predictor.")
        # A name is shown to the student, so a language model may not choose it.
        names = [name if _CASE_NAME.fullmatch(name) else f"case {number}" for number, name in enumerate(cases, start=1)]
        given = {name: self._in_table_units(fit, case) for name, case in zip(names, cases.values(), strict=True)}
        full = {name: modeling.complete_case(fit, case) for name, case in given.items()}
        self.conversation.memory.case = list(given.values())[-1]
        inputs = [[column, *(_cell(case[column]) for case in full.values())] for column in fit.spec.predictors]
        result = "probability" if fit.family == "logit" else f"predicted {fit.spec.target}"
        predictions = [result, *(format_figure(modeling.predict(fit, case)) for case in full.values())]
        assumed = [column for column in fit.spec.predictors if any(column not in case for case in given.values())]
        return [
            self._say("predicted", fit=fit, assumed=assumed, outside=_outside_range(fit, given)),
            Code(text=notebook_code.for_predictions(self.course.table, fit, full)),
            Grid(rows=[["", *full], *inputs, predictions]),
        ]

    def confusion_matrix(self, formula: str, cutoff: float = 0.5) -> list[Block]:
        """Count a logit's right and wrong calls at one cutoff."""
        fit = self._logit(formula)
        counts = modeling.confusion_matrix(fit, cutoff)
        column = self.course.dictionary.columns.get(fit.spec.target)
        return [
            self._say("confusion", fit=fit, cutoff=cutoff),
            Code(text=notebook_code.for_confusion(self.course.table, fit, cutoff)),
            ConfusionPlot(event=(column and column.event_name) or f"{fit.spec.target} = {fit.event}", counts=counts),
            self._say("confusion_rates", counts=counts),
        ]

    def roc_curve(self, formula: str) -> list[Block]:
        """A logit's ROC curve and the area under it."""
        fit = self._logit(formula)
        roc = modeling.roc_curve(fit)
        return [
            self._say("roc", fit=fit, auc=roc.auc),
            Code(text=notebook_code.for_roc(self.course.table, fit)),
            RocPlot.of(roc),
        ]

    def correlations(self, columns: list[str]) -> list[Block]:
        """The correlation matrix of two or more numeric columns."""
        names = self._columns(columns)
        picture = HeatMap.of(modeling.correlation_matrix(self.course.table, names))
        return [
            self._say("correlations", columns=names),
            Code(text=notebook_code.for_correlations(self.course.table, names)),
            picture,
        ]

    def variance_inflation(self, columns: list[str]) -> list[Block]:
        """The VIF of each of two or more numeric columns."""
        names = self._columns(columns)
        rows = [[name, f"{vif:.2f}"] for name, vif in modeling.variance_inflation(self.course.table, names).items()]
        code = Code(text=notebook_code.for_variance_inflation(self.course.table, names))
        return [self._say("variance_inflation", columns=names), code, Grid(rows=[["predictor", "VIF"], *rows])]

    def summarize(self, column: str) -> list[Block]:
        """One column's mean, spread and quartiles, or its commonest values."""
        name = self._columns([column])[0]
        rows = [
            [key, format_figure(value, 5)] for key, value in modeling.summarize_column(self.course.table, name).items()
        ]
        code = Code(text=notebook_code.for_summary(self.course.table, name))
        return [self._say("summary", column=name), code, Grid(rows=[["", name], *rows])]

    def base_rate(self, column: str) -> list[Block]:
        """The share of rows in which a two-valued column has its event."""
        name = self._columns([column])[0]
        rate = modeling.base_rate(self.course.table, name)
        rows = [["rows", f"{name} = {rate.event}", "share"], [str(rate.rows), str(rate.events), f"{rate.rate:.4f}"]]
        return [
            self._say("base_rate", column=name),
            Code(text=notebook_code.for_base_rate(self.course.table, name, rate.event)),
            Grid(rows=rows),
        ]

    def group_means(self, column: str, by: str) -> list[Block]:
        """A column's mean, or the share of rows with its event, for each value of another."""
        name, grouping = (self._columns([each])[0] for each in (column, by))
        means = modeling.group_means(self.course.table, name, grouping)
        heading = f"mean {name}" if means.event is None else f"share with {name} = {means.event}"
        rows = [[value, str(count), format_figure(mean)] for value, (count, mean) in means.groups.items()]
        return [
            self._say("group_means", column=name, by=grouping),
            Code(text=notebook_code.for_group_means(self.course.table, name, grouping, means.event)),
            Grid(rows=[[grouping, "rows", heading], *rows]),
        ]

    def list_columns(self) -> list[Block]:
        """The table's columns and what they mean."""
        table = self.course.table
        rows = [[name, self.course.meaning_of(name)] for name in table.columns]
        return [
            self._say("columns", table=table),
            Code(text=notebook_code.for_columns(table)),
            Grid(rows=[["column", "meaning"], *rows]),
        ]

    def convert(self, value: float, scale: Scale) -> list[Block]:
        """Show a probability, odds or log-odds on all three scales. The sigmoid of z converts log-odds."""
        chance: Chance = getattr(Chance, f"from_{scale}")(value)
        rows = [
            ["probability", "odds", "log-odds"],
            [format_figure(v) for v in (chance.probability, chance.odds, chance.log_odds)],
        ]
        return [
            self._say("converted", value=value, scale=scale),
            Code(text=notebook_code.for_chance(scale, value)),
            Grid(rows=rows),
        ]

    def apply_ratio(self, probability: float, ratio: float) -> list[Block]:
        """What a probability becomes when its odds are multiplied by a ratio."""
        before = Chance.from_probability(probability)
        after = Chance.from_odds(before.odds * ratio)
        rows = [
            [name, format_figure(c.probability), format_figure(c.odds)]
            for name, c in (("before", before), ("after", after))
        ]
        return [
            self._say("ratio_applied", probability=probability, ratio=ratio),
            Code(text=notebook_code.for_chance("probability", probability, ratio)),
            Grid(rows=[["", "probability", "odds"], *rows]),
        ]

    def _say(self, macro: str, **values: object) -> Prose:
        return Prose(text=self.course.prompts.say(f"tools.{macro}", **values))

    def _fitted(self, formula: str, family: Family | None) -> Fit:
        return modeling.fit_model(self.course.table, replace(self.course.spec(formula), family=family))

    def _logit(self, formula: str) -> Fit:
        fit = self.course.fit(formula)
        if fit.family != "logit":
            raise TutorError(f"That needs a logistic model, and {fit.spec.target} is not a yes/no outcome.")
        return fit

    def _columns(self, names: list[str]) -> list[str]:
        if len(names) > _MOST_COLUMNS:
            raise TutorError(f"That is more than {_MOST_COLUMNS} columns; which ones do you want?")
        return list(dict.fromkeys(modeling.find_column(name, self.course.table.columns) for name in names))

    def _in_table_units(self, fit: Fit, case: dict[str, float | str]) -> dict[str, float | str]:
        values = {self._columns([name])[0]: value for name, value in case.items()}
        if absent := [name for name in values if name not in fit.spec.predictors]:
            raise TutorError(
                f"{absent[0]} is not a predictor in {fit.spec.formula}; add it to the model, or leave it out."
            )
        in_units = {name: self.course.in_table_units(name, value) for name, value in values.items()}
        return {name: value if isinstance(value, str) else float(value) for name, value in in_units.items()}


def _cell(value: float | str) -> str:
    return value if isinstance(value, str) else format_figure(value, 6)


def _marginal_estimands(fit: Fit) -> dict[str, Estimand]:
    """One for each numeric column and for each level but the reference, under its term's name if it has one."""
    asked = {}
    for column in fit.spec.predictors:
        for level in fit.levels[column][1:] if column in fit.levels else (None,):
            term, change = fit.term(column, level), None if level is None else Change(end=level)
            name = term.name if term else column if level is None else f"{column} = {level}"
            asked[name] = Estimand("marginal_effect", column, change=change)
    return asked


def _outside_range(fit: Fit, cases: dict[str, dict[str, float | str]]) -> list[str]:
    given = [(column, value) for case in cases.values() for column, value in case.items() if column not in fit.levels]
    beyond = [column for column, value in given if not fit.arrays[column].min() <= value <= fit.arrays[column].max()]
    return list(dict.fromkeys(beyond))
