"""The built-in players by name, for programs that can read files and wait for an answer."""

from __future__ import annotations

from bigtwo.game.hand import View
from bigtwo.game.tables import LEVELS
from bigtwo.players import Player, finish, simple, trained
from bigtwo.players.expert import expert
from bigtwo.players.master import master
from bigtwo.players.normal import normal

NAMES = LEVELS + ("greedy", "random")


def player(level: str) -> Player:
    """Returns a function from a view to its move: "easy", "normal", "expert" or "master"."""
    if level not in NAMES:
        raise ValueError(f"no player is called {level!r}: choose {', '.join(NAMES)}")
    chosen = _make(level)
    return lambda view: chosen(checked(view))


def checked(view: View) -> View:
    if not isinstance(view, View):
        raise TypeError("expected one seat's view, such as hand.view()")
    return view


def _make(name: str) -> Player:
    if name in ("expert", "master"):
        network, think = trained.load_network(), expert if name == "expert" else master
        return lambda view: finish(think(network, view))
    plain: dict[str, Player] = {
        "easy": simple.easy,
        "normal": normal,
        "greedy": simple.greedy,
        "random": simple.random,
    }
    return plain[name]
