"""Sends scores to one of a platform's columns, without replacing a grade that someone gave there."""

import math
import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple

import httpx

from summit_tutor.classroom import storable
from summit_tutor.lms.lti.keys import signed
from summit_tutor.lms.lti.platforms import RESULT_SCOPE, SCORE_SCOPE
from summit_tutor.records import Database, Platform, now

CLEARED = "cleared"
_CANVAS_OPTIONS = "https://canvas.instructure.com/lti/submission"
_NOT_PERMITTED = (400, 401, 403, 404, 405, 501)
_UNREADABLE = (
    "Canvas may have kept its earlier grade, so check it. To let the tutor correct its own, have the developer key "
    "allow it to view submission data."
)


@dataclass(frozen=True)
class Score:
    subject: str
    points: float | None  # None clears it
    out_of: float
    submitted_at: datetime | None = None

    def __str__(self) -> str:
        return CLEARED if self.points is None else f"{self.points:g}/{self.out_of:g}"


class Receipt(NamedTuple):
    was_posted: bool = False
    note: str = ""  # why the platform's grade may differ
    error: str = ""  # it is to be tried again


@dataclass
class GradeService:
    database: Database
    client: httpx.Client
    platform: Platform
    column_url: str
    _tokens: dict[str, str] = field(default_factory=dict)  # by scope
    _can_read: bool = True
    _outage: str = ""  # once the platform is unreachable or refuses the tutor, the rest of the round is not tried

    def deliver(self, score: Score, offered: Sequence[str]) -> Receipt:
        """`offered` are our earlier scores that the platform may hold, which alone may be replaced."""
        try:
            return Receipt(error=self._outage) if self._outage else self._deliver(score, offered)
        except httpx.HTTPStatusError as error:
            if error.request.method == "GET":
                return Receipt(error=f"The platform would not give its present grade: {_said(error.response)}")
            self._outage = f"The platform refused the tutor's key: {_said(error.response)}"
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            self._outage = f"The platform could not be reached ({type(error).__name__})."
        except (ValueError, KeyError, TypeError, AttributeError):
            self._outage = "The platform gave no token, or a grade that cannot be read."
        return Receipt(error=self._outage)

    def _deliver(self, score: Score, offered: Sequence[str]) -> Receipt:
        """Canvas's `prioritize_non_tool_grade` keeps even our own earlier score, and does not stop a clearing."""
        present = self._present_grade(score.subject)
        is_ours = present is not None and any(_is_same(present, text) for text in offered)
        if present and not is_ours:
            kept = f"Canvas has {present[0]:g} of {present[1]:g}, which the tutor did not send, so that was kept."
            return Receipt(note="" if _is_same(present, str(score)) else kept)
        note = _UNREADABLE if not self._can_read and set(offered) - {CLEARED, str(score)} else ""
        if score.points is None and not is_ours:
            return Receipt(note=note)
        headers = self._authorized(SCORE_SCOPE) | {"Content-Type": "application/vnd.ims.lis.v1.score+json"}
        response = self.client.post(self._url("scores"), json=_message(score, replaces=is_ours), headers=headers)
        if not response.is_success:
            return Receipt(error=f"The platform refused the score: {_said(response)}")
        return Receipt(True, note)

    def _present_grade(self, subject: str) -> tuple[float, float] | None:
        """With what it is out of. None if there is none, or if the tutor may not read grades."""
        if not self._can_read:
            return None
        try:
            headers = self._authorized(RESULT_SCOPE) | {"Accept": "application/vnd.ims.lis.v2.resultcontainer+json"}
            url = self._url("results").copy_merge_params({"user_id": subject})
            results = self.client.get(url, headers=headers).raise_for_status().json()
        except httpx.HTTPStatusError as error:
            if error.response.status_code not in _NOT_PERMITTED:
                raise
            results = None
        if not isinstance(results, list):
            self._can_read = False
            return None
        scored = (result for result in results if result.get("resultScore") is not None)
        return next(((float(r["resultScore"]), float(r.get("resultMaximum") or 1)) for r in scored), None)

    def _url(self, service: str) -> httpx.URL:
        url = httpx.URL(self.column_url)
        return url.copy_with(path=f"{url.path.rstrip('/')}/{service}")

    def _authorized(self, scope: str) -> dict[str, str]:
        """A token for each scope, since a key that lacks one would be refused both."""
        if scope not in self._tokens:
            platform, moment = self.platform, int(time.time())
            claims = {"iss": platform.client_id, "sub": platform.client_id, "aud": platform.token_url}
            claims_in_time = claims | {"iat": moment - 5, "exp": moment + 60, "jti": secrets.token_urlsafe(16)}
            request = {
                "grant_type": "client_credentials",
                "client_assertion_type": "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
                "client_assertion": signed(self.database, claims_in_time),
                "scope": scope,
            }
            response = self.client.post(platform.token_url, data=request).raise_for_status()
            self._tokens[scope] = str(response.json()["access_token"])
        return {"Authorization": f"Bearer {self._tokens[scope]}"}


def _message(score: Score, replaces: bool) -> dict[str, Any]:
    """Canvas would otherwise take a score for a new submission, dated now, which is late and uses up an attempt."""
    message: dict[str, Any] = {"userId": score.subject, "timestamp": now().isoformat(timespec="milliseconds")}
    message[_CANVAS_OPTIONS] = {"new_submission": False, "prioritize_non_tool_grade": not replaces}
    if score.points is None:
        return message | {"activityProgress": "Initialized", "gradingProgress": "NotReady"}
    if score.submitted_at:
        message["submission"] = {"submittedAt": min(score.submitted_at, now()).isoformat(timespec="milliseconds")}
    graded = {"scoreGiven": score.points, "scoreMaximum": score.out_of}
    return message | graded | {"activityProgress": "Completed", "gradingProgress": "FullyGraded"}


def _is_same(grade: tuple[float, float], sent: str) -> bool:
    """As shares, since the platform may scale a score to its own points, and round it."""
    points, _, out_of = sent.partition("/")
    return bool(out_of) and math.isclose(
        grade[0] * float(out_of), float(points) * grade[1], abs_tol=0.006 * float(out_of)
    )


def _said(response: httpx.Response) -> str:
    return storable(f"{response.status_code} {' '.join(response.text[:200].split())}")
