"""Takes in an explainer, and serves it back with no origin, no network and no way into the app."""

from fastapi import APIRouter, Path, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse, PlainTextResponse, Response

from summit_tutor.classroom import Classroom
from summit_tutor.errors import TutorError
from summit_tutor.web.gate import learner_of, visitor_of

SANDBOX = "allow-scripts allow-forms"  # a form may fire its handler, and the policy stops its request
_POLICY = (
    "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; img-src data: blob:; "
    "font-src data:; media-src data: blob:; form-action 'none'; base-uri 'none'"
)
_HEADERS = {
    "Content-Security-Policy": f"sandbox {SANDBOX}; {_POLICY}; frame-ancestors 'self'",
    "Connection-Allowlist": "()",  # covers WebRTC and preconnects, which the policy above does not
}
# A page with no origin has no storage, and many would stop at their first use of it.
_PRELUDE = """<!doctype html><script>
for (const name of ["localStorage", "sessionStorage"]) {
  const kept = new Map();
  const value = {getItem: k => kept.get(k) ?? null, setItem: (k, v) => kept.set(k, `${v}`),
                 removeItem: k => kept.delete(k), clear: () => kept.clear()};
  Object.defineProperty(window, name, {value});
}
// The frame allows no dialogs, which could pass for the app's own, so the words are shown inside it.
window.alert = (words) => {
  const box = document.createElement("dialog");
  const close = Object.assign(document.createElement("button"), {textContent: "OK"});
  box.append(Object.assign(document.createElement("p"), {innerText: `${words}`}), close);
  close.onclick = box.onclose = () => box.remove();
  document.documentElement.append(box);
  box.style.cssText = "font: 16px system-ui; border: 1px solid gray; border-radius: 8px";
  box.showModal();
};
delete window.RTCPeerConnection;
delete window.webkitRTCPeerConnection;
</script>"""


def explainer_routes(classroom: Classroom) -> APIRouter:
    routes = APIRouter()

    @routes.post("/explainers")
    async def upload(request: Request, name: str = "") -> Response:
        try:
            await run_in_threadpool(classroom.explainers.upload, learner_of(request).id, name, await request.body())
        except TutorError as error:
            return PlainTextResponse(str(error), 400)
        return Response(status_code=204)

    @routes.get("/explainers/{page_id}")
    def page(request: Request, page_id: int = Path(lt=2**31)) -> Response:
        return framed(request, classroom.explainers.source_of(visitor_of(request).id, page_id))

    return routes


def framed(request: Request, source: str | None) -> Response:
    """Only in the app's frame: on its own in a tab, a page could send the browser anywhere."""
    if source is None or request.headers.get("sec-fetch-dest") != "iframe":
        return PlainTextResponse("There is no such page.", 404)
    return HTMLResponse(_PRELUDE + source, headers=_HEADERS)
