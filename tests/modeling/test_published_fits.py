import json
import os
from decimal import Decimal
from pathlib import Path

import pytest

from summit_tutor.cli import main

pytestmark = pytest.mark.public


def to_the_digits_given(published):
    return pytest.approx(float(published), abs=10.0 ** published.as_tuple().exponent, rel=1e-8)


@pytest.mark.parametrize("number", range(9))
def test_fit_reproduces_a_published_fit(number, capsys):
    folder = Path(os.environ["SUMMIT_TUTOR_TEST_PUBLIC"])
    published = json.loads((folder / "published.json").read_text("utf-8"), parse_float=Decimal)[number]
    main(["fit", published["formula"], "--data", str(folder / published["file"]), "--json"])
    ours = json.loads(capsys.readouterr().out)
    terms = {term["name"]: term for term in ours["terms"]}
    assert (ours["family"], ours["n"]) == (published["family"], published["n"])
    for field, figures in (("coef", published["coefficients"]), ("std_err", published["std_errors"] or {})):
        for name, figure in figures.items():
            assert terms[name][field] == to_the_digits_given(Decimal(figure))
    if published["r_squared"]:
        assert ours["r_squared"] == to_the_digits_given(published["r_squared"])
