"""Finds the entry or tool that a message asks for."""

from summit_tutor.chat.matching.matcher import Guess, Matcher, Setting, Topic
from summit_tutor.chat.matching.wording import situation_of, wording_of

__all__ = ["Guess", "Matcher", "Setting", "Topic", "situation_of", "wording_of"]
