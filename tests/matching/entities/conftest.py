import pytest

from tests.support.press import Press


@pytest.fixture
def press(store):
    return Press(store)
