import os

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if os.name == "nt":
    # There the screenless platform has no fonts but those of this folder.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))

import pytest
from hypothesis import HealthCheck, settings

from panthan.model.standard_rules import standard_rules
from panthan.store.opening import create_campaign
from tests.support import add_sera

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def usual_font(qapp):
    """On Windows the screenless platform would take whichever font comes first. Wine has only the second of these."""
    if os.name == "nt":
        font = qapp.font()
        font.setFamilies(["Segoe UI", "Noto Sans"])
        qapp.setFont(font)


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch, qapp):
    """No test sees the user's own files. The application comes first, or the shaper would start a windowless one."""
    monkeypatch.setenv("PANTHAN_HOME", str(tmp_path / "home"))


@pytest.fixture
def rules():
    return standard_rules()


@pytest.fixture
def campaign(tmp_path):
    with create_campaign(tmp_path / "Korad.panthan") as campaign:
        yield campaign


@pytest.fixture
def sera(campaign):
    """The id of a finished Airman: Brawn 4, Presence 3, Arms 3, Piloting 2."""
    return add_sera(campaign)
