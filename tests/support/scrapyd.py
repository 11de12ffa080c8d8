"""A throwaway Scrapyd on 127.0.0.1, in an environment that has our dependencies and not us."""

import json
import os
import shutil
import signal
import subprocess
from contextlib import suppress
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

from tests.support.servers import PATIENCE, Server, free_port, wait_until

CHECKOUT = Path(__file__).parents[2]
PROJECT = "kyas"


def find_programs():
    """The folder $SCRAPYD_BIN, else the one that `make scrapyd` fills."""
    folder = Path(os.environ.get("SCRAPYD_BIN") or CHECKOUT / ".venv/scrapyd/bin")
    return folder if (folder / "scrapyd").exists() else None


class Scrapyd(Server):
    """`environment` is all that it and its crawls get, besides PATH and HOME. Its `SCRAPYD_*`
    are left out, for they would move or lock the server."""

    def __init__(self, programs, folder, environment):
        port, self.folder, self.programs = free_port(), folder, programs
        self.origin = f"http://127.0.0.1:{port}"
        self.source = folder / "source"
        self._own = {"PATH": os.environ["PATH"], "HOME": str(folder)}
        (folder / "server").mkdir(parents=True)
        (folder / "server/scrapyd.conf").write_text(
            f"[scrapyd]\nhttp_port = {port}\npoll_interval = 0.1\njobs_to_keep = 100\n"
        )
        given = {k: v for k, v in environment.items() if not k.startswith("SCRAPYD_")}
        command = [programs / "scrapyd", "--pidfile="]
        super().__init__(command, port, folder / "server/log", self._own | given)

    def __exit__(self, *_):
        with suppress(OSError):
            for job in self.ask("listjobs", project=PROJECT)["running"]:
                os.kill(job["pid"], signal.SIGKILL)
        self.stop()

    def deploy(self, files=(), version="1"):
        """From a copy of the checkout, with these texts or bytes by path. Returns the egg."""
        unwanted = shutil.ignore_patterns("__pycache__")
        shutil.copytree(
            CHECKOUT / "kyas", self.source / "kyas", ignore=unwanted, dirs_exist_ok=True
        )
        for name in ("README.md", "pyproject.toml", "setup.py"):
            shutil.copy(CHECKOUT / name, self.source)
        config = (CHECKOUT / "scrapy.cfg").read_text()
        config += f"\n[deploy:test]\nurl = {self.origin}/\n"
        for name, content in {"scrapy.cfg": config, **dict(files)}.items():
            (file := self.source / name).parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content if isinstance(content, bytes) else content.encode())
        command = [self.programs / "scrapyd-deploy", "test", "--version", version]
        done = subprocess.run(
            command, cwd=self.source, env=self._own, capture_output=True, text=True, check=False
        )
        assert done.returncode == 0, done.stdout + done.stderr
        assert json.loads(done.stdout)["status"] == "ok", done.stdout
        return self.log.parent / "eggs" / PROJECT / f"{version}.egg"

    def schedule(self, spider, settings=(), **arguments):
        """Returns the job's id."""
        setting = [f"{name}={value}" for name, value in dict(settings).items()]
        fields = {"project": PROJECT, "spider": spider, "setting": setting, **arguments}
        return self._call("schedule.json", urlencode(fields, doseq=True).encode())["jobid"]

    def wait(self, job, patience=3 * PATIENCE):
        """Until its process has ended, however. Returns the job's log."""
        wait_until(lambda: self.ask("status", job=job)["currstate"] == "finished", job, patience)
        return self.log_of(job)

    def log_of(self, job):
        return "".join(file.read_text() for file in self.log.parent.glob(f"logs/*/*/{job}.log"))

    def pid_of(self, job):
        """None unless it runs."""
        running = self.ask("listjobs", project=PROJECT)["running"]
        return next((found["pid"] for found in running if found["id"] == job), None)

    def cancel(self, job):
        self._call("cancel.json", urlencode({"project": PROJECT, "job": job}).encode())

    def ask(self, route, **query):
        return self._call(f"{route}.json?{urlencode(query)}")

    def _call(self, path, form=None):
        opener = build_opener(ProxyHandler({}))
        try:
            with opener.open(f"{self.origin}/{path}", form, PATIENCE) as response:
                answer = json.load(response)
        except HTTPError as error:
            answer = json.load(error)
        assert answer["status"] == "ok", answer
        return answer
