"""The race that `arcade/gfx/fences.py` works round is rare, so a preloaded library makes it happen at every chance."""

import os
import subprocess
import sys

import pytest

from tests.support.files import ROOT


@pytest.mark.outside
def test_no_scene_lets_llvmpipe_free_a_fence_that_a_thread_is_still_signalling(tmp_path):
    library = tmp_path / "slow_fences.so"
    subprocess.run(["gcc", "-shared", "-fPIC", "-o", library, ROOT / "tests/support/slow_fences.c"], check=True)
    command, environment = [sys.executable, "-m", "tests.support.tour"], os.environ | {"LD_PRELOAD": str(library)}
    tour = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert (tour.stderr.count("freed while it was held"), tour.returncode) == (0, 0)
