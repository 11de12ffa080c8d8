"""Servers on 127.0.0.1 that a test can stop and start again."""

import socket
import subprocess
import time
from contextlib import contextmanager, suppress

PATIENCE = 60


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, what="the condition", patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, f"waited {patience} s for {what}"
        time.sleep(0.02)
    return result


class Server:
    def __init__(self, command, port, log, environment=None):
        self.port = port
        self.log = log
        self._command = command
        self._environment = environment

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        with self.log.open("ab") as log:
            self._process = subprocess.Popen(
                self._command, env=self._environment, stdout=log, stderr=log, cwd=self.log.parent
            )
        wait_until(self._is_up, self._command[0])

    def stop(self):
        self._process.kill()
        self._process.wait()

    @contextmanager
    def away(self):
        self.stop()
        try:
            yield
        finally:
            self.start()

    def answers(self):
        socket.create_connection(("127.0.0.1", self.port), 1).close()
        return True

    def _is_up(self):
        assert self._process.poll() is None, self.log.read_text()
        with suppress(OSError):
            return self.answers()
        return False
