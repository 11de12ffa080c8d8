"""A throwaway PostgreSQL server on 127.0.0.1."""

import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import create_engine


def find_programs():
    """The folder of a server that has pgvector: $POSTGRES_BIN, else the one on PATH."""
    initdb = shutil.which("initdb", path=os.environ.get("POSTGRES_BIN"))
    if initdb is None:
        return None
    folder = Path(initdb).resolve().parent
    shared = subprocess.check_output([folder / "pg_config", "--sharedir"], text=True).strip()
    return folder if Path(shared, "extension", "vector.control").exists() else None


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Postgres:
    def __init__(self, port):
        self.url = f"postgresql+psycopg://kyas@127.0.0.1:{port}"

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
        run("pg_ctl", "-l", "log", "-o", f"-h 127.0.0.1 -p {port} -k {folder} {options}", "start")
        try:
            yield Postgres(port)
        finally:
            run("pg_ctl", "-m", "immediate", "stop")
