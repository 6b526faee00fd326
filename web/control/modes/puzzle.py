"""A position to solve on the real table: by going out for certain, or by one better move."""

from __future__ import annotations

from bigtwo.formats.saves.practice import SavedPuzzle
from bigtwo.game.cards import Cards, with_sign
from bigtwo.game.groups import Groups
from bigtwo.game.hand import View
from bigtwo.game.match import YOU
from bigtwo.game.plays import PASS, Play
from bigtwo.game.position import Move, unseen_cards
from bigtwo.players.endgame import is_small
from web.control.model.captions import seat_name
from web.control.model.messages import Message, reason_message
from web.control.model.mode import Mode, Tutor
from web.control.modes import exercises
from web.control.modes.exercises import Exercise
from web.control.ports import Thinker
from web.control.store import Store

_GOOD_ENOUGH = ("great", "best", "close")


class _PuzzleMode(Mode):
    has_results = False
    shows_level = False
    allows_autoplay = False
    offers_way_back = True
    is_listed = True

    def __init__(self, exercise: Exercise, attempt: SavedPuzzle) -> None:
        super().__init__(exercise.start, exercise.level, Groups())
        self._exercise, self._attempt = exercise, attempt
        self._faced: View = self.hand.view()  # at the player's last move
        self._solved = False
        self._outcome: Message | None = None  # of solving it, once that is stored

    def title(self) -> Message:
        return self._exercise.title

    def note_hint(self) -> None:
        self._attempt.hinted = True

    def for_this_tab(self) -> SavedPuzzle:
        return self._attempt

    def save(self, store: Store, today: int) -> None:
        super().save(store, today)
        puzzles, attempt = store.puzzles, self._attempt
        puzzles.refresh()
        if (attempt.hinted or attempt.failed) and self._exercise.put_off(puzzles.value, today):
            puzzles.set(puzzles.value)
        if self._solved and self._outcome is None:
            self._outcome = self._exercise.record(puzzles.value, attempt)
            puzzles.set(puzzles.value)

    def following(self, store: Store, today: int, seed: str) -> Mode | None:
        if not self._solved:
            return _on_table(self._exercise, self._attempt)
        return _on_table(self._exercise.following(store.puzzles.value, today))

    def _shown(self, play: Play) -> str | Message:
        names = self.hand.rules.names(self.hand.rules.arrange(play))
        return " ".join([with_sign(name) for name in names]) or Message("play.pass")


class _EndgameMode(_PuzzleMode):
    is_endgame = True
    _refutation: tuple[Move, ...] = ()  # the whole hand's moves, once one has let the win go

    def tutor(self) -> Tutor:
        hand = self.hand
        if self._solved:
            return Tutor(Message("puzzle.solved", outcome=self._outcome), "lesson.next")
        if not self._refutation and not hand.over:
            return Tutor(Message("puzzle.task"), "", unseen_cards(hand.position, hand.held[YOU]))
        if not hand.over:
            return Tutor(Message("puzzle.watch"), "", self._faced.hidden())
        name = seat_name(self.level, hand.winner())
        return Tutor(Message("puzzle.refuted", line=self._line(), name=name), "retry")

    def _line(self) -> list[Message]:
        """From the wrong move on, without the passes, and a sentence for each seat's run."""
        moves = self.hand.moves[len(self._faced.moves) :]
        runs = [[moves[0]]]
        for move in [move for move in moves[1:] if move.play]:
            runs += [] if move.seat == runs[-1][0].seat else [[]]
            runs[-1].append(move)
        return [
            Message(
                "puzzle.step",
                name=seat_name(self.level, run[0].seat),
                plays=tuple([self._shown(move.play) for move in run]),
            )
            for run in runs
        ]

    def move(self, cards: Cards) -> None:
        chosen = self.hand.position.turn == YOU and not self._refutation
        self._faced = self.hand.view() if chosen else self._faced
        super().move(cards)
        self._solved = not self.hand.held[YOU]
        self.awaits_verdict = chosen and not self._solved

    async def judge(self, thinker: Thinker) -> None:
        lost = await thinker.refute(self._faced, self.hand.moves[-1].play)
        self.awaits_verdict = False
        if lost:
            self.hand, self._refutation = lost.states()[1], lost.moves
            self._attempt.failed = True

    def scripted_move(self) -> Play | None:
        return self._refutation[len(self.hand.moves)].play if self._refutation else None


class _OneMoveMode(_PuzzleMode):
    _verdict: Message | None = None

    def tutor(self) -> Tutor:
        if self._verdict is None:
            task = "drill.win" if self._exercise.is_a_win else "drill.task"
            mistake = self._exercise.mistake
            return Tutor(Message(task, played=self._shown(mistake or PASS)))
        if self._solved:
            says = Message("drill.right", verdict=self._verdict, outcome=self._outcome)
            return Tutor(says, "lesson.next")
        return Tutor(self._verdict, "retry")

    def move(self, cards: Cards) -> None:
        super().move(cards)
        self.awaits_verdict = True

    async def judge(self, thinker: Thinker) -> None:
        advice = await thinker.advise(self._faced, self.hand.moves[-1].play)
        self.awaits_verdict = False
        self._solved = advice.own.wins if advice.lines[0].wins else advice.grade in _GOOD_ENOUGH
        self._attempt.failed = self._attempt.failed or not self._solved
        if self._solved:
            self._verdict = Message("grade." + advice.grade)
        else:
            self._verdict = Message(
                "drill.wrong", best=self._shown(advice.move), reason=reason_message(advice.why)
            )


def _on_table(exercise: Exercise | None, attempt: SavedPuzzle | None = None) -> Mode | None:
    if exercise is None:
        return None
    solvable = exercise.is_a_win and is_small(exercise.start.view())
    mode = _EndgameMode if solvable else _OneMoveMode
    return mode(exercise, attempt or SavedPuzzle(exercise.which))


def first_of(tier: str, store: Store, today: int) -> Mode | None:
    saved = store.puzzles.value
    if tier:
        return _on_table(exercises.first_puzzle(tier, saved.solved))
    due = saved.due(today)
    game = _on_table(exercises.first_drill(due))
    if game is None:  # none can be read, and they would keep an export from being imported
        saved.drills = [drill for drill in saved.drills if drill not in due]
        store.puzzles.set(saved)
    return game


def restored(attempt: SavedPuzzle, store: Store) -> Mode | None:
    return _on_table(exercises.find(attempt.which, store.puzzles.value), attempt)
