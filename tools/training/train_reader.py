"""Rebuilds the parser's weights from the marked-up text: `uv run --with torch tools/training/train_reader.py`."""

import argparse
import random
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import torch
from batches import Batch, batches, tensors
from corpus import readings
from examples import Example, Labeller
from export import export
from network import IMPOSSIBLE, Linker, Tagger
from torch.nn import functional

from summit_tutor.claims.parser import labels
from summit_tutor.claims.parser.inputs import LONGEST_WINDOW
from summit_tutor.claims.parser.network import WEIGHTS_FOLDER

ENCODER_RATE, KINDS_RATE, HEADS_RATE, WARM_UP = 2.2e-4, 6e-3, 1.2e-3, 0.04
LOSS_WEIGHTS = {"kinds": 0.6, "edges": 1, "parts": 1, "traits": 3, "singles": 2, "plurals": 2, "links": 1.5}
VERSIONS = 4  # of each line, used in turn


def labelled(seed: int) -> list[Example]:
    every = list(readings(seed))  # kept alive, since an example knows its vocabulary only by its id
    examples = (Labeller(reading).example() for reading in every)
    return [example for example in examples if 0 < example.length <= LONGEST_WINDOW + 60]


def losses(tagger: Any, linker: Any, batch: Batch, bfloat16: bool) -> dict[str, Any]:
    with torch.autocast("cpu", enabled=bfloat16):
        tokens, kinds, edges, parts = tagger(batch["pieces"], batch["hints"], batch["token_pieces"])
    given = (batch[name] for name in ("sorts", "unit_kinds", "placements", "entry_vectors", "evidence"))
    traits, singles, plurals, links = linker(batch["unit_tokens"] @ tokens, *given)
    by_trait = traits.split([len(values) for values in labels.TRAITS.values()], dim=-1)
    is_asked = batch["singles"].any(-1)
    right = singles.masked_fill(~batch["singles"], IMPOSSIBLE)
    return {
        "kinds": _yes_or_no(kinds, batch["kinds"], weight_of_yes=1.5),
        "edges": _one_of(edges, batch["edges"]),
        "parts": _one_of(parts, batch["parts"]),
        "traits": sum(_one_of(scores, batch["traits"][..., i]) for i, scores in enumerate(by_trait)),
        "singles": (singles.logsumexp(-1) - right.logsumexp(-1))[is_asked].sum(),
        "plurals": _yes_or_no(plurals, batch["plurals"], weight_of_yes=1),
        "links": -(links.log_softmax(-1) * batch["links"]).sum(),
    }


def _one_of(scores: Any, right: Any) -> Any:
    return functional.cross_entropy(scores.flatten(0, 1), right.flatten(), reduction="sum", label_smoothing=0.005)


def _yes_or_no(scores: Any, right: Any, weight_of_yes: float) -> Any:
    weights = (right == 0) + weight_of_yes * (right == 1)
    return functional.binary_cross_entropy_with_logits(scores, (right == 1).float(), weights, reduction="sum")


def optimizer_for(tagger: Any, linker: Any) -> Any:
    heads = [tagger.hints, tagger.edges, tagger.parts, linker]
    groups = {ENCODER_RATE: [tagger.embedded, tagger.layers], KINDS_RATE: [tagger.kinds], HEADS_RATE: heads}
    return torch.optim.AdamW(
        [{"params": [p for part in parts for p in part.parameters()], "peak": peak} for peak, parts in groups.items()],
        betas=(0.9, 0.98),
        weight_decay=0.02,
        fused=True,
    )


def train(epochs: int, folder: Path, bfloat16: bool, checkpoint: Path | None) -> None:
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        versions = list(pool.map(labelled, range(min(VERSIONS, epochs))))
    random.seed(0)
    torch.manual_seed(0)
    tagger, linker = Tagger().train(), Linker().train()
    both, optimizer = torch.nn.ModuleList([tagger, linker]), optimizer_for(tagger, linker)
    if checkpoint and checkpoint.exists():
        both.load_state_dict(torch.load(checkpoint))
    for epoch in range(epochs):
        todo, totals, started = batches(versions[epoch % VERSIONS]), dict.fromkeys(LOSS_WEIGHTS, 0.0), time.time()
        for step, texts in enumerate(todo):
            progress = (epoch + (step + 1) / len(todo)) / epochs
            for group in optimizer.param_groups:
                group["lr"] = group["peak"] * min(progress / WARM_UP, 1, (1 - progress) / 0.7)
            parts = losses(tagger, linker, tensors(texts), bfloat16)
            optimizer.zero_grad()
            torch.stack([LOSS_WEIGHTS[name] * loss / 500 for name, loss in parts.items()]).sum().backward()
            torch.nn.utils.clip_grad_norm_(both.parameters(), 1.0)
            optimizer.step()
            totals = {name: total + parts[name].item() / len(todo) for name, total in totals.items()}
        shown = ", ".join(f"{name} {total:.1f}" for name, total in totals.items())
        print(f"epoch {epoch + 1} of {epochs}, {time.time() - started:.0f} s: {shown}", flush=True)
    if checkpoint:
        torch.save(both.state_dict(), checkpoint)
    export(tagger, linker, tensors(todo[0]), folder)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--epochs", type=int, default=16)
    parser.add_argument("--output", type=Path, default=WEIGHTS_FOLDER)
    parser.add_argument("--bfloat16", action="store_true", help="twice as fast on a processor that has it")
    parser.add_argument("--checkpoint", type=Path, help="a file to go on from, if it exists, and to save to")
    arguments = parser.parse_args()
    train(arguments.epochs, arguments.output, arguments.bfloat16, arguments.checkpoint)
