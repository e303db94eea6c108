"""Which model a request is about."""

import re
from dataclasses import dataclass, replace

from summit_tutor.chat.conversation import Conversation
from summit_tutor.chat.understanding.columns import Named, Unclear, named_columns
from summit_tutor.chat.understanding.pasted import PastedModel
from summit_tutor.chat.understanding.phrases import says
from summit_tutor.chat.understanding.requests import Request
from summit_tutor.claims.text.passage import parse_passage
from summit_tutor.claims.text.phrases import longest_in, stems
from summit_tutor.course import Course, Model
from summit_tutor.errors import TutorError
from summit_tutor.modeling import Family, ModelSpec
from summit_tutor.modeling.formula import target_of


@dataclass(frozen=True)
class ModelFinder:
    course: Course
    conversation: Conversation

    def current(self, family: Family | None = None) -> ModelSpec:
        """The last one fitted, else the pinned one, else the exercise's; of one family, if a tool needs that."""
        course, memory, pin = self.course, self.conversation.memory, self.conversation.pin
        models = [course.model_of(self.conversation.exercise), *course.outline.models.values()]
        for fitted in (memory.model, memory.previous_model):
            if fitted and _will_do(fitted.family, family):
                return fitted.spec(course)
        formulas = [*([pin.formula] if pin else []), *(self._unpruned(model).formula for model in models)]
        return course.spec(next((f for f in formulas if _will_do(self._family_of(f), family)), formulas[0]))

    def usual(self) -> ModelSpec:
        return self.course.spec(self._unpruned(self.course.model_of(self.conversation.exercise)).formula)

    def meant(self, request: Request, family: Family | None = None) -> ModelSpec:
        """For a tool that works on a model: the one that the request names, else the current one."""
        if request.follows or says(request.text, "same_case"):
            return self.current(family)
        if model := self._named_model(request.text):
            return self._spec_of(model)
        groups = [g for g in self.course.outline.groups if longest_in(request.text, g.called)]
        current = self.current(family)
        return current.with_predictors(groups[0].columns) if groups and len(groups[0].columns) > 3 else current

    def to_fit(self, request: Request) -> ModelSpec:
        text, memory = request.text, self.conversation.memory
        self._require_plain_columns(request)
        named = _with_one_target(named_columns(request, self.course), request)
        if says(text, "undo") and memory.previous_model and not named:
            return memory.previous_model.spec(self.course)
        named += self.pointed_at(request, named)
        self._require_parts_for_all(named, text)
        # "Before the big model, just tenure" mentions a model, and asks for another.
        is_spelt_out = request.kind == "ask_fit" and says(text, "only") and _columns(named, "target")
        model = None if says(text, "same_predictors") else self._named_model(text)
        if model and not model.baseline and is_spelt_out and _columns(named, "predictor"):
            model = None
        family = _family_asked(text)
        if request.kind == "ask_refit":
            named = _toggled(named, self.current().predictors, text)
        targets = [column for item in named if item.part == "target" for column in item.columns]
        wanted, unwanted = _columns(named, "predictor"), _columns(named, "left_out")
        if len(set(targets)) > 1:  # an outcome used as a predictor, or "default instead of days to pay"
            targets.sort(key=lambda name: family is not None and self._family_of(name) != family)
        amends = request.kind == "ask_refit" or (says(text, "adding") and not targets and not says(text, "only"))
        if model and model.baseline:
            start = self._pruned(model, wanted, unwanted)
        elif model and (amends or not wanted or not model.choices):
            start = self._spec_of(model)
        elif amends:
            start = self._to_amend(text, {*wanted, *unwanted})
        else:
            start = self._usual_for(targets[0], unwanted) if targets else self.current(family)
        target = (
            targets[0]
            if targets
            else start.target
            if _will_do(start.family or self._family_of(start.target), family)
            else self.current(family).target
        )
        builds_on = amends or not wanted or bool(model and (model.baseline or not model.choices))
        predictors = self._predictors(start.predictors if builds_on else (), named, text, amends)
        # Only an amendment keeps transforms and interactions: "fit y on a and b" means those columns as they are.
        base = start.with_target(target) if builds_on else ModelSpec.of_columns(target)
        categories = {*start.as_categories, *self.course.coded_groups, *(wanted[-1:] if says(text, "category") else ())}
        keeps_family = family in (None, "logit") and target == start.target and amends
        spec = replace(
            base.with_predictors([column for column in predictors if column != target], categories),
            family=start.family if keeps_family and not (family and start.family == "poisson") else family,
        )
        if not spec.predictors or (amends and not named and not family and not model and not says(text, "again")):
            raise Unclear(self.course.prompts.say("chat.which_columns", model=memory.model and memory.model.formula))
        absent = [
            c
            for item in named
            if item.part == "left_out" and not item.is_group
            for c in item.columns
            if c not in start.predictors
        ]
        if amends and absent and spec.same_terms(start):
            raise Unclear(self.course.prompts.say("chat.not_in_model", columns=absent, model=start.formula))
        return replace(spec, family=None) if spec.family == "logit" and family != "logit" else spec

    def _to_amend(self, text: str, named: set[str]) -> ModelSpec:
        """ "Put it back and drop tenure instead" starts from the model before, unless it names the very change."""
        current, previous = self.current(), self.conversation.memory.previous_model
        if previous is None or not says(text, "undo"):
            return current
        before = previous.spec(self.course)
        return current if named & ({*before.predictors} ^ {*current.predictors}) else before

    def is_only_named(self, request: Request) -> bool:
        """ "Kitchen sink please"."""
        is_question = says(request.text, "wondering") or says(request.text, "explaining") or "?" in request.text
        return len(request.tokens) <= 4 and not is_question and self._named_model(request.text) is not None

    def amended(self, pasted: PastedModel, around: Request | None) -> ModelSpec:
        if pasted.unsupported:
            raise TutorError(self.course.prompts.say("chat.cannot_fit", what=pasted.unsupported))
        spec = replace(self.course.spec(pasted.formula), family=pasted.family or _family_asked(pasted.rest))
        if around is None or around.kind in ("ask_explain", "ask_again"):
            return spec
        named = [item for item in named_columns(around, self.course) if not item.is_group]
        wanted = dict.fromkeys([*spec.predictors, *_columns(named, "predictor")])
        kept = tuple(c for c in wanted if c not in _columns(named, "left_out"))
        return spec if kept == spec.predictors else spec.with_predictors(kept)

    def pointed_at(self, request: Request, named: list[Named]) -> list[Named]:
        """ "Those two" are the columns last spoken of, and "the same three" are the model's."""
        text, last = request.text, self.conversation.memory.last_call
        if any(item.part != "target" for item in named):
            return []
        if says(text, "same_predictors") and self.conversation.memory.model:
            return [Named(self.current().predictors, "predictor")]
        pronoun = re.search(r"(?i)\b(?:them|those|these|both|either|that pair)\b", text)
        before = text[: pronoun.start()] if pronoun else text
        leaves_out = says(before, "leaving_out") and not says(before, "countermanding")
        if not (says(text, "those_columns") or (leaves_out and pronoun)):
            return []
        earlier = request.passage.text[: request.passage.tokens[request.tokens.start].start]
        columns = self._columns_named(earlier)
        if not columns and self.conversation.memory.last_act == "compute" and last and "columns" in last.arguments:
            columns = tuple(last.arguments["columns"])
        for message, reply in self.conversation.history[-1:] if not columns else ():
            columns = () if any(call.name == "fit" for call in reply.tool_calls) else self._columns_named(message)
        if not columns:
            raise Unclear(self.course.prompts.say("chat.which_columns", model=None))
        return [Named(columns, "left_out" if leaves_out else "predictor")]

    def _columns_named(self, text: str) -> tuple[str, ...]:
        passage = parse_passage(text, self.course.vocabulary)
        return passage.terms_in(range(len(passage.tokens)))

    def _require_parts_for_all(self, named: list[Named], text: str) -> None:
        """Columns named after "everything" are there for a reason, most likely to be left out."""
        wanted = [item for item in named if item.part == "predictor"]
        widest = max((group.columns for group in self.course.outline.groups), key=len, default=())
        if len(wanted) < 2 or wanted[0].columns != widest or _columns(named, "left_out"):
            return
        repeated = [c for item in wanted[1:] if item.columns != widest for c in item.columns if c in widest]
        if repeated and not any(says(text, topic) for topic in ("including", "statistics", "only", "wondering")):
            raise Unclear(self.course.prompts.say("chat.in_or_out", columns=repeated))

    def _require_plain_columns(self, request: Request) -> None:
        frame, words = self.course.table.frame, set(stems(request.text).split())
        groups = (
            frame[c].dropna().unique() for c in frame if frame[c].dtype.kind not in "if" and frame[c].nunique() < 20
        )
        names_a_level = any(
            len(level) > 3 and stems(level).strip() in words for group in groups for level in map(str, group)
        )
        plain = " ".join(
            t.words
            for t in request.passage.tokens[request.tokens.start : request.tokens.stop]
            if not t.is_a("R2", "LOG_ODDS")
        )
        if (
            says(plain.replace("least squares", ""), "transforming")
            or says(plain, "filtering")
            or (names_a_level and says(plain, "only"))
        ):
            raise Unclear(self.course.prompts.say("chat.plain_columns_only"))

    def _predictors(self, start: tuple[str, ...], named: list[Named], text: str, amends: bool) -> list[str]:
        """A column named outright overrides the group that it belongs to."""
        singles = [item for item in named if not item.is_group]
        wanted, unwanted = _columns(singles, "predictor"), _columns(singles, "left_out")
        groups = [item for item in named if item.is_group]
        one_of = {c for model in self.course.outline.models.values() if model.choices for c in model.choices.one_of}
        kept_of_group = one_of.intersection(wanted)
        names_that_group = any(set(item.columns) == one_of for item in groups) or says(text, "the_rest")
        if kept_of_group and (start or groups) and (names_that_group or (says(text, "only") and set(wanted) <= one_of)):
            groups = [*(item for item in groups if set(item.columns) != one_of), Named(tuple(one_of), "left_out", True)]
        elif (
            amends
            and (says(text, "only") or (len(wanted) > 2 and set(wanted) <= set(start)))
            and (wanted or groups)
            and not set(unwanted) & set(start)
            and not says(text, "adding")
            and not _columns(groups, "left_out")
        ):
            start = ()
        chosen = [
            c for c in (*start, *_columns(groups, "predictor")) if c not in _columns(groups, "left_out") or c in wanted
        ]
        return [column for column in dict.fromkeys([*chosen, *wanted]) if column not in unwanted]

    def _named_model(self, text: str) -> Model | None:
        models = self.course.outline.models.values()
        best = max(models, key=lambda model: len(longest_in(text, model.called)))
        return best if longest_in(text, best.called) else None

    def _spec_of(self, model: Model) -> ModelSpec:
        """A model that students choose for themselves means their own version of it."""
        if model.baseline:
            return self._pruned(model, [], [])
        if pin := next(
            (p for name, p in self.conversation.pins.items() if self.course.outline.models.get(name) is model), None
        ):
            return self.course.spec(pin.formula)
        usual, current = self.course.spec(model.formula), self.current(self._family_of(model.formula))
        return current if model.choices and current.target == usual.target else usual

    def _pruned(self, model: Model, wanted: list[str], unwanted: list[str]) -> ModelSpec:
        baseline, usual = self.course.spec(self._unpruned(model).formula), self.course.spec(model.formula)
        one_of = set(model.choices.one_of if model.choices else ())
        if unwanted:
            return baseline
        if one_of.intersection(wanted):
            return usual.with_predictors([column for column in usual.predictors if column not in one_of])
        pin, current = self.conversation.pin, self.current(self._family_of(model.formula))
        if pin and self.course.model_of(self.conversation.exercise) is model:
            return self.course.spec(pin.formula)
        if current.same_terms(baseline):
            raise Unclear(self.course.prompts.say("chat.which_to_keep"))
        return current

    def _usual_for(self, target: str, unwanted: list[str]) -> ModelSpec:
        current = self.current(self._family_of(target))
        return current if current.target == target or unwanted else ModelSpec.of_columns(target)

    def _unpruned(self, model: Model) -> Model:
        return self.course.outline.models[model.baseline] if model.baseline else model

    def _family_of(self, formula: str) -> Family:
        return self.course.family_of(target_of(formula))


def _will_do(family: Family, wanted: Family | None) -> bool:
    """A request tells a model of a yes or no from a model of a number, and a count is a number."""
    return wanted is None or (family == "logit") == (wanted == "logit")


def _family_asked(text: str) -> Family | None:
    affirmed = re.sub(r"(?i)\b(?:not|instead of|rather than|(?:don'?t|do not) \w+) (?:an? |the )?\w+", "", text)
    if re.search(r"(?i)\bpoisson\b", affirmed):
        return "poisson"
    return "logit" if says(affirmed, "logistic") else "ols" if says(affirmed, "linear") else None


def _with_one_target(named: list[Named], request: Request) -> list[Named]:
    """Of two outcomes, as in "use days to pay to predict default", one is meant as a predictor."""
    outcomes, tokens = request.passage.find(request.tokens, "OUTCOME", "EVENT"), request.passage.tokens
    if len({tokens[i].mention for i in outcomes}) < 2 or request.kind == "ask_refit" or says(request.text, "swapping"):
        return named
    predicted = [i for i in outcomes if says(" ".join(t.words for t in tokens[max(i - 3, 0) : i]), "predicting")]
    target = tokens[(predicted or outcomes)[0]].mention
    return [
        replace(item, part="target" if target and item.columns == target.columns else "predictor")
        if any((mention := tokens[i].mention) and mention.columns == item.columns for i in outcomes)
        and item.part != "left_out"
        else item
        for item in named
    ]


def _toggled(named: list[Named], in_model: tuple[str, ...], text: str) -> list[Named]:
    """In a swap, and in a bare "and the discount", a column that is in goes out and one that is out comes in."""
    columns = [item for item in named if item.part != "target"]
    inside = [item for item in columns if set(item.columns) <= set(in_model)]
    is_swap = says(text, "swapping") and len(columns) == 2 and len(inside) == 1
    is_bare = text.lower().startswith("and ") and not any(
        says(text, verb) for verb in ("putting_in", "adding", "leaving_out")
    )
    if not (is_swap or is_bare):
        return named
    return [
        replace(item, part="left_out" if item in inside else "predictor") if item in columns else item for item in named
    ]


def _columns(named: list[Named], part: str) -> list[str]:
    return list(dict.fromkeys(column for item in named if item.part == part for column in item.columns))
