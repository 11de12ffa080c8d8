import os
import pty
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support.sites import ROOT
from tests.support.web import Reply, article


@pytest.mark.slow
def test_a_terminal_shows_the_funnel_and_then_the_summary(kyas, web):
    web[f"{ROOT}/"] = Reply(article("Home"), delay=0.3)
    command = [Path(sys.executable).with_name("kyas"), "crawl", "site", "-a", f"url={ROOT}/"]
    screen, terminal = pty.openpty()
    shown = b""

    with subprocess.Popen(
        [*command, "-s", "DOWNLOAD_DELAY=0"],
        cwd=kyas.folder,
        env=kyas.environment | {"TERM": "xterm"},
        stderr=terminal,
    ) as crawl:
        os.close(terminal)
        with suppress(OSError):  # how Linux says that the other end has closed
            while chunk := os.read(screen, 4096):
                shown += chunk
    os.close(screen)

    live, summary = shown.decode().split("The crawl ended")
    assert crawl.returncode == 0
    assert all(label in live for label in ("fetched", "candidates", "pages a second"))
    assert "1 fetched" in summary
