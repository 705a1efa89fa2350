"""`serve`: runs the server until it is told to stop."""

import ipaddress
import logging
import signal
import socket
from collections.abc import Sequence
from contextlib import AbstractContextManager

import ifaddr
import uvicorn

from arcade.core.errors import StartupError
from arcade.server.connections import ImpatientProtocol
from arcade.server.routes import build_app
from arcade.server.service import ScoreService

MAX_CONNECTIONS = 1000
ACCEPTED_AT_ONCE = 128
GRACE_SECONDS = 5


def serve(
    service: ScoreService,
    listener: socket.socket,
    host: str,
    notes: Sequence[str],
    upkeep: AbstractContextManager[None],
) -> None:
    """Prints where it listens, and then the notes. `upkeep` is open while it runs."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("arcade").setLevel(logging.INFO)
    config = uvicorn.Config(
        build_app(service),
        http=ImpatientProtocol,
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        limit_concurrency=MAX_CONNECTIONS,
        backlog=ACCEPTED_AT_ONCE,
        timeout_graceful_shutdown=GRACE_SECONDS,
    )
    server = uvicorn.Server(config)
    for stop in (signal.SIGINT, signal.SIGTERM):  # uvicorn raises them again once it has stopped.
        signal.signal(stop, server.handle_exit)
    bound, port = listener.getsockname()[:2]
    where = f"The leaderboards are at {_address(host, port)}/ until Ctrl+C."
    print("\n".join([where, *notes, *advice_for_kiosks(bound, port)]), flush=True)
    with upkeep, service.transfers.sweeping():
        server.run([listener])


def listen(host: str, port: int) -> socket.socket:
    """Raises StartupError."""
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise StartupError(f"Cannot listen on {host}:{port} ({cause}): choose another --host or --port.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Or each answer waits 40 ms for an ACK.
    return listener


def advice_for_kiosks(bound: str, port: int) -> list[str]:
    """Returns lines that give the addresses at which a server that is bound to this one can be reached."""
    listening = ipaddress.ip_address(bound)
    hosts = [listening]
    if listening.is_unspecified:
        own = (
            ipaddress.ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0])
            for each in ifaddr.get_adapters()
            for ip in each.ips
        )
        hosts = [
            each for each in own if each.version == listening.version and not (each.is_loopback or each.is_link_local)
        ]
    if not hosts:
        return ["This machine has no network address yet, so no kiosk can reach it."]
    lines = [f'    leaderboard_url = "{_address(str(host), port)}"' for host in hosts]
    if listening.is_loopback:
        return ["Only this machine can reach it; --host 0.0.0.0 lets others in. For a kiosk here, write:", *lines]
    return ["In each kiosk's kiosk.toml, write" + (" one of these:" if len(lines) > 1 else ":"), *lines]


def _address(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
