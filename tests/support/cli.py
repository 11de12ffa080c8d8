"""Runs the command line as a user does, each call in a process of its own.

The processes are forked from one that has imported the package, which saves seconds a call."""

import ctypes
import json
import multiprocessing
import os
import signal
import sys
import time
from dataclasses import dataclass
from itertools import count

TIMEOUT = 120

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["pytest", "tests.support.preload"])


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def rows(self):
        return [json.loads(line) for line in self.out.splitlines()]


class Running:
    def __init__(self, arguments, folder, environment, stem, typed, timeout, unprivileged):
        self._timeout = timeout
        self._files = [stem.with_suffix(suffix) for suffix in (".in", ".out", ".err")]
        for file, text in zip(self._files, (typed, "", ""), strict=True):
            file.write_text(text)  # a kill may come before the process opens them
        self._process = _CONTEXT.Process(
            target=_main, args=(arguments, folder, environment, self._files, unprivileged)
        )
        self._process.start()

    @property
    def pid(self):
        return self._process.pid

    @property
    def alive(self):
        return self._process.is_alive()

    @property
    def err(self):
        """So far."""
        return self._files[2].read_text()

    def wait(self):
        self._process.join(self._timeout)
        hung = self._process.is_alive()
        self.kill()
        result = Result(self._process.exitcode, *(f.read_text() for f in self._files[1:]))
        assert not hung, f"still running after {self._timeout} s\n{result.err}"
        return result

    def stop_when(self, condition, how=signal.SIGKILL):
        deadline = time.monotonic() + self._timeout
        while not condition():
            assert self._process.is_alive(), f"ended too soon\n{self.wait().err}"
            assert time.monotonic() < deadline, "the moment to stop it never came"
            time.sleep(0.01)
        os.kill(self._process.pid, how)
        return self.wait()

    def kill(self):
        self._process.kill()
        self._process.join()


class Cli:
    """Keyword arguments are settings. `environment` starts without the caller's own `KYAS_*`."""

    def __init__(self, folder, proxy, timeout=TIMEOUT):
        self._timeout = timeout
        self.program = "kyas"
        self.unprivileged = False  # whether files' modes bind the calls, even under root
        self.folder = folder
        self.home = folder / ".kyas"
        self.environment = {
            name: value
            for name, value in os.environ.items()
            if not name.lower().endswith("_proxy") and not name.startswith(("KYAS_", "SCRAPY_"))
        } | {"http_proxy": proxy, "https_proxy": proxy, "no_proxy": "127.0.0.1,localhost"}
        self.environment["KYAS_READER_ENABLED"] = "0"  # a second process would double each start
        self._numbers = count()
        self._started = []

    def start(self, *arguments, typed="", **settings):
        if arguments[0] in {"crawl", "try", "runspider"}:
            settings = {"DOWNLOAD_DELAY": 0} | settings
        options = [f"--set={name}={value}" for name, value in settings.items()]
        stem = self.folder / f".call-{next(self._numbers)}"
        words = [self.program, *map(str, arguments), *options]
        self._started.append(
            Running(
                words, self.folder, self.environment, stem, typed, self._timeout, self.unprivileged
            )
        )
        return self._started[-1]

    def attempt(self, *arguments, **settings):
        return self.start(*arguments, **settings).wait()

    def __call__(self, *arguments, **settings):
        """A call that must succeed, and without a traceback."""
        result = self.attempt(*arguments, **settings)
        assert result.status == 0, result.err
        assert "Traceback" not in result.err, result.err
        return result

    def refusal(self, *arguments, **settings):
        """The one line with which bad input is refused."""
        result = self.attempt(*arguments, **settings)
        assert result.status == 2, result.err
        assert len(result.err.splitlines()) == 1, result.err
        return result.err

    def export(self, kind):
        return self("export", kind).rows

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    def close(self):
        for running in self._started:
            running.kill()


def _drop_capabilities():
    """Give up root's rights over files. Another user might not reach this Python's own."""
    libc = ctypes.CDLL(None)
    header = (ctypes.c_uint32 * 2)(0x20080522, 0)  # version 3, and this process
    assert libc.capset(header, (ctypes.c_uint32 * 6)()) == 0


def _main(arguments, folder, environment, files, unprivileged):
    from scrapy.cmdline import execute

    from kyas.cli.main import main

    for number, file in enumerate(files):
        os.dup2(os.open(file, os.O_RDWR | os.O_CREAT), number)
    sys.stdin = os.fdopen(0)
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background shell ignores it
    os.chdir(folder)
    if unprivileged and os.geteuid() == 0:
        _drop_capabilities()
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = arguments
    if arguments[0] == "scrapy":
        sys.path.append(str(folder))
        execute()
    main()
