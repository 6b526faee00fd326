"""The cards that the player keeps together, as a plan for playing them."""

from __future__ import annotations

from bigtwo.game.cards import Cards, by_rank, without


class Groups:
    """The groups that the player made (`own`) and those made for them (`arranged`).

    It is never changed: `without` and `toggled` return new groups.
    """

    def __init__(self, own: tuple[Cards, ...] = (), arranged: tuple[Cards, ...] = ()) -> None:
        self.own = own
        self.arranged = arranged
        self.all = own + arranged

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Groups) and (self.own, self.all) == (other.own, other.all)

    def __hash__(self) -> int:
        return hash(self.all)

    def hold(self, cards: Cards) -> bool:
        """Checks whether one group has all of `cards`."""
        return bool(cards) and any([not without(cards, group) for group in self.all])

    def without(self, cards: Cards) -> Groups:
        """Returns the groups without `cards`. An arranged group that loses any is split by rank."""
        arranged: list[Cards] = []
        for group in self.arranged:
            rest = without(group, cards)
            arranged += [group] if rest == group else [tuple(same) for same in by_rank(rest)]
        return Groups(_several([without(group, cards) for group in self.own]), _several(arranged))

    def toggled(self, cards: Cards) -> Groups:
        """Returns the groups with `cards` as a new one, or ungrouped if one already holds them."""
        rest = self.without(cards)
        return rest if self.hold(cards) else Groups(rest.own + (cards,), rest.arranged)


def _several(groups: list[Cards]) -> tuple[Cards, ...]:
    return tuple([group for group in groups if len(group) > 1])
