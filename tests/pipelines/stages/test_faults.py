import pytest

from tests.support import faults


@pytest.mark.slow
def test_a_cluster_under_faults_ends_as_one_process_does(postgres, nats, minio, bucket, kyas, web):
    web.update(site := faults.dances(40, seed=1))
    alone = faults.undisturbed(kyas, site)

    faults.configure(kyas, postgres.new_database(), nats.url, bucket, lease_seconds=3)
    servers = [postgres, nats, minio]
    cluster = faults.disturbed(kyas, web, site, servers, kills=4, seed=1, workers=1)

    assert (alone.subjects.total(), alone.facts.total()) == (20, 140)
    assert cluster.library == alone.library
    assert (cluster.bodies_left, cluster.surprises) == (0, [])
