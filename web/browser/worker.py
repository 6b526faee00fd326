"""Runs on Pyodide, in a worker: the master's search, cut off by the clock."""

import json
import time

from bigtwo.coach.review import judge
from bigtwo.formats.protocol import read_card_list, read_request
from bigtwo.players import finish, trained
from bigtwo.players.master import deepen

_network, _beliefs = trained.load_network(), trained.read("beliefs.bin")


def think(request: str, played_json: str, milliseconds: int) -> str:
    """The best move for a bot-protocol request, and what a move played (or null) cost."""
    deadline = time.monotonic() + milliseconds / 1000
    view, names = read_request(request), json.loads(played_json)
    played = None if names is None else view.check(read_card_list(view.rules, names))
    search = deepen(_network, _beliefs, view, also=played, stop=lambda: time.monotonic() > deadline)
    verdict = finish(search)
    best, prospect, cost = judge(view, verdict.best if played is None else played, verdict)
    return json.dumps(
        {"best": " ".join(view.rules.names(best.numbers)), "prospect": prospect, "cost": cost}
    )


def loaded() -> str:
    return "yes"


__export__ = ["loaded", "think"]
