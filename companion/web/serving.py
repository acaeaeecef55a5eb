"""Running the server, and telling people where it is."""

import errno
import logging
import select
import sys
from typing import Any

import segno
from flask import Flask
from waitress.server import create_server

from companion.refusal import Refusal
from companion.storage.database import CONNECTIONS
from companion.web import addresses
from companion.web.limits import LARGEST_IMPORT
from companion.web.settings import Settings

WINDOWS_IN_USE, WINDOWS_DENIED = 10048, 10013
MOST_CONNECTIONS = 2000
ANY_HOST, USUAL_PORT = "0.0.0.0", 5000


def base_address(settings: Settings, host: str, port: int) -> str:
    if settings.public_url:
        return settings.public_url
    if host in (ANY_HOST, "::"):
        host = next(iter(addresses.network_addresses()), "localhost")
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


def print_qr(address: str) -> None:
    blocks = (sys.stdout.encoding or "").lower().startswith("utf")
    segno.make_qr(address).terminal(sys.stdout, border=2, compact=blocks)


def serve(app: Flask, host: str, port: int) -> None:
    settings: Settings = app.config["SETTINGS"]
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a short queue is normal with many phones
    allow_open_files(2 * MOST_CONNECTIONS)
    try:
        server = create_server(app, host=host, port=port, **waitress_settings(settings))
    except (OSError, ValueError) as fault:
        if getattr(fault, "errno", None) in (errno.EADDRINUSE, WINDOWS_IN_USE, WINDOWS_DENIED):
            raise Refusal(
                f"Port {port} is already in use, perhaps by another copy of this app. Try: --port {port + 1}"
            ) from None
        raise Refusal(f"Cannot serve on {host}, port {port}: {fault}") from None
    port = int(getattr(server, "effective_port", port))
    address = base_address(settings, host, port)
    print(f"Card Table Companion is at {address}")
    if addresses.is_this_machine(address.split("//")[-1].rpartition(":")[0].strip("[]")):
        print("Only this computer can open that. For phones, join a network and leave out --host.")
    else:
        print("Scan this with a phone on the same network:")
        print_qr(address)
    flags = ("" if host == ANY_HOST else f" --host {host}") + ("" if port == USUAL_PORT else f" --port {port}")
    print(f"Lost your games after a change of address or phone? Run: companion recover{flags}")
    print("Press Ctrl+C to stop.", flush=True)
    server.run()


def allow_open_files(count: int) -> None:
    """Each phone holds a connection, and macOS allows a process only 256 unless it asks."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < count:
            resource.setrlimit(resource.RLIMIT_NOFILE, (count if hard < 0 else min(count, hard), hard))


def waitress_settings(settings: Settings) -> dict[str, Any]:
    has_poll = hasattr(select, "poll")
    return {
        "threads": CONNECTIONS // 2,
        "connection_limit": MOST_CONNECTIONS if has_poll else 500,  # select() on Windows takes 512 sockets at most
        "asyncore_use_poll": has_poll,
        "max_request_body_size": 2 * LARGEST_IMPORT,  # below this, the app words the refusal
        "clear_untrusted_proxy_headers": not settings.proxies,
    }
