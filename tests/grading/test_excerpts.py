"""How a page is cut up for the reader."""

import random

import pytest

from summit_tutor.files.pages import parse_page
from summit_tutor.grading.explainers.excerpts import excerpts_of


def texts(html):
    return [excerpt.text for excerpt in excerpts_of(parse_page(html.encode(), "p.html").blocks)]


def test_each_card_stands_alone_under_its_heading():
    cards = "<div><b>Recall</b><b>16%</b></div><div><b>Precision</b><b>62%</b></div>"
    assert texts(f"<section><h2>At 0.5</h2>{cards}</section><p>Next.</p>") == [
        "At 0.5",
        "At 0.5\nRecall: 16%",
        "At 0.5\nPrecision: 62%",
        "Next.",
    ]


def test_a_myth_keeps_its_class_and_its_verdict():
    assert texts('<div><p class="myth">It is 87% likelier.</p><p>False.</p></div>') == [
        "(myth) It is 87% likelier.\nFalse."
    ]


def test_a_quiz_shows_only_its_keyed_option():
    options = '<button>About 40%</button><button data-correct="true">About 16%</button>'
    assert texts(f"<div><p>How many are caught?</p>{options}</div>") == ["How many are caught?\n(answer) About 16%"]


def nested(chance, depth):
    if not depth or chance.random() < 0.3:
        words = " ".join(f"w{chance.randrange(999)}x" for _ in range(chance.choice([1, 5, 40, 120])))
        return chance.choice(["<p>{}.</p>", "<h3>{}</h3>", "<button>{}</button>", "<p>{}</p><p>12%</p>"]).format(words)
    return f"<div>{''.join(nested(chance, depth - 1) for _ in range(chance.randint(1, 5)))}</div>"


@pytest.mark.parametrize("seed", range(25))
def test_every_block_is_in_just_one_excerpt_and_in_order(seed):
    blocks = parse_page(nested(random.Random(seed), 4).encode(), "p.html").blocks
    pieces = [(excerpt, piece) for excerpt in excerpts_of(blocks) for piece in excerpt.pieces]
    assert [piece.block for _, piece in pieces] == list(range(len(blocks)))
    for excerpt, piece in pieces:
        if blocks[piece.block].kind in ("text", "heading"):
            assert excerpt.text[piece.place.start : piece.place.stop] == piece.quote
