"""Turns a request for a computation into tool calls."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from summit_tutor.chat.replies import Reply
from summit_tutor.chat.tools import Tools
from summit_tutor.chat.understanding.cases import Values, cases_in
from summit_tutor.chat.understanding.columns import Unclear, columns_in
from summit_tutor.chat.understanding.models import ModelFinder
from summit_tutor.chat.understanding.phrases import says
from summit_tutor.chat.understanding.requests import Request
from summit_tutor.chat.understanding.values import cutoffs_in, ratio_to_apply, value_to_convert
from summit_tutor.claims.text.phrases import longest_in
from summit_tutor.modeling import ModelSpec


@dataclass(frozen=True)
class Computer:
    tools: Tools
    models: ModelFinder

    def run(self, request: Request) -> Reply:
        handlers = {
            "ask_fit": self._fit,
            "ask_refit": self._fit,
            "ask_output": self._output,
            "ask_compare": self._compare,
            "ask_correlation": self._correlation,
            "ask_vif": self._vif,
            "ask_summary": self._summary,
            "ask_base_rate": self._base_rate,
            "ask_groups": self._groups,
            "ask_step": self._step,
            "ask_columns": self._columns,
            "ask_marginal": self._marginal,
            "ask_roc": self._roc,
            "ask_confusion": self._confusion,
            "ask_convert": self._convert,
            "ask_prediction": self._prediction,
        }
        return handlers[request.kind](request)

    def _fit(self, request: Request) -> Reply:
        spec = self.models.to_fit(request)
        return self.tools.call(self.tools.fit, formula=spec.formula, family=spec.family)

    def _output(self, request: Request) -> Reply:
        spec = self.models.meant(request, "logit" if says(request.text, "logistic") else None)
        if absent := [c for c in columns_in(request, self.tools.course) if c not in (*spec.predictors, spec.target)]:
            raise Unclear(self.tools.course.prompts.say("chat.not_fitted", columns=absent, model=spec.formula))
        return self.tools.call(self.tools.fit, formula=spec.formula, family=spec.family)

    def _compare(self, request: Request) -> Reply:
        course, memory = self.tools.course, self.tools.conversation.memory
        if both := self._both_models(request):
            return self.tools.call(
                self.tools.compare, before=both[0].formula, after=both[1].formula, family=both[0].family
            )
        after = self.models.current()
        named = [m for m in course.outline.models.values() if not m.choices and longest_in(request.text, m.called)]
        earlier = [course.spec(model.formula) for model in named]
        earlier += [memory.previous_model.spec(course)] if memory.previous_model else []
        earlier += [
            course.spec(course.outline.models[m.baseline].formula) for m in course.outline.models.values() if m.baseline
        ]
        if request.passage.find(request.tokens, "TERM"):
            earlier, after = [*earlier[: len(named)], after], self.models.to_fit(replace(request, kind="ask_refit"))
        elif (pin := self.tools.conversation.pin) and after.same_terms(earlier[0]):
            after = course.spec(pin.formula)
        before = next((spec for spec in earlier if spec.target == after.target and not spec.same_terms(after)), None)
        if before is None:
            raise Unclear(course.prompts.say("chat.which_models"))
        return self.tools.call(self.tools.compare, before=before.formula, after=after.formula, family=after.family)

    def _both_models(self, request: Request) -> list[ModelSpec]:
        """ "One with a alone, and one with a and b"."""
        passage, names = request.passage, request.passage.find(request.tokens, "TERM")
        gaps = (range(left + 1, right) for left, right in pairwise(names) if right > left + 1)
        middle = next((gap.start for gap in gaps if says(passage.quote(gap), "versus")), None)
        if middle is None:
            return []
        sides = (range(request.tokens.start, middle), range(middle, request.tokens.stop))
        first, second = (self._spelt_out(replace(request, tokens=side)) for side in sides)
        return [first, replace(second, outcome=first.outcome)]

    def _correlation(self, request: Request) -> Reply:
        columns = self._listed(request)
        return self.tools.call(self.tools.correlations, columns=columns)

    def _vif(self, request: Request) -> Reply:
        outcomes = {column.name for column in self.tools.course.vocabulary.columns if column.outcome}
        return self.tools.call(
            self.tools.variance_inflation, columns=[c for c in self._listed(request) if c not in outcomes]
        )

    def _summary(self, request: Request) -> Reply:
        last = self.tools.conversation.memory.last_call
        columns = columns_in(request, self.tools.course) or (
            [last.arguments["column"]] if last and last.name == "summarize" else []
        )
        if not columns:
            raise Unclear(self.tools.course.prompts.say("chat.which_columns", model=None))
        outright = request.passage.find(request.tokens, "TERM", "OUTCOME", "EVENT")
        return Reply.joining(
            [
                self.tools.call(self.tools.summarize, column=column)
                for column in columns[: 1 if len(outright) < 2 else 4]
            ]
        )

    def _groups(self, request: Request) -> Reply:
        course = self.tools.course
        columns = sorted(columns_in(request, course), key=lambda name: not course.vocabulary.about(name).outcome)
        if len(columns) == 1 and (earlier := self._last(request, "column")):
            columns = [earlier, *columns]
        if len(columns) != 2:
            raise Unclear(course.prompts.say("chat.which_groups"))
        return self.tools.call(self.tools.group_means, column=columns[0], by=columns[1])

    def _step(self, request: Request) -> Reply:
        course, passage = self.tools.course, request.passage
        spec = self.models.meant(request, "logit" if passage.find(request.tokens, "ODDS", "RATIO") else None)
        given = next(iter(cases_in(request, spec.predictors, course) or []), {})
        if len(given) != 1:
            raise Unclear(course.prompts.say("chat.which_step"))
        ((column, value),) = given.items()
        units = float(course.in_table_units(column, value)) * (-1 if says(request.text, "fewer") else 1)
        return self.tools.call(self.tools.step, formula=spec.formula, column=column, units=units, family=spec.family)

    def _base_rate(self, request: Request) -> Reply:
        return self.tools.call(self.tools.base_rate, column=self.models.current("logit").target)

    def _columns(self, request: Request) -> Reply:
        return self.tools.call(self.tools.list_columns)

    def _marginal(self, request: Request) -> Reply:
        if self.models.current().family == "poisson" and (spec := self.models.meant(request)).family == "poisson":
            return self.tools.call(self.tools.marginal_effects, formula=spec.formula, family=spec.family)
        return self.tools.call(self.tools.marginal_effects, formula=self.models.meant(request, "logit").formula)

    def _roc(self, request: Request) -> Reply:
        return self.tools.call(self.tools.roc_curve, formula=self._classifier(request).formula)

    def _confusion(self, request: Request) -> Reply:
        course, cutoffs = self.tools.course, cutoffs_in(request)
        if len(set(cutoffs)) > 2 and (later := course.outline.postponed.get("choosing_a_cutoff")):
            return Reply.saying("redirect", course.prompts.say("chat.postponed", text=later))
        last = self.tools.conversation.memory.last_call
        formula, usual = self._classifier(request).formula, course.model_of(self.tools.conversation.exercise).cutoff
        return Reply.joining(
            [
                self.tools.call(self.tools.confusion_matrix, formula=formula, cutoff=c)
                for c in dict.fromkeys(cutoffs or [last.arguments.get("cutoff", usual) if last else usual])
            ]
        )

    def _convert(self, request: Request) -> Reply:
        if applied := ratio_to_apply(request):
            return self.tools.call(self.tools.apply_ratio, probability=applied[0], ratio=applied[1])
        last = self.tools.conversation.memory.last_call
        if (found := value_to_convert(request, last.arguments.get("scale") if last else None)) is None:
            if says(request.text, "exponentiating") and self.tools.conversation.memory.model:
                return self._output(request)
            raise Unclear(self.tools.course.prompts.say("chat.which_value"))
        return self.tools.call(self.tools.convert, value=found[0], scale=found[1])

    def _prediction(self, request: Request) -> Reply:
        course, text = self.tools.course, request.text
        wants_chance = says(text, "about_probability") or any(
            (mention := request.passage.tokens[i].mention) and not mention.opposite
            for i in request.passage.find(request.tokens, "EVENT")
        )
        wants_number = request.passage.find(request.tokens, "OUTCOME")
        spec = self.models.meant(request, "logit" if wants_chance else "ols" if wants_number else None)
        if (
            (pin := self.tools.conversation.pin)
            and says(text, "examples")
            and course.spec(pin.formula).target == spec.target
        ):
            spec = spec if request.passage.find(request.tokens, "TERM") else course.spec(pin.formula)
        given = cases_in(request, spec.predictors, course)
        cases = self._cases(given, text, spec) if given is not None else {}
        if not cases:
            raise Unclear(course.prompts.say("chat.which_case", predictors=spec.predictors))
        return self.tools.call(self.tools.predict, formula=spec.formula, cases=cases, family=spec.family)

    def _cases(self, given: list[Values], text: str, spec: ModelSpec) -> dict[str, Values]:
        """Values that are not given come from the example that is named, or else from the last case."""
        memory, is_partial = self.tools.conversation.memory, not given or len(given[0]) < len(spec.predictors)
        examples = self._examples(text, spec) if says(text, "examples") and is_partial else {}
        if len(given) > 1:
            return {f"case {number}": case for number, case in enumerate(given, start=1)}
        if examples and (not given or len(examples) == 1):
            return {"case": next(iter(examples.values())) | given[0]} if given else examples
        follows = says(text, "same_case") or (memory.last_call is not None and memory.last_call.name == "predict")
        case = {c: v for c, v in memory.case.items() if follows and c in spec.predictors} | (given[0] if given else {})
        return {"case": case} if case else {}

    def _examples(self, text: str, spec: ModelSpec) -> dict[str, Values]:
        course, pin = self.tools.course, self.tools.conversation.pin
        usual = next((course.examples(model) for model in course.outline.models.values() if model.examples), {})
        examples = pin.examples if pin and pin.examples else usual
        asked = [name for name in examples if name in text.lower()] or list(examples)
        return {f"{name}-risk": {c: v for c, v in examples[name].items() if c in spec.predictors} for name in asked}

    def _classifier(self, request: Request) -> ModelSpec:
        if any(i not in request.beside for i in request.passage.find(request.tokens, "TERM")):
            return self._spelt_out(request).with_target(self.models.current("logit").target)
        return self.models.meant(request, "logit")

    def _spelt_out(self, request: Request) -> ModelSpec:
        amends = (says(request.text, "adding") or says(request.text, "leaving_out")) and not says(request.text, "only")
        return self.models.to_fit(replace(request, kind="ask_refit" if amends else "ask_fit"))

    def _last(self, request: Request, argument: str) -> Any:
        """An argument of the computation that this request follows."""
        call = self.tools.conversation.memory.last_call
        return call.arguments.get(argument) if call and request.follows else None

    def _listed(self, request: Request) -> list[str]:
        """The columns named; one alone is set beside the model's predictors."""
        columns = columns_in(request, self.tools.course)
        if len(columns) > 1:
            return columns
        if not columns and (pointed := self.models.pointed_at(request, [])):
            return list(pointed[0].columns)
        if earlier := self._last(request, "columns"):
            return [*(earlier if len(earlier) > 2 or says(request.text, "adding") else earlier[:1]), *columns]
        frame, spec = self.tools.course.table.frame, self.models.meant(request)
        predictors = spec.predictors if len(spec.predictors) > 1 else self.models.usual().predictors
        return [c for c in dict.fromkeys([*columns, *predictors]) if c not in frame or frame[c].dtype.kind in "if"]
