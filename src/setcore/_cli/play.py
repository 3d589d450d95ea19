"""`setcore play`."""

import argparse
import logging
import socket
from contextlib import suppress
from importlib.util import find_spec
from threading import Thread

import setcore

from .._support.errors import missing_extra
from . import options
from .errors import UsageError
from .loading import rules_from

ABOUT = "play in a browser"

_LOOPBACK = "127.0.0.1"
# A fixed port lets an open page find the server again after a restart.
_USUAL_PORT = 8081


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=options.count,
        default=_USUAL_PORT,
        metavar="N",
        help=f"0 takes any free one (default: {_USUAL_PORT})",
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    options.add_rules(parser)
    options.add_seed(parser)


def run(arguments: argparse.Namespace) -> None:
    rules = rules_from(arguments.rules)
    if not (find_spec("starlette") and find_spec("uvicorn")):
        raise missing_extra("play", "play")
    import webbrowser

    import uvicorn

    with _listen(arguments.port) as listener, suppress(KeyboardInterrupt):
        port = listener.getsockname()[1]
        names = (_LOOPBACK, "localhost")
        hosts = [f"{name}:{port}" for name in names] + [*names] * (port == 80)
        app = setcore.play.create_app(rules=rules, seed=arguments.seed, hosts=hosts)
        config = uvicorn.Config(
            app, log_level="error", lifespan="off", ws="none", timeout_graceful_shutdown=1
        )
        address = f"http://{_LOOPBACK}:{port}/"
        print(f"Playing at {address} (Ctrl-C stops)", flush=True)
        if not arguments.no_browser:
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server = uvicorn.Server(config)
        # Requests that Ctrl-C cuts short are no fault.
        logging.getLogger("uvicorn.error").addFilter(lambda _: not server.should_exit)
        server.run([listener])


def _listen(port: int) -> socket.socket:
    if port > 65535:
        raise UsageError(f"--port must be from 0 to 65535, not {port}")
    try:
        listener = socket.create_server((_LOOPBACK, port))
    except OSError as error:
        cause = (error.strerror or str(error)).partition(" (while")[0]
        raise UsageError(
            f"cannot listen on port {port}: {cause}; choose another with --port"
        ) from None
    # Connections inherit this. Without it, each reply waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
