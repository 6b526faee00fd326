import pytest

from tests.support import lines_from, quick_and_thorough
from tests.transcript import lines


@pytest.mark.parametrize("runtime", quick_and_thorough(["micropython"], ["pyodide"]))
def test_matches_and_the_network_are_the_same_on_every_interpreter(runtime):
    expected = list(filter(None, lines()))
    assert len(expected) > 30
    assert lines_from(runtime, "transcript.py") == expected
