"""A throwaway PostgreSQL server on 127.0.0.1."""

import os
import shutil
import subprocess
import tempfile
import uuid
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import create_engine

from tests.support.servers import free_port


def find_programs():
    """The folder of a server that has pgvector: $POSTGRES_BIN, else the one on PATH."""
    initdb = shutil.which("initdb", path=os.environ.get("POSTGRES_BIN"))
    if initdb is None:
        return None
    folder = Path(initdb).resolve().parent
    shared = subprocess.check_output([folder / "pg_config", "--sharedir"], text=True).strip()
    return folder if Path(shared, "extension", "vector.control").exists() else None


class Postgres:
    def __init__(self, port, start, stop):
        self.start, self.stop = start, stop
        self.url = f"postgresql+psycopg://kyas@127.0.0.1:{port}"

    @contextmanager
    def away(self):
        """As after a crash. Other tests of the process wait, so the server may be shared."""
        self.stop()
        try:
            yield
        finally:
            self.start()

    def new_database(self):
        name = f"test_{uuid.uuid4().hex}"
        engine = create_engine(f"{self.url}/postgres", isolation_level="AUTOCOMMIT")
        with engine.connect() as connection:
            connection.exec_driver_sql(f"CREATE DATABASE {name}")
        engine.dispose()
        return f"{self.url}/{name}"


@contextmanager
def serve(programs, options="-c fsync=off"):
    user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            command = [programs / program, "-D", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        port = free_port()
        run("initdb", "-U", "kyas", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        options = f"-h 127.0.0.1 -p {port} -k {folder} {options}"
        server = Postgres(
            port,
            start=lambda: run("pg_ctl", "-l", "log", "-o", options, "start"),
            stop=lambda: run("pg_ctl", "-m", "immediate", "stop"),
        )
        server.start()
        try:
            yield server
        finally:
            server.stop()
