"""Writes a trained network as the ONNX files that the reader runs, with each large matrix in 8 bits."""

import io
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from batches import Batch
from onnx import TensorProto, helper, numpy_helper

from summit_tutor.claims.parser.network import LINKER_FILE, TAGGER_FILE

_LARGE = 50_000  # numbers


def export(tagger: Any, linker: Any, batch: Batch, folder: Path) -> None:
    """`batch` only shows the shapes."""
    seen = {name: batch[name][:1] for name in ("words", "hints", "token_pieces")}
    write_network(tagger.eval(), seen, folder / TAGGER_FILE)
    units = {"units": batch["unit_tokens"][:1] @ tagger(*seen.values())[0].detach()}
    rest = {name: batch[name][:1] for name in ("sorts", "unit_kinds", "placements", "entry_vectors", "evidence")}
    write_network(linker.eval(), units | rest, folder / LINKER_FILE)


def write_network(network: Any, inputs: dict[str, Any], path: Path) -> None:
    axes = {name: {axis: f"{name}{axis}" for axis in range(1, min(value.dim(), 3))} for name, value in inputs.items()}
    written = io.BytesIO()
    torch.onnx.export(
        network, tuple(inputs.values()), written, input_names=list(inputs), dynamic_axes=axes, dynamo=False
    )
    model = onnx.load_from_string(written.getvalue())
    for tensor in [tensor for tensor in model.graph.initializer if np.prod(tensor.dims) > _LARGE]:
        _shrink(model.graph, tensor)
    for node in model.graph.node:
        node.doc_string = ""
    onnx.save(model, path)


def _shrink(graph: Any, tensor: Any) -> None:
    """A matrix is widened when the file is opened. A table of words stays narrow, and a row is widened in use."""
    values, name = numpy_helper.to_array(tensor), tensor.name
    place, user = next((i, node) for i, node in enumerate(graph.node) if name in node.input)
    is_table = user.op_type == "Gather"
    scales = np.abs(values).max(axis=1 if is_table else 0, keepdims=True).clip(min=1e-9) / 127
    graph.initializer.remove(tensor)
    graph.initializer.append(numpy_helper.from_array(np.round(values / scales).astype(np.int8), f"{name}.narrow"))
    graph.initializer.append(numpy_helper.from_array(scales.astype(np.float32), f"{name}.scales"))
    narrow, scaling, result, nodes = f"{name}.narrow", f"{name}.scales", name, []
    if is_table:
        nodes = [helper.make_node("Gather", [whole, user.input[1]], [f"{whole}.rows"]) for whole in (narrow, scaling)]
        narrow, scaling, result = f"{narrow}.rows", f"{scaling}.rows", user.output[0]
        del graph.node[place]
    nodes.append(helper.make_node("Cast", [narrow], [f"{name}.wide"], to=TensorProto.FLOAT))
    nodes.append(helper.make_node("Mul", [f"{name}.wide", scaling], [result]))
    for node in reversed(nodes):
        graph.node.insert(place, node)
