from contextlib import ExitStack, closing

import pytest

from kyas.providers import build_pool
from tests.support.library import Library
from tests.support.models import ModelServer


@pytest.fixture
def database_url():
    """The harness does not differ by database."""


@pytest.fixture
def judged(store, run_id):
    """Makes a library whose model follows a script. Its `server` has the requests."""
    with ExitStack() as stack:

        def make(*script):
            server = stack.enter_context(ModelServer(*script))
            pool = stack.enter_context(closing(build_pool(server.settings(), store)))
            library = Library(store, run_id, pool)
            library.server = server
            return library

        yield make
