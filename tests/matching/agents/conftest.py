from contextlib import ExitStack, closing

import pytest

from kyas.providers import build_pool
from tests.support.heritage import pdbi
from tests.support.library import Library
from tests.support.models import ModelServer


@pytest.fixture
def database_url():
    """The harness does not differ by database."""


@pytest.fixture
def judged(store, run_id):
    """Makes a library whose model follows a script. Its `server` has the requests."""
    rules = pdbi().entries.model_copy(update={"drafting": False})
    job = pdbi().model_copy(update={"entries": rules})
    with ExitStack() as stack:

        def make(*script):
            server = stack.enter_context(ModelServer(*script))
            pool = stack.enter_context(closing(build_pool(server.settings(), store)))
            library = Library(store, run_id, pool, job)
            library.server = server
            return library

        yield make
