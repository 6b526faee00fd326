import subprocess
from pathlib import Path

import pytest

from tests.transcript import lines


@pytest.mark.parametrize("runtime", ["micropython", "pyodide"])
def test_matches_and_the_network_are_the_same_on_every_interpreter(runtime):
    command, root = ["node", "tests/transcript.mjs", runtime], Path(__file__).parent.parent
    result = subprocess.run(command, cwd=root, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stderr[-1500:]
    expected = list(filter(None, lines()))
    assert len(expected) > 30
    assert result.stdout.splitlines() == expected
