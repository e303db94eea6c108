"""The parser in PyTorch. The tagger finds mentions and statements, and the linker says how they fit together."""

from typing import Any

import onnx
import torch
from onnx import numpy_helper
from torch import nn
from torch.nn import functional

from summit_tutor.claims.parser import labels
from summit_tutor.claims.parser.encoder import WEIGHTS, WIDTH, locate
from summit_tutor.claims.parser.inputs import HINTS, PLACEMENTS, SORTS
from summit_tutor.claims.parser.schema import EVIDENCE

HEADS, LAYERS, DROPOUT, PAIR_WIDTH, LINK_WIDTH = 12, 6, 0.08, 160, 64
IMPOSSIBLE = -1e4
_MASK = functional.dropout(torch.ones(4_000_000), DROPOUT)


class Layer(nn.Module):
    """One of the encoder's, starting from its published weights."""

    def __init__(self, weights: dict[str, Any], name: str) -> None:
        super().__init__()
        self.attend = _linear(weights, *(f"{name}.attention.self.{part}" for part in ("query", "key", "value")))
        self.merge, self.merged = (
            _linear(weights, f"{name}.attention.output.dense"),
            _norm(weights, f"{name}.attention.output"),
        )
        self.widen = _linear(weights, f"{name}.intermediate.dense")
        self.narrow, self.narrowed = _linear(weights, f"{name}.output.dense"), _norm(weights, f"{name}.output")

    def forward(self, states: Any, padding: Any) -> Any:
        rows, length = states.shape[0], states.shape[1]
        query, key, value = self.attend(states).view(rows, length, 3, HEADS, WIDTH // HEADS).permute(2, 0, 3, 1, 4)
        with torch.autocast("cpu", enabled=False):  # the fused kernel is several times slower on short inputs
            scores = query.float() @ key.float().transpose(2, 3) / (WIDTH // HEADS) ** 0.5 + padding
            attended = (scores.softmax(-1) @ value.float()).transpose(1, 2).reshape(rows, length, WIDTH)
        states = self.merged(states + _dropped(self.merge(attended), self.training))
        return self.narrowed(states + _dropped(self.narrow(functional.gelu(self.widen(states))), self.training))


class Encoder(nn.Module):
    """The public encoder without its table of words, which is never trained."""

    def __init__(self) -> None:
        super().__init__()
        weights = _published_weights()
        places = (
            weights["embeddings.position_embeddings.weight"] + weights["embeddings.token_type_embeddings.weight"][0]
        )
        self.places, self.embedded = nn.Embedding.from_pretrained(places), _norm(weights, "embeddings")
        self.layers = nn.ModuleList(Layer(weights, f"encoder.layer.{number}") for number in range(LAYERS))
        self.hints = nn.Embedding.from_pretrained(torch.zeros(len(HINTS), WIDTH), freeze=False)

    def encode(self, words: Any, hints: Any) -> Any:
        """A word that is all zeros is padding."""
        states = self.embedded(words + self.places(torch.arange(words.shape[1])))
        states = _dropped(states + self.hints(hints), self.training)
        padding = IMPOSSIBLE * (words.abs().sum(-1) == 0).float()[:, None, None]
        for layer in self.layers:
            states = layer(states, padding)
        return states


class Tagger(Encoder):
    def __init__(self) -> None:
        super().__init__()
        self.kinds, self.edges = nn.Linear(WIDTH, len(labels.KINDS)), nn.Linear(WIDTH, 3)
        nn.init.constant_(self.kinds.bias, -5)

    def forward(self, words: Any, hints: Any, token_pieces: Any) -> tuple[Any, Any, Any]:
        states = self.encode(words, hints)
        with torch.autocast("cpu", enabled=False):
            tokens = token_pieces @ states.float()
            return tokens, self.kinds(tokens), self.edges(tokens)


class Linker(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.sorts = nn.Embedding.from_pretrained(torch.zeros(len(SORTS) + 1, WIDTH), freeze=False)
        self.kinds = nn.Embedding.from_pretrained(0.1 * torch.randn(len(labels.KINDS) + 1, WIDTH), freeze=False)
        self.refine = nn.Sequential(nn.Linear(WIDTH, WIDTH), nn.GELU(), nn.Linear(WIDTH, WIDTH))
        self.traits = nn.Linear(WIDTH, sum(map(len, labels.TRAITS.values())))
        self.asking, self.offering = nn.Linear(WIDTH, 2 * PAIR_WIDTH), nn.Linear(WIDTH, 2 * PAIR_WIDTH)
        self.placements = nn.ModuleList(
            nn.Embedding.from_pretrained(0.2 * torch.randn(count, PAIR_WIDTH), freeze=False) for count in PLACEMENTS
        )
        self.arguments = nn.Linear(PAIR_WIDTH, len(labels.ARGUMENTS))
        self.no_argument = nn.Linear(WIDTH, len(labels.SINGLE_ARGUMENTS))
        self.special, self.meaning = nn.Linear(WIDTH, len(labels.SPECIAL_REFERENTS)), nn.Linear(WIDTH, WIDTH)
        self.context, self.evidence = nn.Linear(WIDTH, LINK_WIDTH), nn.Linear(EVIDENCE, LINK_WIDTH)
        self.link = nn.Linear(LINK_WIDTH, 1)

    def forward(
        self, units: Any, sorts: Any, kinds: Any, placements: Any, entry_vectors: Any, evidence: Any
    ) -> tuple[Any, Any, Any, Any]:
        """Scores for each unit's traits, its single and plural arguments, and what it refers to."""
        units = _dropped(units, self.training) + self.sorts(sorts + 1) + self.kinds(kinds)
        units = units + self.refine(units)
        pairs = self._pairs(units, placements)
        cannot_be_argument = (sorts < 0) | (sorts == SORTS.index("statement"))
        pairs = pairs + IMPOSSIBLE * cannot_be_argument.float()[:, None, None]
        count = len(labels.SINGLE_ARGUMENTS)
        singles = torch.cat([self.no_argument(units)[..., None], pairs[:, :, :count]], dim=-1)
        return self.traits(units), singles, pairs[:, :, count:], self._links(units, entry_vectors, evidence)

    def _pairs(self, units: Any, placements: Any) -> Any:
        asking, offering = self.asking(units)[:, :, None], self.offering(units)[:, None]
        placed = sum(table(placements[..., i]) for i, table in enumerate(self.placements))
        added = asking[..., :PAIR_WIDTH] + offering[..., :PAIR_WIDTH]
        hidden = functional.gelu(placed + added + asking[..., PAIR_WIDTH:] * offering[..., PAIR_WIDTH:])
        return 2 * self.arguments(hidden).transpose(2, 3)

    def _links(self, units: Any, entry_vectors: Any, evidence: Any) -> Any:
        by_evidence = self.link(functional.gelu(3 * self.evidence(evidence) + self.context(units)[:, :, None]))[..., 0]
        by_context = self.meaning(units) @ entry_vectors.transpose(1, 2)
        is_padding = (entry_vectors.abs().sum(-1) == 0).float()[:, None]
        return torch.cat([self.special(units), 3 * by_evidence + by_context / 2 + IMPOSSIBLE * is_padding], dim=-1)


def _published_weights() -> dict[str, Any]:
    """The export gave the matrices serial numbers, so they are named after the nodes that use them."""
    graph = onnx.load(locate(WEIGHTS)).graph
    stored = {tensor.name: torch.tensor(numpy_helper.to_array(tensor)) for tensor in graph.initializer}
    return stored | {
        node.name.strip("/").replace("/", ".").replace(".MatMul", ".weight"): stored[node.input[1]].T
        for node in graph.node
        if node.op_type == "MatMul" and node.input[1] in stored
    }


def _linear(weights: dict[str, Any], *names: str) -> Any:
    weight, bias = (torch.cat([weights[f"{name}.{part}"] for name in names]) for part in ("weight", "bias"))
    layer = nn.Linear(weight.shape[1], weight.shape[0])
    layer.load_state_dict({"weight": weight, "bias": bias})
    return layer


def _norm(weights: dict[str, Any], block: str) -> Any:
    norm = nn.LayerNorm(WIDTH, eps=1e-12)
    norm.load_state_dict({part: weights[f"{block}.LayerNorm.{part}"] for part in ("weight", "bias")})
    return norm


def _dropped(states: Any, is_training: bool) -> Any:
    """Dropout by a random stretch of one long mask, since drawing a new one each time is slow."""
    if not is_training:
        return states
    start = int(torch.randint(len(_MASK) - states.numel(), ()))
    return states * _MASK[start : start + states.numel()].view(states.shape)
