import pytest

from tests.operations.helpers import KEY


@pytest.fixture(autouse=True)
def personal_logins(world):
    """The shared credential stays set, so that a fall back to it would work, and show."""
    world.settings["BRIDGE_SECRET_KEY"] = KEY
    world.agent.device_interval = 0.05
    world.configure(logins="personal")
    yield
    assert not world.agent.refused
