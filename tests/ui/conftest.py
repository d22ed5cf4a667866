import pytest

from panthan.ui.app import application
from tests.ui.user import User


@pytest.fixture
def start(qtbot):
    """Starts the program as its command does, and returns someone to work it."""
    users = []

    def start(path=None):
        window = application.start(path)
        window.resize(1366, 768)
        qtbot.waitExposed(window)
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)
        users.append(User(window, qtbot))
        return users[-1]

    yield start
    for user in users:
        user.leave()


@pytest.fixture
def gm(start, campaign, sera):
    """At the Party page of a campaign that has Sera in it."""
    return start(campaign.path)
