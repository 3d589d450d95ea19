import os

import pytest
from hypothesis import HealthCheck, settings

from setcore._kernel import backends

os.environ["MPLBACKEND"] = "agg"

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(params=backends.usable())
def backend(request):
    """Runs a test on each back end that this CPU has."""
    before = backends.name_in_use()
    backends.use(request.param)
    yield request.param
    backends.use(before)
