"""The two messages of a launch: the redirect to the platform, and the signed token that comes back."""

import json
import re
import secrets
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import Annotated, Any, Literal

import httpx
import jwt
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError
from sqlalchemy import delete, select

from summit_tutor.classroom import digest_of, storable
from summit_tutor.errors import NotAllowed
from summit_tutor.records import Database, Platform, SpentNonce, lock_class, now

_LTI = re.compile(r"^https://purl\.imsglobal\.org/spec/lti(?:-ags)?/claim/")
_ROLES = "http://purl.imsglobal.org/vocab/lis/v2/membership"
_TEST_USER = "http://purl.imsglobal.org/vocab/lti/system/person#TestUser"
_CLOCK_SKEW, _LONGEST_LIFE = timedelta(seconds=60), timedelta(hours=1)
_AGAIN = "Open the link in Canvas again."

_Text = Annotated[str, Field(max_length=2_000), AfterValidator(storable)]


class _Claims(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class _Titled(_Claims):
    id: _Text
    title: _Text | None = None


class _Grades(_Claims):
    lineitem: _Text | None = None


class _Records(_Claims):
    person_sourcedid: _Text | None = None


class Launch(_Claims):
    """LTI's claims, each under the last part of its name."""

    sub: _Text = Field(min_length=1)
    name: _Text | None = None
    message_type: Literal["LtiResourceLinkRequest"]
    version: Literal["1.3.0"]
    deployment_id: _Text
    target_link_uri: _Text
    roles: list[str]
    context: _Titled
    resource_link: _Titled
    custom: dict[str, Any] = {}
    lis: _Records = _Records()
    endpoint: _Grades = _Grades()

    @property
    def role(self) -> str | None:
        """Canvas calls a TA an instructor too, and its Test Student a learner."""
        if _TEST_USER in self.roles:
            return "guest"
        names = {"/Instructor#TeachingAssistant": "ta", "#Instructor": "instructor", "#Learner": "student"}
        return next((role for ending, role in names.items() if _ROLES + ending in self.roles), None)

    def field(self, name: str) -> str:
        """A variable that the platform did not fill in comes back as its name."""
        value = storable(str(self.custom.get(name) or ""))[:2_000]
        return "" if value.startswith("$") else value

    @property
    def sections(self) -> tuple[str, ...]:
        with suppress(ValueError, TypeError, RecursionError):
            return tuple(storable(str(name)) for name in json.loads(self.field("sections")))
        return ()


def authorization_request(database: Database, address: str, login: Mapping[str, str]) -> tuple[str, str]:
    """Where to send the browser, and the state that it must bring back. The nonce follows from the state."""
    platform = _platform(database, login.get("iss", ""), [login["client_id"]] if login.get("client_id") else None)
    state = secrets.token_urlsafe(32)
    query = {"scope": "openid", "response_type": "id_token", "response_mode": "form_post", "prompt": "none"}
    query |= {"client_id": platform.client_id, "redirect_uri": f"{address}/lti/launch"}
    query |= {name: login[name] for name in ("login_hint", "lti_message_hint") if name in login}
    return str(
        httpx.URL(platform.auth_url).copy_merge_params(query | {"state": state, "nonce": digest_of(state)})
    ), state


def verified(database: Database, token: str, state: str) -> tuple[Platform, Launch]:
    """`state` is the one that this browser was given. A launch works once."""
    try:
        unchecked = jwt.decode(token, options={"verify_signature": False})
        audience = unchecked.get("azp") or unchecked.get("aud")
        platform = _platform(
            database, str(unchecked.get("iss")), audience if isinstance(audience, list) else [audience]
        )
        key = _keys_at(platform.keys_url).get_signing_key_from_jwt(token).key
        expected: dict[str, Any] = {"issuer": platform.issuer, "audience": platform.client_id, "leeway": _CLOCK_SKEW}
        claims = jwt.decode(token, key, ["RS256"], options={"require": ["exp", "iat", "nonce"]}, **expected)
        if (lapses := datetime.fromtimestamp(int(claims["iat"]), UTC) + _LONGEST_LIFE) < now():
            raise jwt.ExpiredSignatureError
        launch = Launch.model_validate({_LTI.sub("", name): value for name, value in claims.items()})
    except jwt.ExpiredSignatureError as error:
        raise NotAllowed(f"This launch has expired. {_AGAIN}") from error
    except jwt.ImmatureSignatureError as error:
        raise NotAllowed("This launch is dated in the future; the tutor's clock may be wrong.") from error
    except jwt.PyJWKClientConnectionError as error:
        raise NotAllowed(
            "The platform's public keys could not be fetched; try again, or check their address."
        ) from error
    except ValidationError as error:
        claim = error.errors()[0]["loc"][0]
        raise NotAllowed(f"This is not an LTI 1.3 launch from a course: its {claim} is missing or wrong.") from error
    except (jwt.PyJWTError, ValueError) as error:
        raise NotAllowed("This launch is not signed by the platform for this tutor.") from error
    if claims["nonce"] != digest_of(state):
        raise NotAllowed(f"This launch was not begun in this browser. {_AGAIN}")
    with database.transaction() as session:
        lock_class(session)
        session.execute(delete(SpentNonce).where(SpentNonce.expires_at < now()))
        if session.get(SpentNonce, claims["nonce"]):
            raise NotAllowed(f"This launch has already been used. {_AGAIN}")
        session.add(SpentNonce(nonce=claims["nonce"], expires_at=lapses + _CLOCK_SKEW))
    return platform, launch


def _platform(database: Database, issuer: str, client_ids: list[Any] | None) -> Platform:
    with database.snapshot() as session:
        known = session.scalars(select(Platform)).all()
    found = [p for p in known if p.issuer == issuer and (client_ids is None or p.client_id in client_ids)]
    if len(found) != 1:
        raise NotAllowed("This platform is not registered with the tutor; an instructor can add it under Connections.")
    return found[0]


@lru_cache(maxsize=16)
def _keys_at(url: str) -> jwt.PyJWKClient:
    return jwt.PyJWKClient(url, timeout=10, headers={"User-Agent": "Summit Tutor"})
