"""Big Two: the rules, the computer players and the coach, in pure Python."""

from bigtwo import _micropython  # noqa: F401 - must load before any module that names a type
from bigtwo.game.plays import Play
from bigtwo.game.refusals import IllegalPlay
from bigtwo.game.rules import Rules

__all__ = ["IllegalPlay", "Play", "Rules"]
