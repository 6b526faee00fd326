"""What the controller is handed. `web/browser` has the real ones, and the tests have fakes."""

from __future__ import annotations

from collections.abc import Generator
from typing import TYPE_CHECKING, Literal, Protocol, TypeAlias

from bigtwo.formats.unreadable import Unreadable
from bigtwo.game.hand import Hand, View
from bigtwo.game.match import Level
from bigtwo.game.plays import Play
from web.control.work import Pending, Result

if TYPE_CHECKING:
    from bigtwo.coach.advice import Advice

Cue: TypeAlias = Literal[
    "pick",
    "sort",
    "play",
    "heavy",
    "pass",
    "sweep",
    "turn",
    "deal",
    "refuse",
    "warn",
    "win",
    "lose",
]

_SLICE_MS = 16


class Storage(Protocol):
    blocked: bool  # known once a `get` has been refused

    def get(self, key: str) -> str | None: ...

    def put(self, key: str, text: str | None) -> bool:
        """None removes the key. False if the browser would not have it."""


class Clock(Protocol):
    def now(self) -> float:
        """In milliseconds, from any moment."""

    def today(self) -> int:
        """The local date, in days from 1970-01-01."""

    def until_midnight(self) -> float: ...

    def after(self, milliseconds: float) -> Pending[None]:
        """Always returns to the browser, which then paints and lets MicroPython collect garbage."""

    def painted(self) -> Pending[None]:
        """Comes once what has been drawn so far is on the screen."""


class Thinker(Protocol):
    """The computer players and the coach. It is given a seat's view, and nothing else."""

    ready: bool  # whether `load` has worked

    def load(self) -> Pending[bool]:
        """Fetches the network, which all but `easy` and `normal` need. It retries a failure."""

    def move(self, level: Level, view: View) -> Pending[Play]: ...

    def winning_move(self, view: View) -> Pending[Play | None]: ...

    def advise(self, view: View, played: Play | None = None) -> Pending[Advice]: ...

    def solve(self, view: View) -> Pending[Play | None]:
        """A move that wins a small endgame for certain."""

    def refute(self, view: View, move: Play) -> Pending[Hand | None]:
        """One way in which `move` loses a small endgame, if there is any."""


class Downloads(Protocol):
    def later(self) -> Pending[bool]:
        """The modules that are imported inside functions. False if they could not be had."""

    def language(self, choice: str) -> Pending[str | None]:
        """The tag that `choice` stands for, once its texts are here."""

    def keep_offline(self) -> Pending[bool]:
        """Caches all that play needs. False if it is worth trying again."""

    def update(self) -> None:
        """Lets a waiting release take over."""


class Device(Protocol):
    def new_seed(self) -> str: ...

    def reduces_motion(self) -> bool: ...

    def can_vibrate(self) -> bool: ...

    def forgets_sites(self) -> bool:
        """Whether saves go after seven days without a visit, as in an iPhone's browser."""

    def keep_storage(self) -> None:
        """Asks the browser not to clear the saves when it is short of room."""

    def install(self) -> None: ...

    def cue(self, cue: Cue, sound: bool, vibration: bool) -> None: ...

    def save_file(self, text: str) -> None: ...

    def take_file(self) -> Pending[bytes | Unreadable]:
        """The file that the player has just chosen."""


class Ports:
    """`storage` outlives the tab, and `tab_storage` only a reload."""

    def __init__(
        self,
        storage: Storage,
        tab_storage: Storage,
        clock: Clock,
        thinker: Thinker,
        downloads: Downloads,
        device: Device,
    ) -> None:
        self.storage = storage
        self.tab_storage = tab_storage
        self.clock = clock
        self.thinker = thinker
        self.downloads = downloads
        self.device = device


async def in_slices(clock: Clock, thought: Generator[None, None, Result]) -> Result:
    """Runs long thinking a frame's worth at a time."""
    while True:
        until = clock.now() + _SLICE_MS
        try:
            while clock.now() < until:
                next(thought)
        except StopIteration as end:
            result: Result = end.value
            return result
        await clock.after(0)
