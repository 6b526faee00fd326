"""Fetches the parts of the release that the start did without."""

from __future__ import annotations

import vfs

from web.browser.bridge import boot, result_of, take_file
from web.browser.offline import Offline
from web.control.work import Pending, Retried, run


async def fetch_archive(name: str) -> bytes | None:
    size = await result_of(boot.install(name))
    return None if size is None else take_file("/" + name, size)


async def _mount_later() -> bool:
    image = await fetch_archive("later")
    if image:
        vfs.umount("/lib")  # every module of the start has been imported by now
        vfs.mount(vfs.VfsRom(image), "/lib")
    return bool(image)


class BrowserDownloads:
    def __init__(self, offline: Offline) -> None:
        self._offline = offline
        self._later = Retried(_mount_later)
        self._language: str = boot.release.locales.en

    def later(self) -> Pending[bool]:
        return self._later.attempt()

    def language(self, choice: str) -> Pending[str | None]:
        async def fetch() -> str | None:
            tag: str | None = await result_of(boot.fetchLanguage(choice))
            if tag:
                self._language = getattr(boot.release.locales, tag)
                run(self._offline.cache([self._language]))
            return tag

        return run(fetch())

    def keep_offline(self) -> Pending[bool]:
        return run(self._offline.cache(boot.release.later.split() + [self._language]))

    def update(self) -> None:
        self._offline.update()
