import pytest

# For a test that uses `store`, and whose subject does not differ by database.
sqlite_only = pytest.mark.parametrize("database_url", [None])
