"""Chromium, through its WebDriver. It can reach nothing but loopback."""

import base64
import io
import shutil
import subprocess
import tempfile
from contextlib import contextmanager, suppress

from PIL import Image

from arcade.bootstrap.system import is_root
from tests.support.processes import eventually
from tests.support.servers import request, reserved_port

FLAGS = [
    *(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--no-proxy-server",
        "--disable-dev-shm-usage",
    ),
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    *["--no-sandbox"] * is_root(),
]


class Page:
    def __init__(self, port, profile):
        self._port, self._session = port, ""
        options = {"binary": shutil.which("chromium"), "args": [*FLAGS, f"--user-data-dir={profile}"]}
        opened = self.tell("POST", "", capabilities={"alwaysMatch": {"goog:chromeOptions": options}})
        self._session = f"/{opened['sessionId']}"

    def tell(self, method, path, **fields):
        reply = request(self._port, method, f"/session{self._session}{path}", fields or None)
        assert reply.status == 200, reply.body
        return reply.body["value"]

    def run(self, script, *arguments):
        return self.tell("POST", "/execute/sync", script=script, args=arguments)

    def texts(self, selector):
        return self.run(
            "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent).filter(Boolean)", selector
        )

    def resize(self, size):
        metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": False}
        self.tell("POST", "/goog/cdp/execute", cmd="Emulation.setDeviceMetricsOverride", params=metrics)

    def picture(self):
        return Image.open(io.BytesIO(base64.b64decode(self.tell("GET", "/screenshot")))).convert("RGB")


@contextmanager
def browser(address, size=(1280, 720)):
    def is_up():
        with suppress(OSError):
            return request(port, "GET", "/status").status == 200

    with (
        reserved_port() as port,
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
        subprocess.Popen(["chromedriver", f"--port={port}", "--silent"]) as driver,
    ):
        try:
            eventually(is_up)
            page = Page(port, profile)
            try:
                page.resize(size)
                page.tell("POST", "/url", url=address)
                yield page
            finally:
                page.tell("DELETE", "")
        finally:
            driver.terminate()
