"""`serve`: runs the server until it is told to stop."""

import logging
import signal
import socket

import uvicorn

from arcade.core.errors import StartupError
from arcade.server.routes import build_app
from arcade.server.service import ScoreService

MAX_CONNECTIONS = 1000
GRACE_SECONDS = 5


def serve(service: ScoreService, host: str, port: int) -> int:
    """Raises StartupError."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("arcade").setLevel(logging.INFO)
    config = uvicorn.Config(
        build_app(service),
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        limit_concurrency=MAX_CONNECTIONS,
        timeout_graceful_shutdown=GRACE_SECONDS,
    )
    server = uvicorn.Server(config)
    for stop in (signal.SIGINT, signal.SIGTERM):  # uvicorn raises them again once it has stopped.
        signal.signal(stop, server.handle_exit)
    with _listener(host, port) as listener, service.transfers.sweeping():
        shown = f"[{host}]" if ":" in host else host
        print(f"The leaderboards are at http://{shown}:{listener.getsockname()[1]}/ until Ctrl+C.", flush=True)
        server.run([listener])
    return 0


def _listener(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise StartupError(f"Cannot listen on {host}:{port} ({cause}): choose another --host or --port.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Or each answer waits 40 ms for an ACK.
    return listener
