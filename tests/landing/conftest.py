import pytest

from tests.landing.sites import Site


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path)
