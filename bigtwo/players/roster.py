"""The built-in players by name, for programs that can read files and wait for an answer."""

from __future__ import annotations

from bigtwo.game.match import LEVELS
from bigtwo.players import Player, finish, simple, trained
from bigtwo.players.expert import expert
from bigtwo.players.master import EFFORT, master
from bigtwo.players.normal import normal

NAMES = LEVELS + ("greedy", "random")


def player(name: str, effort: int = EFFORT) -> Player:
    if name == "expert":
        network = trained.load_network()
        return lambda view: finish(expert(network, view))
    if name == "master":
        network, table = trained.load_network(), trained.read("beliefs.bin")
        return lambda view: finish(master(network, table, view, effort))
    plain: dict[str, Player] = {
        "easy": simple.easy,
        "normal": normal,
        "greedy": simple.greedy,
        "random": simple.random,
    }
    return plain[name]
