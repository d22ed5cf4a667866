import json

import pytest
from click.testing import CliRunner

from panthan.cli.main import panthan
from tests.support import SERA


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a command in a folder with a new campaign, k.panthan, and Sera's file, sera.json."""
    monkeypatch.chdir(tmp_path)

    def run(line, code=0):
        result = CliRunner().invoke(panthan, line, catch_exceptions=False)
        assert result.exit_code == code, result.output
        if code:
            return result.stderr
        return json.loads(result.stdout) if "--json" in line else result.stdout

    (tmp_path / "sera.json").write_text(json.dumps(SERA | {"gm_notes": "MARKER"}), encoding="utf-8")
    run("new k.panthan")
    return run
