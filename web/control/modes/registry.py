"""The one list of modes, by which any game is brought back after a reload or another tab's move."""

from __future__ import annotations

from collections.abc import Callable

from bigtwo.formats.saves import BOOKMARK, DAILY
from bigtwo.formats.saves.bookmark import read_bookmark
from bigtwo.formats.saves.fields import Fields
from web.control.model.mode import Mode, origin_of
from web.control.modes import daily, lesson, match, practice, puzzle
from web.control.store import Store

# Each makes a game from its mode's bookmark and the store, or returns None if it is gone.
MODES: dict[str, Callable[[Fields, Store], Mode | None]] = {
    "match": lambda _, store: match.saved_match(store),
    "daily": lambda _, store: daily.saved_daily(store),
    "practice": practice.restore,
    "lesson": lesson.restore,
    "puzzle": puzzle.restore,
}


def bookmark(game: Mode) -> Fields:
    """Returns what `restore` needs to bring back a game, and the one that it interrupted."""
    data, origin = game.bookmark(), origin_of(game)
    data.update(mode=game.name, origin=origin and bookmark(origin).data)
    return Fields(data, BOOKMARK.name)


def restore(fields: Fields, store: Store, today: int) -> Mode | None:
    """Returns the game that a bookmark stands for. Raises Unreadable."""
    game = MODES[fields.choice("mode", tuple(MODES))](fields, store)
    if game and game.way_back:
        if fields.has("origin"):
            game.way_back.origin = restore(read_bookmark(fields.inner("origin")), store, today)
        elif fields.flag("interrupts"):  # how earlier releases wrote a match or a daily deal there
            game.way_back.origin = saved_game(store, today)
    return game


def reopened(game: Mode, store: Store, today: int) -> Mode | None:
    """Returns a game as it now stands, since another tab may have moved it on."""
    return restore(bookmark(game), store, today) if game.saved_as else game


def saved_game(store: Store, today: int) -> Mode | None:
    """Returns the game that a new visit comes back to. That is never an old daily deal's result."""
    saved, game = store.get(DAILY), daily.saved_daily(store)
    if saved and saved.on_table and game and not (game.hand.over and game.is_out_of_date(today)):
        return game
    return match.saved_match(store)
