"""A learning platform on loopback. The protocol's side of it is lti1p3platform's, which is not our work."""

import json
import threading
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlsplit

from jwcrypto.jwk import JWK
from lti1p3platform.ltiplatform import LTI1P3PlatformConfAbstract
from lti1p3platform.message_launch import LTIAdvantageMessageLaunchAbstract
from lti1p3platform.oidc_login import OIDCLoginAbstract
from lti1p3platform.registration import Registration
from lti1p3platform.score import UpdateScoreStatus
from lti1p3platform.service_connector import AssignmentsGradesService

_ROLE = "http://purl.imsglobal.org/vocab/lis/v2/membership"
CANVAS_OPTIONS = "https://canvas.instructure.com/lti/submission"
ROLES = {
    "student": [f"{_ROLE}#Learner"],
    "instructor": [f"{_ROLE}#Instructor"],
    "ta": [f"{_ROLE}#Instructor", f"{_ROLE}/Instructor#TeachingAssistant"],
    "test student": [f"{_ROLE}#Learner", "http://purl.imsglobal.org/vocab/lti/system/person#TestUser"],
    "observer": [f"{_ROLE}#Mentor"],
}


class _Configuration(LTI1P3PlatformConfAbstract):
    def init_platform_config(self, registration):
        self._registration = registration

    def get_registration_by_params(self, **_):
        return self._registration


class _Login(OIDCLoginAbstract):
    def set_lti_message_hint(self, **hint):
        self._lti_message_hint = json.dumps(hint)

    def get_redirect(self, url):
        return url


class _Launch(LTIAdvantageMessageLaunchAbstract):
    def render_launch_form(self, launch_data, **_):
        return launch_data


class _Grades(AssignmentsGradesService):
    find_lineitems = find_lineitem = create_lineitem = update_lineitem = delete_lineitem = get_results = None

    def update_score(self, line_item_id, score):
        self.received = score
        return UpdateScoreStatus.SUCCESS


class Platform:
    def __init__(self, tool):
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), type("Handler", (_Handler,), {"platform": self}))
        self.url, self.tool, self.scores, self.is_down = f"http://127.0.0.1:{self.server.server_port}", tool, [], False
        self.grades, self.shows_grades = {}, True  # by user, out of 20
        key = JWK.generate(kty="RSA", size=2048)
        self.registration = (
            Registration()
            .set_iss("https://platform.example")
            .set_client_id("100001")
            .set_deployment_id("1:a")
            .set_oidc_login_url(f"{tool}/lti/login")
            .set_launch_url(f"{tool}/lti/launch")
            .set_tool_key_set_url(f"{tool}/lti/jwks")
            .set_platform_public_key(key.export_to_pem().decode())
            .set_platform_private_key(key.export_to_pem(private_key=True, password=None).decode())
        )
        self.configuration = _Configuration(registration=self.registration)
        addresses = {f"{name}_url": f"{self.url}/{name}" for name in ("auth", "keys", "token")}
        self.settings = {"issuer": "https://platform.example", "client_id": "100001", **addresses}
        threading.Thread(target=self.server.serve_forever, args=[0.01], daemon=True).start()

    def link(self, user, role="student", target="", context="stats-101", life=300, **custom):
        """Where a click in the platform sends the browser."""
        login = _Login(None, self.configuration)
        login.set_lti_message_hint(role=role, target=target, context=context, life=life, custom=custom)
        return login.set_launch_url(f"{self.tool}/lti/launch{target}").initiate_login(user)

    def authorize(self, query):
        """The form that the browser then posts to the tool."""
        hint, launch = (
            json.loads(query["lti_message_hint"]),
            _Launch(SimpleNamespace(get_data=query), self.configuration),
        )
        launch.set_user_data(query["login_hint"], ROLES[hint["role"]], full_name=query["login_hint"])
        launch.set_resource_link_claim("link-1", title="The assignment")
        launch.set_launch_context_claim(hint["context"], context_title=hint["context"])
        launch.set_custom_parameters_claim(hint["custom"])
        launch.set_ags(f"{self.url}/line_items", f"{self.url}/line_items/1?type=2")
        launch.set_launch_url(f"{self.tool}/lti/launch{hint['target']}").set_id_token_expiration(hint["life"])
        return launch.lti_launch()

    def grade(self, score):
        """As Canvas does: with the option to keep a teacher's grade it keeps any, though it still clears one."""
        self.scores.append(score)
        if "scoreGiven" not in score:
            self.grades.pop(score["userId"], None)
        elif not (score.get(CANVAS_OPTIONS, {}).get("prioritize_non_tool_grade") and score["userId"] in self.grades):
            self.grades[score["userId"]] = score["scoreGiven"] / score["scoreMaximum"] * 20

    def close(self):
        self.server.shutdown()
        self.server.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path, query = urlsplit(self.path).path, dict(parse_qsl(urlsplit(self.path).query))
        if path == "/auth":
            form = self.platform.authorize(query)
            fields = "".join(f'<input name="{name}" value="{escape(form[name])}">' for name in ("state", "id_token"))
            return self.answer(
                200,
                f'<body onload="document.forms[0].submit()"><form method="post" action="{form["launch_url"]}">{fields}',
            )
        if path == "/line_items/1/results":
            grade = self.platform.grades.get(query["user_id"])
            results = [{"userId": query["user_id"], "resultScore": grade, "resultMaximum": 20}] * (grade is not None)
            return self.answer(200, json.dumps(results)) if self.platform.shows_grades else self.answer(401, "{}")
        if path == "/framed":
            return self.answer(200, f'<iframe width="700" height="400" src="{escape(query["link"])}"></iframe>')
        return self.answer(200, json.dumps(self.platform.configuration.get_jwks()))

    def do_POST(self):
        body, platform = self.rfile.read(int(self.headers["Content-Length"])).decode(), self.platform
        if self.path == "/token":
            return self.answer(200, json.dumps(platform.configuration.get_access_token(dict(parse_qsl(body)))))
        is_score = self.headers["Content-Type"] == "application/vnd.ims.lis.v1.score+json"
        if platform.is_down or self.path != "/line_items/1/scores?type=2" or not is_score:
            return self.answer(503, "Down for maintenance")
        request = SimpleNamespace(method="POST", headers=self.headers, json=json.loads(body))
        grades = _Grades(request, platform.configuration, f"{platform.url}/line_items")
        response = grades.handle_resp(grades.handle_update_score, line_item_id="1")
        if response.code < 300:
            platform.grade(request.json)
        return self.answer(response.code, "{}")

    def answer(self, status, text):
        self.send_response(status)
        self.send_header("Content-Type", "text/html" if text.startswith("<") else "application/json")
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass
