"""Expands a formula's operators into terms, as statsmodels does, at a bounded cost."""

from collections.abc import Iterable, Mapping
from typing import Any

from summit_tutor.errors import TutorError
from summit_tutor.modeling.factors import Factor
from summit_tutor.modeling.spec import Product

MOST_FACTORS = 5  # in one term
MOST_INTERACTIONS = 200
_MOST_STEPS = 20_000

_Terms = dict[object, Product]  # by what makes two terms the same


class Expansion:
    """Walks formulaic's syntax tree. Its own expansion has no limit, and (a + b + c)**99 would never end."""

    def __init__(self, stand_ins: Mapping[str, list[Product]]) -> None:
        self._stand_ins: dict[str, list[Product]] = {"1": [()], **stand_ins}
        self._steps = 0

    def of(self, tree: Any) -> list[Product]:
        """The intercept, if there is one, is the empty product."""
        products = list(self._terms(tree).values())
        if sum(len(product) > 1 for product in products) > MOST_INTERACTIONS:
            raise _too_large()
        return products

    def _terms(self, node: Any) -> _Terms:
        later = []
        while hasattr(node, "operator"):  # a loop, since a long sum nests deeply to the left
            if len(node.args) != 2:
                raise TutorError("Cannot read the formula: a sign has no term before it.")
            later.append((node.operator.symbol, node.args[1]))
            node = node.args[0]
        terms = self._added({}, self._stand_ins[node.token])
        for symbol, right in reversed(later):
            terms = self._power(terms, right) if symbol == "**" else self._joined(terms, symbol, self._terms(right))
        return terms

    def _joined(self, left: _Terms, symbol: str, right: _Terms) -> _Terms:
        match symbol:
            case "+":
                return self._added(left, right.values())
            case "-":
                for key in right:
                    left.pop(key, None)
                return left
            case ":":
                return self._crossed(left.values(), right)
            case "*":
                crossed = self._crossed(left.values(), right)
                return self._added(left, [*right.values(), *crossed.values()])
        nest = tuple(factor for product in left.values() for factor in product)
        return self._added(left, self._crossed([nest], right).values())

    def _power(self, terms: _Terms, exponent: Any) -> _Terms:
        text = getattr(exponent, "token", "")
        if len(terms) < 2 or text not in map(str, range(1, MOST_FACTORS + 1)):
            raise TutorError(
                "A power of a column goes inside I(), as in I(x**2); outside it, ** crosses a sum of terms "
                f"up to {MOST_FACTORS} at a time, as in (a + b + c)**2."
            )
        crossed = dict(terms)
        for _ in range(int(text) - 1):
            crossed = self._added(crossed, self._crossed(terms.values(), crossed).values())
        return crossed

    def _crossed(self, left: Iterable[Product], right: _Terms) -> _Terms:
        return self._added({}, (_distinct(one + other) for one in left for other in right.values()))

    def _added(self, terms: _Terms, products: Iterable[Product]) -> _Terms:
        for product in products:
            self._steps += 1
            if self._steps > _MOST_STEPS or len(product) > MOST_FACTORS:
                raise _too_large()
            # A column and its C() are one term, so that ". + C(a)" marks a as a category.
            key = frozenset(factor.expression for factor in product)
            if key not in terms or _marks(product) > _marks(terms[key]):
                terms[key] = product
        return terms


def _distinct(factors: Product) -> Product:
    by_meaning: dict[object, Factor] = {}
    for factor in factors:
        by_meaning.setdefault(factor.expression, factor)
    return tuple(by_meaning.values())


def _marks(product: Product) -> int:
    return sum(factor.is_category + (factor.reference is not None) for factor in product)


def _too_large() -> TutorError:
    return TutorError(
        f"That formula expands to too many terms: the limit is {MOST_INTERACTIONS} interactions, "
        f"each of up to {MOST_FACTORS} columns."
    )
