"""`setcore play`."""

import argparse
import io
import logging
import secrets
import socket
import sys
from contextlib import suppress
from importlib.util import find_spec
from threading import Thread

import setcore

from .._support.errors import missing_extra
from . import options
from .errors import UsageError
from .loading import rules_from
from .terminal import can_show, has_color

ABOUT = "play in a browser"

_LOOPBACK = "127.0.0.1"
# A fixed port lets an open page find the server again after a restart.
_USUAL_PORT = 8081
# It is kept for documentation, so the route to it is the default one.
_NOWHERE = "192.0.2.1", 9
# Not from the first 16 colors, which a terminal's theme can change.
_WHITE_ON_BLACK = "\x1b[38;5;231;48;5;16m{}\x1b[0m"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=options.count,
        default=_USUAL_PORT,
        metavar="N",
        help=f"0 takes any free one (default: {_USUAL_PORT})",
    )
    parser.add_argument(
        "--lan",
        action="store_true",
        help="serve a phone on your network: print a secret link and its QR code",
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    options.add_rules(parser)
    options.add_seed(parser)


def run(arguments: argparse.Namespace) -> None:
    rules = rules_from(arguments.rules)
    if not all(map(find_spec, ["starlette", "uvicorn", *["segno"] * arguments.lan])):
        raise missing_extra("play", "play")
    import webbrowser

    import uvicorn

    names = [_lan_address()] if arguments.lan else [_LOOPBACK, "localhost"]
    secret = secrets.token_hex(16) if arguments.lan else None
    with _listen(names[0], arguments.port) as listener, suppress(KeyboardInterrupt):
        port = listener.getsockname()[1]
        hosts = [f"{name}:{port}" for name in names] + names * (port == 80)
        app = setcore.play.create_app(rules=rules, seed=arguments.seed, hosts=hosts, secret=secret)
        config = uvicorn.Config(
            app, log_level="error", lifespan="off", ws="none", timeout_graceful_shutdown=1
        )
        address = f"http://{names[0]}:{port}/" + (f"?secret={secret}" if secret else "")
        print(f"Playing at {address} (Ctrl-C stops)", flush=True)
        if arguments.lan:
            print(_qr_code(address), end="")
            print("Open it on a phone on the same network. Whoever has it can play.", flush=True)
        elif not arguments.no_browser:
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server = uvicorn.Server(config)
        # Requests that Ctrl-C cuts short are no fault.
        logging.getLogger("uvicorn.error").addFilter(lambda _: not server.should_exit)
        server.run([listener])


def _lan_address() -> str:
    """This computer's address on its network. To connect a UDP socket sends nothing."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(_NOWHERE)
        except OSError:
            raise UsageError("--lan found no network; join the one that the phone is on") from None
        return str(probe.getsockname()[0])


def _qr_code(link: str) -> str:
    """Lines for the standard output, or none if it is a terminal that lacks their characters."""
    import segno

    drawing = io.StringIO()
    # Its blocks are the code's light parts, so a light terminal would show a negative.
    segno.make_qr(link).terminal(drawing, compact=True)
    code = drawing.getvalue()
    if not sys.stdout.isatty():
        return code
    if not can_show(code):
        return ""
    style = _WHITE_ON_BLACK if has_color() else "{}"
    return "".join(f"{style.format(line)}\n" for line in code.splitlines())


def _listen(address: str, port: int) -> socket.socket:
    if port > 65535:
        raise UsageError(f"--port must be from 0 to 65535, not {port}")
    try:
        listener = socket.create_server((address, port))
    except OSError as error:
        cause = (error.strerror or str(error)).partition(" (while")[0]
        raise UsageError(
            f"cannot listen on port {port}: {cause}; choose another with --port"
        ) from None
    # Connections inherit this. Without it, each reply waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
