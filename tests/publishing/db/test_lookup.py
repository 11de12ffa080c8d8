import pytest

from kyas.errors import InputError, NotFoundError
from kyas.publishing.db import lookup
from tests.support.library import BALI, DEFINED, MASKS, REDEFINED, Library, page


def test_a_title_finds_an_entry_only_while_it_is_unique(store, run_id):
    library = Library(store, run_id)
    library.add(page("a", DEFINED, MASKS))
    with store.read() as db:
        assert lookup.find(db, "Tari Lengkir") == lookup.find(db, library.entry["entry_id"])
        with pytest.raises(NotFoundError):
            lookup.find(db, "Tari Lengkir", "directory")

    library.add(page("b", REDEFINED, province=BALI))
    with store.read() as db, pytest.raises(InputError, match="2 entries have this title") as error:
        lookup.find(db, "Tari Lengkir")
    assert all(entry["entry_id"] in str(error.value) for entry in library.entries)
