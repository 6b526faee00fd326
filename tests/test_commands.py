import json
import random

import pytest

from bigtwo.formats.protocol import LONGEST_LINE, answer, read_request, write_request
from bigtwo.players.roster import player
from tests.support import bigtwo, random_hand, random_rules

REQUEST = {
    "seat": 1,
    "hand": ["4C", "9H"],
    "history": [{"seat": 2, "cards": ["3D"]}],
    "counts": [5, 2, 7, 9],
    "to_beat": ["8S"],
    "legal": [["9H"], []],
}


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


@pytest.mark.parametrize(("start", "end"), [("", ""), ("", "\n"), ("\ufeff", "\r\n")])
def test_a_line_of_exactly_the_limit_is_answered_and_one_more_character_is_not(start, end):
    def line(size):
        text = json.dumps(REQUEST | {"note": "?"})
        return start + text.replace("?", "é" * (size + 1 - len(text)))

    given = f"{line(LONGEST_LINE + 1)}\n{line(LONGEST_LINE)}{end}".encode()
    replies = bigtwo("bot", lines=given).stdout.splitlines()
    assert [list(json.loads(reply)) for reply in replies] == [["error"], ["cards"]]
