"""A throwaway OpenSearch node on 127.0.0.1."""

import os
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from tests.support.servers import free_port

PATIENCE = 240
# A short life on a small heap: the quick compiler and the simple collector start soonest.
_JAVA = "-Xms384m -Xmx384m -XX:TieredStopAtLevel=1 -XX:-AlwaysPreTouch"


def find_program():
    """In $OPENSEARCH_BIN, else on PATH."""
    program = shutil.which("opensearch", path=os.environ.get("OPENSEARCH_BIN"))
    return program and Path(program)


@contextmanager
def serve(program):
    """Gives its URL."""
    user = "nobody" if os.geteuid() == 0 else None  # OpenSearch refuses to run as root
    with tempfile.TemporaryDirectory() as name:
        folder, port = Path(name), free_port()
        _configure(folder, program.resolve().parent.parent / "config", port)
        for path in (folder, *folder.rglob("*")) if user else ():
            shutil.chown(path, user)
        environment = {
            "PATH": f"{program.parent}{os.pathsep}{os.environ['PATH']}",
            "OPENSEARCH_PATH_CONF": str(folder / "config"),
            "OPENSEARCH_TMPDIR": name,
            "OPENSEARCH_JAVA_OPTS": _JAVA,
        }
        if (java := program.parent.parent / "lib" / "jvm").is_dir():  # as conda-forge lays it out
            environment["OPENSEARCH_JAVA_HOME"] = str(java)
        with (folder / "output").open("wb") as log:
            node = subprocess.Popen(
                [program], env=environment, cwd=folder, user=user, stdout=log, stderr=log
            )
        try:
            yield _await(node, f"http://127.0.0.1:{port}", folder / "output")
        finally:
            node.kill()
            node.wait()


def _configure(folder, shipped, port):
    config = shutil.copytree(shipped, folder / "config")
    options = (config / "jvm.options").read_text().replace("agent/", f"{shipped.parent}/agent/")
    kept = [line for line in options.splitlines() if "gc.log" not in line]
    (config / "jvm.options").write_text("\n".join(kept))
    (config / "opensearch.yml").write_text(f"""
discovery.type: single-node
network.host: 127.0.0.1
http.port: {port}
transport.port: {free_port()}
path.data: {folder}/data
path.logs: {folder}/logs
cluster.routing.allocation.disk.threshold_enabled: false
""")


def _await(node, url, log):
    deadline, direct = time.monotonic() + PATIENCE, build_opener(ProxyHandler({}))
    while node.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), direct.open(f"{url}/_cluster/health?wait_for_status=yellow"):
            return url
        time.sleep(0.25)
    raise RuntimeError(f"OpenSearch did not start:\n{log.read_text()[-3000:]}")
