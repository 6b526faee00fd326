"""Fetches the parts of the release that the start did without."""

from __future__ import annotations

from web.browser.offline import Offline
from web.browser.promises import boot, result_of
from web.control.work import Pending, run, shared


class BrowserDownloads:
    def __init__(self, offline: Offline) -> None:
        self._offline = offline
        self._archives: dict[str, Pending[bool]] = {}

    def archive(self, name: str) -> Pending[bool]:
        """Unpacks it among Python's files, once. A failure is tried again when next asked for."""

        async def install() -> bool:
            return await result_of(boot.install(name)) is not None

        latest = self._archives.get(name)
        if latest is None or (latest.done and not latest.result):
            self._archives[name] = shared(install())
        return self._archives[name]

    def later(self) -> Pending[bool]:
        return self.archive("later")

    def language(self, choice: str) -> Pending[str | None]:
        async def fetch() -> str | None:
            tag: str | None = await result_of(boot.fetchLanguage(choice))
            if tag:
                self._offline.cache(getattr(boot.release.locales, tag))
            return tag

        return run(fetch())

    def keep_offline(self) -> None:
        self._offline.cache("later")

    def update(self) -> None:
        self._offline.update()
