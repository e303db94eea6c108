"""Cases that the committed weights misread. A retrained parser that gets one right fails its test, to be unmarked."""

import pytest

LEFT_UNSURE = pytest.mark.xfail(reason="the parser reads this too doubtfully to rule on it", strict=True)
NOT_READ = pytest.mark.xfail(reason="the parser finds no claim here", strict=True)
