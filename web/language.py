"""The texts of the language in use."""

from __future__ import annotations

from web import host
from web.texts import Texts

t = Texts(host.boot.text)


def current() -> str:
    tag: str = host.document.documentElement.lang
    return tag


def catalogue() -> str:
    """The path of the one in use."""
    return str(getattr(host.boot.release.locales, current()))


async def use(choice: str) -> bool:
    """False if its catalogue could not be fetched, in which case nothing changes."""
    if host.boot.resolve(choice) != current() and not await host.succeeds(
        host.boot.useLanguage(choice)
    ):
        return False
    t.forget()
    return True
