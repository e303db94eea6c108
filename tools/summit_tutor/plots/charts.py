"""Charts drawn by matplotlib. One list of calls both draws a chart and gives the code that is shown for it."""

import base64
import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from summit_tutor.plots.pictures import Picture

_INCHES, _DOTS_AN_INCH, _COLOURS = (5.6, 3.5), 130, 48


@dataclass(frozen=True)
class Variable:
    """Values to draw, with the notebook's name for them."""

    code: str
    values: Any

    def __repr__(self) -> str:
        return self.code


class Call:
    """Of a method of matplotlib's Axes."""

    def __init__(self, method: str, *arguments: Any, **options: Any) -> None:
        self._method, self._arguments, self._options = method, arguments, options

    @property
    def code(self) -> str:
        listed = [*map(repr, self._arguments), *(f"{name}={value!r}" for name, value in self._options.items())]
        return f"ax.{self._method}({', '.join(listed)})"

    def make(self, axes: Any) -> None:
        options: Mapping[str, Any] = {name: _values(value) for name, value in self._options.items()}
        getattr(axes, self._method)(*map(_values, self._arguments), **options)


class Chart(Picture, frozen=True):
    kind: Literal["chart"] = "chart"
    description: str
    png: str  # in base 64

    @classmethod
    def drawn(cls, description: str, calls: Sequence[Call]) -> "Chart":
        from matplotlib.backends.backend_agg import FigureCanvasAgg
        from matplotlib.figure import Figure  # which is slow to import; pyplot is not safe across threads
        from PIL import Image

        canvas = FigureCanvasAgg(Figure(_INCHES, _DOTS_AN_INCH))
        axes = canvas.figure.add_axes((0.14, 0.15, 0.83, 0.81))
        for call in calls:
            call.make(axes)
        canvas.draw()  # type: ignore[no-untyped-call]
        image = Image.frombuffer("RGBA", canvas.get_width_height(), canvas.buffer_rgba()).convert("RGB")  # type: ignore[no-untyped-call]
        image.quantize(_COLOURS, Image.Quantize.FASTOCTREE).save(file := io.BytesIO(), "png")
        return cls(description=description, png=base64.b64encode(file.getvalue()).decode())

    def as_rows(self) -> list[list[str]]:
        return [[f"[Chart: {self.description}]"]]


def chart_code(calls: Sequence[Call]) -> list[str]:
    return ["fig, ax = plt.subplots()", *(call.code for call in calls), "plt.show()"]


def label(text: str) -> str:
    """matplotlib would typeset whatever lies between two dollar signs."""
    return text.replace("$", r"\$")


def _values(argument: Any) -> Any:
    return argument.values if isinstance(argument, Variable) else argument
