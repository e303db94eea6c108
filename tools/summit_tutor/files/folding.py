"""Text without its case and accents, for matching names and for search."""

import re
import unicodedata

# Unicode does not decompose these into a letter and an accent.
_PLAIN_LETTERS = str.maketrans("øłđðħ\N{LATIN SMALL LETTER DOTLESS I}", "olddhi")


def folded(text: str) -> str:
    decomposed = unicodedata.normalize("NFKD", text).casefold()
    return "".join(c for c in decomposed if not unicodedata.combining(c)).translate(_PLAIN_LETTERS)


def folded_words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", folded(text))
