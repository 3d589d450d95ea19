"""Drives Firefox by Marionette, its own protocol: each message is a length, a colon and JSON."""

import json
import socket
import subprocess
import time
from contextlib import contextmanager


def eventually(attempt):
    deadline = time.monotonic() + 120
    while not (result := attempt()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


@contextmanager
def firefox(path, profile, downloads):
    preferences = {
        "marionette.port": 0,
        "network.dns.disabled": True,  # so it reaches no other machine
        "browser.download.folderList": 2,
        "browser.download.dir": str(downloads),
        "browser.download.alwaysOpenPanel": False,
    }
    lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in preferences.items())
    (profile / "user.js").write_text("\n".join(lines))
    command = [path, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            file = profile / "MarionetteActivePort"
            port = int(eventually(lambda: file.exists() and file.read_text()))
            with (
                socket.create_connection(("127.0.0.1", port), 120) as link,
                link.makefile("rwb") as stream,
            ):
                yield Firefox(stream)
        finally:
            process.terminate()


class Firefox:
    def __init__(self, stream):
        self._stream = stream
        self._receive()
        self.call("NewSession", timeouts={"implicit": 60_000})

    def call(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        assert error is None, error
        return result

    def find(self, selector):
        [id] = self.call("FindElement", using="css selector", value=selector)["value"].values()
        return id

    def click(self, selector):
        self.call("ElementClick", id=self.find(selector))

    def evaluate(self, expression):
        return self.call("ExecuteScript", script=f"return {expression}", args=[])["value"]

    def _receive(self):
        length = b""
        while (byte := self._stream.read(1)).isdigit():
            length += byte
        return json.loads(self._stream.read(int(length)))
