"""Today's clicks beside those of release 1.0.0. Each tree runs its own `scale.work` on its own usual campaign."""

import io
import json
import os
import subprocess
import sys
import tarfile
from statistics import median

from tests.benchmarks.measuring import ROOT, Figure

RELEASE = "db6b8d4"
TURNS = 7
BUILD = "from tests.benchmarks.campaigns import build_campaign; print(build_campaign(folder, 1))"
WORK = "from tests.benchmarks.scale import work; work(folder)"


def run(tree, script, path):
    paths = os.pathsep.join(str(tree / part) for part in ("desktop", "packaging", "."))
    command = [sys.executable, "-c", f"import sys, pathlib; folder = pathlib.Path(sys.argv[1]); {script}", path]
    done = subprocess.run(command, cwd=tree, env=os.environ | {"PYTHONPATH": paths}, check=True, stdout=subprocess.PIPE)
    return done.stdout.decode().strip()


def measure(folder):
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder / "release", filter="data")
    campaigns = {}
    for tree, name in ((folder / "release", "then"), (ROOT, "now")):
        (folder / name).mkdir()
        campaigns[tree] = run(tree, BUILD, folder / name)
    turns = [[json.loads(run(tree, WORK, path))[0] for tree, path in campaigns.items()] for _ in range(TURNS)]
    for name in turns[0][0]:
        then, now = (median(turn[side][name] for turn in turns) for side in (0, 1))
        yield Figure(name, f"{then:.1f} ms in 1.0.0, {now:.1f} now", "no slower", now <= then)
