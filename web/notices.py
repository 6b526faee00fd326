"""Messages across the top of the page."""

from __future__ import annotations

from web import art, host, intents
from web.dom import node
from web.language import t

_BRIEF_MS = 5000
_MOST = 3
_shown: list[tuple[str, str]] = []


def tell(text: str, action: str = "", brief: bool = False) -> None:
    """It stays until dismissed, unless `brief`. `action` is an intent and its button's text key."""
    if (text, action) not in _shown:
        _shown.append((text, action))
        del _shown[:-_MOST]
        _draw()
    if brief:
        host.spawn(_withdraw_soon(text))


async def _withdraw_soon(text: str) -> None:
    await host.pause(_BRIEF_MS)
    _withdraw(text)


def _withdraw(text: str) -> None:
    _shown[:] = [notice for notice in _shown if notice[0] != text]
    _draw()


def _draw() -> None:
    had_focus, markup = node("notices").has_focus(), ""
    for text, action in _shown:
        button = (
            action and f'<button class="button" data-action="{action}">{t.html(action)}</button>'
        )
        markup += (
            f'<div><p>{art.escape(text)}</p>{button}<button class="icon" data-action="dismiss" '
            f'value="{art.escape(text)}" aria-label="{t.html("dismiss")}">'
            f"{art.icon('close')}</button></div>"
        )
    node("notices").html(markup)
    if had_focus:
        intents.send("refocus")


intents.on("dismiss", _withdraw)
