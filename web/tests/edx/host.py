"""Serves Open edX's SCORM block in the XBlock workbench, on a free port of 127.0.0.1.

It prints its address, and keeps its data in the folder that it is started in. The workbench lacks
a few things that a whole Open edX gives a block, and `Platform` supplies them.
"""

import json
import threading
from collections.abc import Iterable
from pathlib import Path
from socketserver import ThreadingMixIn
from typing import Any
from wsgiref.simple_server import WSGIServer, make_server
from wsgiref.types import StartResponse, WSGIEnvironment

import django
from django.conf import settings
from django.contrib.staticfiles.handlers import StaticFilesHandler
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application
from workbench import settings as defaults

Path("var").mkdir()
options = {name: value for name, value in vars(defaults).items() if name.isupper()}
options.update(MEDIA_ROOT="media", MEDIA_URL="/media/", LOGGING={})
# The workbench names this app, but neither installs it nor needs it here.
options["INSTALLED_APPS"].remove("djpyfs")
settings.configure(**options)
django.setup()

# These can be imported only once Django is set up.
from workbench import runtime, scenarios, views

USER_IDS = {"first": 101, "second": 102, "third": 103}


class Platform(runtime.WorkbenchRuntime):  # type: ignore[misc]
    def __init__(self, username: str) -> None:
        super().__init__(username)
        user = self._services["user"].get_current_user()
        user.opt_attrs["edx-platform.username"] = username
        user.opt_attrs["edx-platform.user_id"] = USER_IDS.get(username)

    def _patch_xblock(self, block: Any) -> None:
        super()._patch_xblock(block)
        block.location.block_id = "course"

    def handler_url(self, block: Any, handler_name: str, *rest: Any, **named: Any) -> str:
        """The block adds a file's name to this address, so it may have no query."""
        url: str = super().handler_url(block, handler_name, *rest, **named)
        return url.partition("?")[0]

    def publish(self, block: Any, event_type: str, event_data: dict[str, Any]) -> None:
        """Open edX fills its gradebook from these events."""
        if event_type == "grade":
            Path(f"grade-{self.user_id}.json").write_text(json.dumps(event_data))


class Server(ThreadingMixIn, WSGIServer):
    daemon_threads = True


def main() -> None:
    call_command("migrate", run_syncdb=True, verbosity=0)
    views.WorkbenchRuntime = Platform
    scenarios.add_xml_scenario("course", "course", "<scorm/>")
    site = StaticFilesHandler(get_wsgi_application())
    turn = threading.Lock()

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["PATH_INFO"] == "/favicon.ico":
            start_response("204 No Content", [])
            return []
        # The workbench stores a student's state with no transaction.
        with turn:
            response: Iterable[bytes] = site(environ, start_response)
            return response

    server = make_server("127.0.0.1", 0, serve, Server)
    print(f"http://127.0.0.1:{server.server_port}", flush=True)
    server.serve_forever()


if __name__ == "__main__":
    main()
