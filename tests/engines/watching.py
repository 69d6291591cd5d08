"""Selenium hears of a page's errors in Firefox but not in WebKit, so the server adds a script that notes them."""

import json

from starlette.middleware.base import BaseHTTPMiddleware
from starlette.responses import Response

from tests.support.servers import ThreadServer

_NOTE_ERRORS = """{
  const note = (text) => (sessionStorage.errors = `${sessionStorage.errors ?? ""}${text}\\n`);
  addEventListener("error", ({ message, filename, lineno, target }) => {
    if (message) note(`${message} at ${filename}:${lineno}`);
    else if (target instanceof HTMLScriptElement) note(`${target.src} or one of its imports did not load`);
  }, true);
  addEventListener("unhandledrejection", ({ reason }) => note(`${reason} ${reason?.stack}`));
  addEventListener("securitypolicyviolation", (event) => note(`${event.violatedDirective} ${event.blockedURI}`));
}"""
# Files, because the page's content policy allows no inline script. The second is for testing the first.
_SCRIPTS = {
    "/note-errors.js": _NOTE_ERRORS,
    "/broken.js": 'Promise.reject(new Error("Rejected")); throw new Error("Thrown");',
}


def script_errors(driver):
    """All that went wrong in this tab, also before a reload."""
    return driver.execute_script("return sessionStorage.errors ?? ''")


class WatchedServer(ThreadServer):
    """Its pages note their errors, and `tokens` has the token of everyone who joined a room."""

    def make_app(self, settings):
        self.tokens = []
        app = super().make_app(settings)
        app.add_middleware(BaseHTTPMiddleware, dispatch=self._watch)
        return app

    async def _watch(self, request, call_next):
        if script := _SCRIPTS.get(request.url.path):
            return Response(script, media_type="text/javascript")
        request.scope["headers"] = [pair for pair in request.scope["headers"] if pair[0] != b"accept-encoding"]
        response = await call_next(request)
        body = b"".join([chunk async for chunk in response.body_iterator])
        if request.url.path.endswith("/join") and response.status_code == 201:
            self.tokens.append(json.loads(body)["token"])
        if response.headers.get("content-type", "").startswith("text/html"):
            body = body.replace(b"<head>", b'<head><script src="/note-errors.js"></script>')
            response.headers["content-length"] = str(len(body))
        watched = Response(body, response.status_code)
        watched.raw_headers = response.raw_headers
        return watched
