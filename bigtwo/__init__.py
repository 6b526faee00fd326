"""Big Two: the rules, the computer players and the coach, in pure Python."""

from bigtwo import _micropython  # noqa: F401 - must load before any module that names a type
from bigtwo.game.hand import Hand, View
from bigtwo.game.plays import Play
from bigtwo.game.position import Move
from bigtwo.game.refusals import IllegalPlay
from bigtwo.game.rules import Rules

TYPE_CHECKING = False  # MicroPython has no `typing` until the first import above
if TYPE_CHECKING:
    from bigtwo.players import Player

__all__ = ["Hand", "IllegalPlay", "Move", "Play", "Rules", "View", "player"]


def player(level: str) -> "Player":
    """A function from a view to its move: "easy", "normal", "expert" or "master"."""
    # Not with `import`, which would put every level into the page's download.
    chosen: Player = __import__("bigtwo.players.roster", None, None, ["player"]).player(level)
    return chosen
