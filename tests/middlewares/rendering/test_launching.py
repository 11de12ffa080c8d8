"""The rights with which the real Chromium runs."""

import asyncio
import os
import sys
from pathlib import Path

import pytest
from playwright.async_api import async_playwright

from kyas.middlewares.rendering import launching
from tests.support.shells import TRY, browser_folder, browser_processes, shell, showing
from tests.support.sites import ROOT, crawl_site, recorded
from tests.support.web import index

pytestmark = [
    pytest.mark.usefixtures("chromium"),
    pytest.mark.skipif(sys.platform != "linux", reason="needs /proc"),
]
as_root = pytest.mark.skipif(os.geteuid() != 0, reason="needs root")


def status(pid):
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return {name: value.split() for name, _, value in (line.partition(":") for line in lines)}


def while_rendering(kyas, web, look, **settings):
    """What `look` makes of the browser's processes while a page is open, and the crawl's log."""
    seen = []
    web[f"{ROOT}/"] = shell(f"fetch('/api').then(() => {{ {showing('Done')} }})")
    web[f"{ROOT}/api"] = lambda _: seen.append(look(browser_processes(kyas.folder))) or ""
    result = kyas(*TRY, f"{ROOT}/", **settings)
    assert result.rows[0]["title"] == "Done"
    return seen[0], result.err


@as_root
def test_roots_browser_runs_as_nobody_and_in_its_sandbox(kyas, web):
    def look(running):
        return [(line, status(pid)) for pid, line in running.items()]

    processes, log = while_rendering(kyas, web, look)

    for _, found in processes:
        assert {*found["Uid"], *found["Gid"]} == {"65534"}
        assert found["Groups"] == []
    renderers = [found for line, found in processes if "--type=renderer" in line]
    assert renderers
    if "without its sandbox" not in log:
        assert all(len(found["NSpid"]) > len(status("self")["NSpid"]) for found in renderers)


def test_the_browser_has_a_folder_of_its_own_and_none_of_our_secrets(kyas, web, wrapper):
    def look(running):
        folder = browser_folder(running)
        return folder, folder.stat().st_mode, (folder / "told").read_text(), [*folder.iterdir()]

    kyas.environment |= {"KYAS_TOKEN": "a-secret", "PGPASSWORD": "a-secret", "TZ": "Asia/Jakarta"}

    (folder, mode, told, files), _ = while_rendering(
        kyas, web, look, KYAS_BROWSER=wrapper("env > told")
    )

    assert "a-secret" not in told
    assert {f"HOME={folder}", f"TMPDIR={folder}", "TZ=Asia/Jakarta"} <= {*told.splitlines()}
    assert mode & 0o777 == 0o700
    assert folder / "profile" in files
    assert not folder.exists()


@as_root
def test_roots_files_are_closed_to_its_browser(kyas, web, wrapper):
    secret = kyas.folder / kyas.write("keys", "a-secret")
    kyas.folder.chmod(0o755)  # as a project may be, inside a home that is closed
    program = wrapper(f"cat keys {secret} > told 2>&1")

    told, _ = while_rendering(
        kyas,
        web,
        lambda running: (browser_folder(running) / "told").read_text(),
        KYAS_BROWSER=program,
    )

    assert "a-secret" not in told
    assert "Permission denied" in told


@as_root
def test_without_a_sandbox_root_is_told_once_and_still_renders(kyas, web, sandboxless):
    web[f"{ROOT}/"] = index("/a", "/b")
    web[f"{ROOT}/a"], web[f"{ROOT}/b"] = shell(showing("One")), shell(showing("Two"))
    kyas.write(
        "brief.py", "from kyas.middlewares.rendering import browser\nbrowser.PAGES_A_PROCESS = 1"
    )
    kyas.environment["SCRAPY_SETTINGS_MODULE"] = "brief"

    log = crawl_site(kyas, KYAS_BROWSER=sandboxless).err

    assert log.count("as the user nobody but without its sandbox") == 1
    assert recorded(kyas) >= {f"{ROOT}/a", f"{ROOT}/b"}
    assert "without its sandbox" in kyas("doctor", KYAS_BROWSER=sandboxless).out


def test_no_other_user_goes_without_the_sandbox(monkeypatch, sandboxless):
    async def start():
        async with async_playwright() as driver:
            await launching.launch(driver, sandboxless, timeout=60)

    monkeypatch.setattr(launching, "is_root", lambda: False)

    with pytest.raises(launching.NoSandboxError):
        asyncio.run(start())


@as_root
def test_a_browser_that_nobody_cannot_read_is_named_in_one_line(kyas, web, wrapper):
    web[f"{ROOT}/"] = shell(showing("Home"))
    program = wrapper()
    Path(program).parent.chmod(0o700)

    log = crawl_site(kyas, KYAS_BROWSER=program).err

    [line] = [line for line in log.splitlines() if program in line]
    assert "the user nobody, who must be able to read it" in line
