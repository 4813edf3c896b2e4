import pytest

from config.hosting.cluster import Cluster
from tests.faults.site import Site


@pytest.fixture(scope="module")
def site(data_folders):
    cluster = Cluster(data_folders.empty())
    with cluster.running() as url:
        site = Site(cluster, url)
        try:
            site.server.__enter__()
            site.set_the_table()
            yield site
        finally:
            site.server.stop()
