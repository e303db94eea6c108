"""The public sentence encoder: where to find it, its word pieces, and what it makes of a phrase."""

import os
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from tokenizers import CompiledTokenizer, Tokenizer

from summit_tutor.errors import TutorError

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
FOLDER_SETTING = "SUMMIT_TUTOR_ENCODER"
WEIGHTS, _TOKENIZER = "onnx/model.onnx", "tokenizer.json"
PAD, UNKNOWN, FIRST, LAST = 0, 100, 101, 102  # the numbers of the special pieces
WIDTH = 384
_LONGEST_INPUT, _BATCH = 254, 32
_FILE_SIZE, _WORDS_START, _WORD_COUNT = 90_387_606, 121_196, 30_522  # of the weights at REVISION


class EncoderUnavailable(TutorError):
    pass


def embed(phrases: Sequence[str]) -> np.ndarray:
    """A vector of length 1 for each phrase. Phrases that mean the same have a dot product near 1."""
    pieces = [[FIRST, *pieces_of(phrase)[:_LONGEST_INPUT], LAST] for phrase in phrases]
    by_length = sorted(range(len(pieces)), key=lambda i: len(pieces[i]))
    vectors = np.zeros((len(pieces), WIDTH), np.float32)
    for start in range(0, len(pieces), _BATCH):
        batch = by_length[start : start + _BATCH]
        ids = np.array([pieces[i] + [PAD] * (len(pieces[batch[-1]]) - len(pieces[i])) for i in batch])
        inputs = {"input_ids": ids, "attention_mask": (ids != PAD) * 1, "token_type_ids": np.zeros_like(ids)}
        vectors[batch] = (_session().run(None, inputs)[0] * (ids != PAD)[..., None]).sum(axis=1)
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))


@lru_cache(maxsize=20_000)
def pieces_of(words: str) -> tuple[int, ...]:
    return tuple(_tokenizer().encode(words, add_special_tokens=False).ids)


@cache
def word_vectors() -> np.ndarray:
    """A row for each word piece. Our own networks start from these, and so need not carry a copy."""
    if (path := locate(WEIGHTS)).stat().st_size != _FILE_SIZE:
        raise EncoderUnavailable(f"{path} is not the one in revision {REVISION} of {REPOSITORY}.")
    return np.asarray(np.memmap(path, "<f4", "r", _WORDS_START, (_WORD_COUNT, WIDTH)))


def open_session(weights: Path) -> Any:
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])


def require_encoder() -> None:
    """Raises EncoderUnavailable unless its files are at hand, or can be downloaded."""
    locate(_TOKENIZER)
    word_vectors()


def locate(name: str) -> Path:
    if folder := os.environ.get(FOLDER_SETTING):
        if not (Path(folder) / name).is_file():
            raise EncoderUnavailable(f"{FOLDER_SETTING} names {folder}, which has no {name}.")
        return Path(folder) / name
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(REPOSITORY, name, revision=REVISION, token=False))
    except Exception as error:  # the hub's client raises its transport's errors as well as its own
        raise EncoderUnavailable(
            f"The text encoder {REPOSITORY} could not be downloaded; connect and start again, "
            f"or set {FOLDER_SETTING} to a folder that holds it."
        ) from error


@cache
def _session() -> Any:
    return open_session(locate(WEIGHTS))


@cache
def _tokenizer() -> CompiledTokenizer:
    tokenizer = Tokenizer.from_file(str(locate(_TOKENIZER)))
    tokenizer.padding = tokenizer.truncation = None
    return tokenizer.compile()
