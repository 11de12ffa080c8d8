import os

import pytest

from kyas.middlewares.rendering.chromium import launch_options


@pytest.mark.parametrize(("user", "sandboxed"), [(0, False), (1000, True)])
def test_only_root_goes_without_the_sandbox(monkeypatch, user, sandboxed):
    monkeypatch.setattr(os, "geteuid", lambda: user)

    assert launch_options("chromium")["chromium_sandbox"] is sandboxed
