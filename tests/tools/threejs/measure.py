"""Times one of the Three.js scenes in Chromium, which can reach nothing but the page on loopback."""

import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from queue import Empty, Queue
from statistics import median

from arcade.bootstrap.system import is_root

VERSION = "0.188.0"
PAGE = Path(__file__).parent / "page"
PATIENCE = 90
FLAGS = [
    *("--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"),
    *("--disable-quic", "--no-proxy-server", "--disable-breakpad", "--password-store=basic"),
    *("--kiosk", "--test-type", "--window-position=0,0", "--force-device-scale-factor=1"),
    *("--use-gl=angle", "--use-angle=gl", "--ignore-gpu-blocklist", "--enable-unsafe-swiftshader"),
    *("--disable-frame-rate-limit", "--disable-gpu-vsync"),
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    *(["--no-sandbox"] if is_root() else []),
]


def install_three():
    """Returns the folder of npm packages that holds it, which is in the user's cache."""
    prefix = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "facet-arcade-threejs" / VERSION
    if not (prefix / "node_modules" / "three" / "package.json").exists():
        command = ["npm", "install", "--no-audit", "--no-fund", "--ignore-scripts", "--prefix", prefix]
        if subprocess.run([*command, f"three@{VERSION}"], stdout=sys.stderr, check=False).returncode:
            sys.exit(f"npm could not install three@{VERSION}: check the network, and run this again.")
    return prefix / "node_modules"


def measure(scene, size, seconds, packages, environment):
    """Returns the figures under the names that `bench` gives them."""
    reports = Queue()

    def next_report():
        try:
            kind, report = reports.get(timeout=seconds + PATIENCE)
        except Empty:
            sys.exit(f"Chromium did not finish the {scene} scene: check that `chromium` starts, and run this again.")
        if kind == "error":
            sys.exit(f"The {scene} scene failed in Chromium: {report['message']}")
        return report

    with _serving(packages, reports) as port:
        address, started = f"http://127.0.0.1:{port}/?scene={scene}&size={size}&seconds={seconds}", time.monotonic()
        with _chromium(address, size, environment) as group:
            next_report()
            first_frame = time.monotonic() - started
            result, memory = next_report(), _memory_mb(group)
    return {
        "renderer": result["renderer"],
        "frame_ms_median": median(result["frameMs"]),
        "first_frame_s": first_frame,
        "pss_mb": memory,
    }


@contextmanager
def _serving(packages, reports):
    class Handler(SimpleHTTPRequestHandler):
        def translate_path(self, path):
            self.directory = str(packages if path.startswith("/three/") else PAGE)
            return super().translate_path(path)

        def do_POST(self):
            report = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response(204)
            self.end_headers()
            reports.put((self.path[1:], report))

        def log_message(self, *_):
            """Requests are not logged."""

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


@contextmanager
def _chromium(address, size, environment):
    """Gives the id of the process group that holds all of the browser's processes."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        browser = subprocess.Popen(
            [
                "chromium",
                *FLAGS,
                f"--user-data-dir={profile}",
                f"--window-size={size.replace('x', ',')}",
                f"--app={address}",
            ],
            env=environment | {"XDG_CONFIG_HOME": profile, "TMPDIR": profile},
            start_new_session=True,
            stderr=subprocess.DEVNULL,
        )
        try:
            yield browser.pid
        finally:
            os.killpg(browser.pid, signal.SIGKILL)
            browser.wait()


def _memory_mb(group):
    """Adds up the proportional set sizes, so that memory which the processes share is counted once."""
    kilobytes = 0
    for rollup in Path("/proc").glob("[0-9]*/smaps_rollup"):
        with suppress(OSError):
            if os.getpgid(int(rollup.parent.name)) == group:
                kilobytes += sum(map(int, re.findall(r"\nPss: +(\d+)", rollup.read_text())))
    return round(kilobytes / 1024)
