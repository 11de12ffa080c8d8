"""A throwaway MinIO server on 127.0.0.1."""

import os
import shutil
import uuid
from urllib.request import ProxyHandler, build_opener

from tests.support.servers import Server, free_port

KEY, SECRET, BUCKET = "kyas-test", "kyas-test-secret", "kyas"


def find_program():
    """In $MINIO_BIN, else on PATH."""
    return shutil.which("minio", path=os.environ.get("MINIO_BIN"))


class Minio(Server):
    def __init__(self, program, folder):
        port = free_port()
        (folder / "data" / BUCKET).mkdir(parents=True)
        self.origin = f"http://127.0.0.1:{port}"
        self.environment = {
            "AWS_ENDPOINT_URL": self.origin,
            "AWS_ACCESS_KEY_ID": KEY,
            "AWS_SECRET_ACCESS_KEY": SECRET,
        }
        own = {"MINIO_ROOT_USER": KEY, "MINIO_ROOT_PASSWORD": SECRET, "HOME": str(folder)}
        own |= {"MINIO_UPDATE": "off", "MINIO_BROWSER": "off", "MINIO_CI_CD": "on"}
        command = [program, "server", "data", "--quiet", "--address", f"127.0.0.1:{port}"]
        super().__init__(command, port, folder / "log", own)

    def new_place(self):
        return f"s3://{BUCKET}/{uuid.uuid4().hex}"

    def answers(self):
        opener = build_opener(ProxyHandler({}))
        with opener.open(f"{self.origin}/minio/health/cluster", timeout=5):
            return True
