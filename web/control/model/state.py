"""All that the page shows. Only `control` changes it."""

from __future__ import annotations

from typing import Literal, TypeAlias

from bigtwo.formats.links import Link
from bigtwo.formats.options import Options
from bigtwo.game.groups import Groups
from bigtwo.game.hand import View
from bigtwo.game.records import Records
from web.control.model.messages import Message, Notices
from web.control.model.mode import Mode
from web.control.model.moments import Moment
from web.control.model.panels import Panel
from web.control.model.selection import Selection

Phase: TypeAlias = Literal["loading", "start", "your-turn", "waiting", "hand-over", "match-over"]
DownloadSign: TypeAlias = Literal["loading", "failed"]
Offer: TypeAlias = Literal["auto-pass", "play-out"]


class Remark:
    """The answer to a press. It stands until the selection or the position changes."""

    def __init__(self, message: Message, tone: Literal["plain", "refusal", "pass"]) -> None:
        self.message = message
        self.tone = tone


class Split:
    """Which of the ways to arrange the cards `groups` are."""

    def __init__(self, groups: Groups, number: int, of: int) -> None:
        self.groups = groups
        self.number = number
        self.of = of


class State:
    def __init__(self, today: int) -> None:
        self.loading = True
        self.today = today
        self.link = Link("")
        self.options = Options()  # in force: those stored, under the link's
        self.language = ""  # the tag in use; empty until its texts are known to be here
        self.records = Records()
        self.can_resume = False  # whether there is an unfinished match
        self.drills_due = 0
        self.hands_graded = 0  # since the page opened
        self.can_install = False  # whether the browser has offered to
        self.can_vibrate = False
        self.forgets = False  # whether this browser clears a site that has gone unused
        self.download: DownloadSign | None = None  # of what the player is waiting for
        self.network_missing = False

        self.game: Mode | None = None  # None is the start screen
        self.turn: View | None = None  # the player's, when the move is theirs
        self.ended = False  # whether the results are up
        self.selection = Selection()
        self.remark: Remark | None = None
        self.split: Split | None = None  # the last one asked for
        self.moment: Moment | None = None
        self.forced_passes = 0  # in a row
        self.offers_auto_pass = False
        self.wins_for_certain = False
        self.playing_out = False  # that certain win, for the player
        self.panel: Panel | None = None
        self.notices = Notices()
        # Counts each new game, panel and move of the player's: what a press can bring up.
        self.scene = 0

    @property
    def phase(self) -> Phase:
        game = self.game
        if game is None:
            return "loading" if self.loading else "start"
        if self.ended:
            return "match-over" if game.match and game.match.over else "hand-over"
        automatic = self.playing_out or self.passes_for_player()
        return "your-turn" if self.turn and not automatic else "waiting"

    def offer(self) -> Offer | None:
        game = self.game
        if game is None or not game.allows_autoplay or game.hand.over or self.playing_out:
            return None
        if self.wins_for_certain:
            return "play-out"
        return "auto-pass" if self.offers_auto_pass and not self.options.auto_pass else None

    def passes_for_player(self) -> bool:
        allowed = self.options.auto_pass and self.game is not None and self.game.allows_autoplay
        return allowed and self.turn is not None and not self.selection.plays

    def depth(self) -> int:
        """How many presses of Back lead to the bare start screen."""
        games = 0 if self.game is None else 1 if self.game.origin is None else 2
        return games + (0 if self.panel is None else 1 if self.panel.over is None else 2)
