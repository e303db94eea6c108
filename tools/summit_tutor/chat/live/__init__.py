"""Fills the bank's replies from the student's own fit. docs/replies.md lists what a template may use."""

from summit_tutor.chat.live.filling import fill

__all__ = ["fill"]
