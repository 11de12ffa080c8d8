"""Crawls that are killed at random moments, as in `make bench-kills`."""

from contextlib import closing

import pytest

from tests.support import kills
from tests.support.cli import Cli
from tests.support.web import Web


@pytest.mark.slow
@pytest.mark.parametrize("name", ["site", "entries", "pages"])
def test_kills_lose_and_double_nothing(kyas, web, tmp_path_factory, name):
    scenario = kills.scenarios(90, seed=0)[name]
    with Web() as other, closing(Cli(tmp_path_factory.mktemp("alone"), other.origin)) as alone:
        baseline = kills.undisturbed(alone, other, scenario)

    outcome = kills.disturbed(kyas, web, scenario, baseline, kills=7, seed=0)

    assert outcome.faults == []
    assert outcome.kills["working"]
