"""What a quiz report leaves out of an answer. A classic one is flat text, with a picture as [name] (address)."""

import re

_IN_HTML = re.compile(r"<(?:img(?![^<>]*equation)|iframe|video|audio)\s|instructure_file_link|<a\s[^<>]{0,500}href=")
_ADDRESS = re.compile(r"https?://|data:image/|/(?:files|media_objects|media_attachments)\w{0,7}/\w|\] \(/")
_EQUATION = re.compile(r"\[(?:LaTeX: )?([^\n]{1,500}?)\] \([^\s()]{0,200}/equation_images/\S{1,2000}\)")
_LOST_POWER = re.compile(r"\be[-−(]{0,2}\d{0,3}\.\d|\be\(?[βb]\d?\b|[x×*·] ?10[-−]\d")  # e0.63 for e^0.63


def with_equations(text: str) -> str:
    """Canvas's equation editor makes a picture, whose name is its LaTeX."""
    return _EQUATION.sub(r"\1", text)


def has_attachment(cell: str) -> bool:
    visible = re.sub(r"<[^<>]*>", "", with_equations(cell))
    return bool(_IN_HTML.search(cell) or _ADDRESS.search(visible))


def omission(cell: str, is_flattened: bool) -> str:
    """Why the text may be less than the student handed in, if it may."""
    if has_attachment(cell):
        return "It has a picture, a link or an attached file, which can only be seen in Canvas."
    if is_flattened and _LOST_POWER.search(cell):
        return "It seems to have had a superscript, which can only be seen in Canvas."
    return ""
