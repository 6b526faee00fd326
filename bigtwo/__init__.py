"""Big Two: the rules, the computer players and the coach, in pure Python."""

from bigtwo import _micropython  # noqa: F401 - must load before any module that names a type
from bigtwo.game.hand import Hand, View
from bigtwo.game.plays import Play
from bigtwo.game.position import Move
from bigtwo.game.refusals import IllegalPlay
from bigtwo.game.rules import Rules

TYPE_CHECKING = False  # MicroPython has no `typing` until the first import above
if TYPE_CHECKING:
    from typing import Any

    from bigtwo.coach.advice import Advice
    from bigtwo.game.rules import Written
    from bigtwo.players import Player

__all__ = ["Hand", "IllegalPlay", "Move", "Play", "Rules", "View", "advise", "player"]


def player(level: str) -> "Player":
    """A function from a view to its move: "easy", "normal", "expert" or "master"."""
    chosen: Player = _module("players.roster").player(level)
    return chosen


def advise(view: View, played: "Written | None" = None) -> "Advice":
    """The best move and the reason for it. With `played`, also what that move cost against it."""
    advice: Advice = _module("coach.library").advise(view, played)
    return advice


def _module(name: str) -> "Any":
    """Not with `import`, which would put the module into the page's download."""
    return __import__("bigtwo." + name, None, None, ["*"])
