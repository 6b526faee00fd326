import json
import random
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from bigtwo.formats.protocol import LONGEST_LINE, answer, read_request, write_request
from bigtwo.players.roster import player
from tests.support import random_hand, random_rules

REQUEST = {
    "seat": 1,
    "hand": ["4C", "9H"],
    "history": [{"seat": 2, "cards": ["3D"]}],
    "counts": [5, 2, 7, 9],
    "to_beat": ["8S"],
    "legal": [["9H"], []],
}
PYTHON = shlex.quote(sys.executable)


def bigtwo(*arguments, lines=b""):
    # -S: the bot has to run from a bare checkout, with nothing installed.
    command = [sys.executable, "-S", "-m", "bigtwo", *arguments]
    root = Path(__file__).parent.parent
    return subprocess.run(command, input=lines, capture_output=True, cwd=root, timeout=120)


@pytest.mark.parametrize("level", ["easy", "normal", "expert", "master"])
def test_the_bot_answers_every_line_and_carries_on_after_bad_ones(level):
    good = json.dumps(REQUEST).encode()
    lines = [b"\xef\xbb\xbf" + good + b"\r", b"\xff{", b"[" * 3 * LONGEST_LINE, good]
    replies = [
        json.loads(line)
        for line in bigtwo("bot", "--level", level, lines=b"\n".join(lines)).stdout.splitlines()
    ]
    assert [list(reply) for reply in replies] == [["cards"], ["error"], ["error"], ["cards"]]
    assert "longer than" in replies[2]["error"]
    assert replies[3]["cards"] in REQUEST["legal"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"seat": 4}, "seat: expected a whole number from 0 to 3"),
        ({"hand": ["4C", "9X"]}, "hand: '9X' is not a card"),
        ({"counts": [5, 3, 7, 9]}, "counts: seat 1 has 3 cards"),
        ({"legal": [["4C"]]}, "legal: that is not higher"),
        ({"legal": []}, "legal: no move"),
        ({"to_beat": ["8S", "9S"]}, "to_beat: a pair is"),
        ({"history": [{"seat": 2, "cards": ["9H"]}]}, "history: 9H is also in the hand"),
        (
            {
                "rules": {"passing": "locks"},
                "history": [*REQUEST["history"], *({"seat": 3, "cards": c} for c in ([], ["5D"]))],
            },
            "history: seat 3 plays while its pass has locked it out",
        ),
        ({"rules": {"bombs": "maybe"}}, "rules: bombs must be"),
        ({"totals": [1, 2], "target": 50}, "totals: expected four numbers"),
    ],
)
def test_an_unusable_request_gets_its_cause(change, cause):
    assert json.loads(answer(player("normal"), json.dumps(REQUEST | change)))["error"].startswith(
        cause
    )


def test_a_request_carries_the_whole_view():
    expert = player("expert")
    for seed in range(8):
        for state in random_hand(seed, random_rules(random.Random(seed))).states()[:-1]:
            view = state.view((3, 20, 9, 0), 25)
            back = read_request(json.dumps(write_request(view)))
            assert write_request(back) == write_request(view)
            assert back.position.locked_out() == view.position.locked_out()
            assert expert(back) == expert(view)


def test_the_arena_gives_the_same_result_for_a_level_and_for_its_bot():
    common = ["greedy", "--deals", "6", "--json", "--rules", "taiwan,passing=locks"]
    inside = json.loads(bigtwo("arena", "normal", *common, "--jobs", "1").stdout)
    outside = bigtwo("arena", f"{PYTHON} -m bigtwo bot --level normal", *common)
    assert json.loads(outside.stdout) == inside
    assert inside["hands"] == 24
    assert inside["interval95"] > 0
    assert b"6/6 deals" in outside.stderr


def test_between_equals_the_margin_is_nothing():
    result = json.loads(bigtwo("arena", "easy", "easy", "--deals", "5", "--json").stdout)
    assert (result["margin"], result["won"]) == (0, 0.25)


@pytest.mark.parametrize(
    ("program", "message"),
    [
        ("raise SystemExit(3)", "stopped without answering (exit status 3)"),
        ("import time; time.sleep(100)", "gave no answer within 2 s"),
        (
            "while True: input(); print('hello', flush=True)",
            "answered 'hello', which is not a move",
        ),
        ("""while True: input(); print('{"cards": ["3D", "2S"]}', flush=True)""", "illegal move"),
    ],
)
def test_a_bot_that_crashes_hangs_or_cheats_gets_a_clear_message(program, message):
    patience = "2" if "sleep" in program else "60"  # a busy machine is slow to start the others
    result = bigtwo("arena", f"{PYTHON} -c {shlex.quote(program)}", "easy", "--timeout", patience)
    assert result.returncode == 1
    assert message in result.stderr.decode()
    assert b"Traceback" not in result.stderr
