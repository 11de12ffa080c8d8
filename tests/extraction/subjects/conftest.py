import pytest

from kyas.extraction.subjects import SubjectReader
from kyas.jobs import load_job
from tests.support.shapes import page_of


@pytest.fixture(scope="session")
def pdbi():
    return load_job("pdbi")


@pytest.fixture(scope="session")
def read(pdbi):
    """The subjects of an article with this headline. A line without markup is a paragraph."""
    reader = SubjectReader(pdbi, pdbi.shapes["heritage"].subject)

    def read(headline, *lines):
        body = "".join(line if line.startswith("<") else f"<p>{line}</p>" for line in lines)
        page = page_of(f"<article><h1>{headline}</h1>{body}</article>", lang="id")
        return reader.read(page.document)

    return read
