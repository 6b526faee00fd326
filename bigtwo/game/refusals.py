"""Why a move was refused, as a code and facts that a page can word in any language."""

from __future__ import annotations

_ENGLISH = {
    "unknown-card": "'{text}' is not a card: write a rank and a suit, such as 9D or 10S",
    "not-cards": "{text} is not a play: give one such as '9D 9S', ['9D', '9S'] or 'pass'",
    "repeated-card": "{card} is there twice",
    "wrong-count": "a play has one, two, three or five cards, not {count}",
    "wrong-count-no-triples": "a play has one, two or five cards, not {count}",
    "mixed-pair": "a pair is two cards of one rank",
    "mixed-triple": "a triple is three cards of one rank",
    "no-combination": "these five cards make no combination",
    "no-run": "these ranks are not a straight: under these rules it cannot run through the 2",
    "no-twos": "these ranks are not a straight: under these rules it cannot hold a 2",
    "no-flushes": "a flush is not a play under these rules",
    "no-triples": "a triple is not a play under these rules",
    "not-held": "{card} is not in this hand",
    "hand-over": "the hand is over",
    "must-lead": "the leader cannot pass",
    "must-open": "the first play must include {card}",
    "needs-1": "a single can only be beaten by a single",
    "needs-2": "a pair can only be beaten by a pair",
    "needs-3": "a triple can only be beaten by a triple",
    "needs-1-or-bomb": "a single can only be beaten by a single or a bomb",
    "needs-2-or-bomb": "a pair can only be beaten by a pair or a bomb",
    "needs-3-or-bomb": "a triple can only be beaten by a triple or a bomb",
    "needs-fifth": "four of a kind needs a fifth card to be a play of five",
    "needs-5": "five cards can only be beaten by five cards",
    "needs-kind": "under these rules this five-card play only beats its own kind",
    "too-low": "that is not higher than the play to beat",
    "must-play-highest": "the next player has one card, so a single must be the highest: {card}",
    "must-beat": "the next player has one card, so this single must be beaten",
}


class IllegalPlay(ValueError):
    """Raised for cards that do not form a play, or for a move that the rules do not allow now."""

    def __init__(self, code: str, **facts: object) -> None:
        super().__init__(_ENGLISH[code].format(**facts))
        self.code = code
        self.facts = facts

    def __reduce__(self) -> tuple[object, ...]:
        """Lets the error be pickled, so that it can come back from another process."""
        return _illegal_play, (self.code, self.facts)


def _illegal_play(code: str, facts: dict[str, object]) -> IllegalPlay:
    return IllegalPlay(code, **facts)
