"""What some entries of the bank do, beyond saying their words. Each is a function under `@move`."""

from summit_tutor.chat.moves import code, context, graded_work, practice  # noqa: F401
