"""The benchmarks and training scripts use private names, and must follow when those move."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


@pytest.mark.slow
@pytest.mark.parametrize("folder", ["benchmarks", "training"])
def test_every_script_can_be_imported(folder):
    modules = [f"{folder}.{file.stem}" for file in (ROOT / folder).glob("*.py")]
    command = [sys.executable, "-c", f"import {', '.join(modules)}"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
