import pytest

from kyas.errors import InputError, StoreError
from kyas.store.blobs import Blobs


@pytest.fixture(params=["folder", "s3"])
def blobs(request, tmp_path):
    return Blobs(tmp_path if request.param == "folder" else request.getfixturevalue("bucket"))


def test_a_value_is_kept_until_it_is_deleted(blobs):
    blobs.put("bodies/ab/one", b"text" * 1000)
    blobs.put("traces/two", b"")

    assert blobs.get("bodies/ab/one") == b"text" * 1000
    assert [key for key, _ in blobs.listing("bodies")] == ["bodies/ab/one"]
    for _ in range(2):
        blobs.delete("bodies/ab/one")
    assert [key for key, _ in blobs.listing()] == ["traces/two"]
    assert not list(blobs.listing("images"))
    with pytest.raises(FileNotFoundError):
        blobs.get("bodies/ab/one")


def test_a_missing_bucket_is_neither_a_missing_blob_nor_an_outage(bucket):
    blobs = Blobs("s3://elsewhere/kyas", patience=lambda: True)

    for call in (lambda: blobs.get("a"), lambda: blobs.put("a", b""), lambda: [*blobs.listing()]):
        with pytest.raises(StoreError, match=r"s3://elsewhere/kyas: .* \(NoSuchBucket\)"):
            call()


def test_a_wrong_key_is_named_and_not_shown(bucket, monkeypatch):
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", "not-the-secret")

    with pytest.raises(StoreError, match="SignatureDoesNotMatch") as refusal:
        Blobs(bucket, patience=lambda: True).put("a", b"")
    assert "not-the-secret" not in str(refusal.value)


@pytest.mark.parametrize("place", ["gs://bucket", "s3://", "s3://key:secret@bucket/x"])
def test_other_addresses_are_refused(place):
    with pytest.raises(InputError, match="should be a folder, or s3://bucket/prefix"):
        Blobs(place)
