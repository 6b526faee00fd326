"""What every action works with: the state, the store, the ports, and the owners of work."""

from __future__ import annotations

from collections.abc import Callable

from bigtwo.formats.options import OptionName
from bigtwo.formats.saves import PartName
from bigtwo.formats.unreadable import Unreadable
from web.control.model.messages import Button, Message
from web.control.model.panels import Panel, Progress
from web.control.model.state import State
from web.control.ports import Cue, Ports
from web.control.store import Store, Trouble
from web.control.waits import Waits
from web.control.work import Pending, Scope

_BRIEF_MS = 5000


class Session:
    def __init__(self, ports: Ports, redraw: Callable[[], None]) -> None:
        self.clock, self.thinker = ports.clock, ports.thinker
        self.downloads, self.device = ports.downloads, ports.device
        self.state = State(self.clock.today())
        self.store = Store(ports.storage, ports.tab_storage, self._damaged)
        self.waits = Waits(self.clock, self.changed)
        self.chosen: set[OptionName] = set()  # by the player, since the page opened
        self._redraw = redraw
        self._awaited: dict[Pending[None], Callable[[], bool]] = {}
        self._trouble: Trouble | None = None
        self._damage: dict[PartName, Message] = {}
        self._damage_notice = 0

        # Work lasts no longer than what it was begun for.
        self.position_work = Scope(self.changed)  # a computer's move, the wait for the results
        self.selection_work = Scope(self.changed)  # a hint
        self.panel_work = Scope(self.changed)  # grading a review, reading a file
        self.errand = Scope(self.changed)  # a press that waits for a download
        self.language_work = Scope(self.changed)
        self.offline_work = Scope(self.changed)  # caching what play needs
        self.date_work = Scope(self.changed)
        self.page_work = Scope(self.changed)  # never cancelled

    def changed(self) -> None:
        """Follows every intent and every step of work: save, then draw."""
        state, store = self.state, self.store
        store.commit()
        state.records = store.records.value
        state.can_resume = store.has_unfinished_match()
        state.drills_due = len(store.puzzles.value.due(state.today))
        if isinstance(state.panel, Progress):
            state.panel.history = store.history.value
        state.download = self.waits.sign()
        state.loading &= state.download != "failed"
        state.network_missing &= not self.thinker.ready
        if store.trouble() != self._trouble:
            state.notices.withdraw(f"storage.{self._trouble}")
            self._trouble = store.trouble()
            if self._trouble:
                self.tell(Message("storage." + self._trouble))
        self._redraw()
        for pending in list(self._awaited):
            if pending in self._awaited and self._awaited[pending]():
                del self._awaited[pending]
                pending.settle(None)

    def until(self, condition: Callable[[], bool]) -> Pending[None]:
        """Comes when a change to the state makes `condition` true."""
        pending: Pending[None] = Pending(lambda: self._awaited.pop(pending))
        if condition():
            pending.settle(None)
        else:
            self._awaited[pending] = condition
        return pending

    def show(self, panel: Panel | None) -> None:
        """Opens a panel in place of any other, or with None closes it."""
        self.panel_work.cancel()
        self.errand.cancel()
        self.state.panel, self.state.loading = panel, False
        self.state.scene += 1

    def after_download(self, action: Callable[[], None]) -> None:
        """For an action that imports inside a function. Going anywhere else calls it off."""

        async def fetch_first() -> None:
            if await self.waits.get(self.downloads.later):
                action()

        self.errand.replace(fetch_first())

    def tell(self, message: Message, button: Button | None = None) -> int:
        return self.state.notices.tell(message, button)

    def tell_briefly(self, message: Message) -> None:
        async def withdraw_soon(number: int) -> None:
            await self.clock.after(_BRIEF_MS)
            self.state.notices.dismiss(number)

        self.page_work.start(withdraw_soon(self.tell(message)))

    def cue(self, cue: Cue) -> None:
        self.device.cue(cue, self.state.options.sound, self.state.options.vibration)

    def _damaged(self, part: PartName, error: Unreadable) -> None:
        """One notice tells of them all, since only a few notices show at once."""
        notices = self.state.notices
        if self._damage_notice not in [notice.number for notice in notices.shown]:
            self._damage = {}
        notices.dismiss(self._damage_notice)
        self._damage[part] = Message("storage.damaged." + part, cause=error)
        parts = [self._damage[name] for name in sorted(self._damage)]
        self._damage_notice = self.tell(Message("storage.damaged", parts=parts))
