import pytest

from riskportal.launcher.postgres.cluster import Cluster
from tests.deployments import Deployment, eventually


@pytest.fixture
def new_deployment(tmp_path):
    deployment = Deployment(tmp_path)
    yield deployment
    deployment.stop()


@pytest.fixture(scope="session")
def established_deployment(tmp_path_factory):
    deployment = Deployment(tmp_path_factory.mktemp("deployment"))
    deployment.evaluate("User.objects.create_user('first@example.org')")
    return deployment


@pytest.fixture
def deployment(established_deployment):
    """A data folder that has been used before and holds one user. Leave it as you found it."""
    yield established_deployment
    established_deployment.stop()


@pytest.fixture
def outside(tmp_path):
    """An empty database of the kind that DATABASE_URL names."""
    cluster = Cluster(tmp_path / "outside", durable=False)
    cluster.create()
    cluster.start()
    yield cluster
    cluster.stop()


@pytest.fixture(name="eventually")
def eventually_fixture():
    return eventually
