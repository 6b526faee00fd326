import json
import os
import re
import shlex
import signal
import subprocess
import sys
from functools import partial

import pytest

from bigtwo import Hand, Rules
from bigtwo.formats.links import Link
from tests.support import COMMAND, ROOT, bigtwo

PYTHON = shlex.quote(sys.executable)


@pytest.fixture
def function(tmp_path):
    def write(*body):
        path = tmp_path / "my bot.py"
        lines = ["import os, time, subprocess", "from bigtwo import player", "def choose(view):"]
        path.write_text("\n".join(lines + ["    " + line for line in body]))
        return f"{path}:choose"

    return write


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


def test_a_run_that_never_starts_leaves_an_old_file_of_hands(tmp_path):
    (tmp_path / "log").write_text("old")
    bigtwo("arena", "absent.py:choose", "easy", "--hands", tmp_path / "log")
    assert (tmp_path / "log").read_text() == "old"


def test_a_reply_may_have_a_byte_order_mark_and_blank_lines_around_it():
    reply = "json.dumps({'cards': json.loads(line)['legal'][0]}).encode('utf-8-sig')"
    program = f"import json, os, sys\nfor line in sys.stdin: os.write(1, {reply} + b'\\n \\r\\n')"
    assert not bigtwo(
        "arena", f"{PYTHON} -c {shlex.quote(program)}", "easy", "--deals", "2"
    ).returncode


def test_a_function_that_prints_plays_as_the_level_that_it_calls(function):
    common = ["easy", "--deals", "4", "--json", "--rules", "capsa,twos=double,straights=both-ends"]
    own = bigtwo(
        "arena", function("print('thinking')", "return str(player('expert')(view))"), *common
    )
    assert json.loads(own.stdout) == json.loads(bigtwo("arena", "expert", *common).stdout)
    assert b"thinking" in own.stderr


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (
            "return view.unseen[0]",
            r"illegal move .*\n  seat 0 holds( ..)+\n  to beat: .*\n.*\n  legal: ",
        ),
        ("pass", "None is not a play"),
        ("return 1 / 0", r'my bot.py", line 4(?s:.*)ZeroDivisionError'),
        ("return (", "SyntaxError"),
    ],
    ids=["illegal", "nothing", "raises", "unreadable"],
)
def test_a_function_that_goes_wrong_gets_a_clear_message(function, body, message):
    result = bigtwo("arena", function(body), "easy", "--jobs", "1")
    assert result.returncode == 1
    assert re.search(message, result.stderr.decode())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["absent.py:choose"], "there is no file absent.py"),
        (["bigtwo/game/cards.py:absent"], "no function called absent"),
        (["Expert"], "is not easy, normal"),
        (["easy", "--rules", "twos=dobule"], "twos=plain|double"),
        (["easy", "--rules", "taiwan,capsa"], "one preset, not both taiwan and capsa"),
        (["easy", "--rules", "bombs=on,bombs=off"], "one value for bombs"),
        (["easy", "--hands", "absent/hands"], "No such file"),
    ],
)
def test_what_is_not_there_is_named(arguments, message):
    result = bigtwo("arena", "easy", *arguments)
    assert (result.returncode, message in result.stderr.decode()) == (1, True)


@pytest.mark.parametrize("preset", ["pusoy-dos", "hong-kong"])
def test_the_hands_that_are_written_replay_and_the_links_are_to_the_costliest(tmp_path, preset):
    options = [
        "--deals",
        "5",
        "--rules",
        preset,
        "--baseline",
        "random",
        "--hands",
        tmp_path / "log",
    ]
    printed = bigtwo("arena", "easy", "normal", *options).stdout.decode()
    log, lost = [json.loads(line) for line in (tmp_path / "log").read_text().splitlines()], []
    assert len(log) == 40
    for entry in log:
        hand = Hand.of(*entry["cards"], rules=Rules(**entry["rules"]), leader=entry["leader"])
        for seat, move in entry["moves"]:
            assert hand.view().seat == seat
            hand = hand.after(move)
        assert list(hand.penalties()) == entry["penalties"]
        if entry["player"] == "candidate":
            lost.append((hand.penalties()[entry["seat"]], hand.start.cards[entry["seat"]]))
    replays = [Link(link).hand for link in re.findall(r"#\S+", printed)]
    linked = [(hand.penalties()[0], hand.start.cards[0]) for hand in replays]
    assert linked == sorted(lost, key=lambda one: -one[0])[:3]


@pytest.mark.parametrize(
    ("victim", "how", "status"),
    [
        ("worker", signal.SIGKILL, 1),
        ("arena", signal.SIGTERM, 143),
        ("arena", signal.SIGINT, 130),
        ("arena", signal.SIGKILL, -9),
    ],
)
def test_nothing_is_left_running_however_it_ends(function, victim, how, status):
    stuck = function(
        "subprocess.Popen(['sleep', '600'])",
        "os.write(2, b'%d\\n' % os.getppid())",
        "time.sleep(600)",
    )
    command = [*COMMAND, "arena", stuck, "easy", "--jobs", "2", "--timeout", "600"]
    # Tests that a shell runs in the background ignore Ctrl-C, and the arena would inherit that.
    heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        command, cwd=ROOT, stderr=subprocess.PIPE, text=True, preexec_fn=heed_ctrl_c
    ) as arena:
        worker = int(arena.stderr.readline())
        os.kill(worker if victim == "worker" else arena.pid, how)
        # Every worker, bot and child of a bot holds this pipe open for as long as it lives.
        said = arena.communicate(timeout=120)[1]
    assert (arena.returncode, "Traceback" in said) == (status, False)
    assert ("was killed" in said) == (victim == "worker")
