"""Every address here belongs to a server of the test."""

import ssl

import pytest
import trustme

from tests.support.sites import ROOT, focused, pages
from tests.support.web import Web, article, index, redirect


@pytest.fixture
def inner():
    with Web() as served:
        served[f"{served.origin}/*"] = article("Inner")
        yield served


def lead_inwards(web, inner):
    by_name = inner.origin.replace("127.0.0.1", "localhost")
    web[f"{ROOT}/"] = index(f"{inner.origin}/linked", f"{by_name}/named", "/hop")
    web[f"{ROOT}/hop"] = redirect(f"{inner.origin}/redirected")


@pytest.mark.slow
def test_links_and_redirects_do_not_lead_to_loopback(kyas, web, inner):
    lead_inwards(web, inner)

    kyas(*focused(kyas, f"{ROOT}/"))

    assert not inner.log
    refused = [page for page in pages(kyas).values() if page["outcome"] == "refused"]
    assert len(refused) == 3
    assert "KYAS_ALLOWED_HOSTS" in refused[0]["reason"]


def test_a_setting_allows_the_host_that_it_names(kyas, web, inner):
    lead_inwards(web, inner)

    kyas(*focused(kyas, f"{ROOT}/"), KYAS_ALLOWED_HOSTS="127.0.0.1")

    assert {visit.path for visit in inner.visits()} == {"/linked", "/redirected"}


def test_a_seed_allows_its_own_port_only(kyas, web, inner):
    web[f"{web.origin}/"] = index("/own", f"{inner.origin}/")

    kyas(*focused(kyas, f"{web.origin}/"))

    assert web.visits("/own")
    assert not inner.log


def test_certificates_are_verified(kyas):
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    with Web(context) as secure:
        secure[f"{secure.origin}/"] = article("Secure")
        command = focused(kyas, f"{secure.origin}/")

        result = kyas.attempt(*command, KYAS_MAX_WAIT=0.5)
        assert result.status == 1
        assert "its TLS certificate could not be verified" in result.err
        assert not secure.log

        kyas.environment["SSL_CERT_FILE"] = kyas.write("ca.pem", authority.cert_pem.bytes())
        kyas(*command)
        assert secure.visits()
