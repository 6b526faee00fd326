"""Whether the review's grades mean something, and whether playing for the match pays."""

import random
from multiprocessing import Pool
from statistics import fmean

from bigtwo import Rules
from bigtwo.cli.arena import mean_and_interval, play_out
from bigtwo.coach.review import decisions, grade
from bigtwo.game.chance import shuffled_deal
from bigtwo.game.hand import Hand, margin
from bigtwo.game.match import Match
from bigtwo.players import finish, trained
from bigtwo.players.roster import player

HANDS, FLAGGED, REDEALS, MATCHES = 2000, 120, 150, 2000
NETWORK = trained.load_network()
PLAYERS = {name: player(name) for name in ("random", "easy", "normal", "expert", "master")}


def _hand(name: str, number: int) -> Hand:
    """The player sits in seat 0, against three `normal`."""
    start = Hand.dealt(Rules(), shuffled_deal(f"grades:{number}"))
    return play_out(start, [PLAYERS[name]] + [PLAYERS["normal"]] * 3)


def review(name: str, number: int) -> tuple[float, float, list[int]]:
    """The real margin, the cost that the review assigns, and the moves that it flags."""
    hand = _hand(name, number)
    grades = [finish(grade(NETWORK, *turn)) for turn in decisions(hand.states(), 0)]
    flagged = [found.number for found in grades if found.mistake]
    return margin(hand.penalties(), 0), sum(found.cost for found in grades), flagged


def confirm(name: str, number: int, move: int) -> bool:
    """Plays both moves out, with four masters, over blind redeals of the hidden cards."""
    hand = _hand(name, number)
    state, played = hand.states()[move], hand.position.moves[move].play
    better, gain = finish(grade(NETWORK, state.view(), played)).best, 0.0
    for again in range(REDEALS):
        redealt = state.view().imagine(f"{number} {again}")
        for sign, play in ((1, better), (-1, played)):
            gain += sign * margin(
                play_out(redealt.after(play), [PLAYERS["master"]] * 4).penalties(), 0
            )
    return gain > 0


def match_gain(number: int) -> int:
    """Whether seat 0 wins a match to 25 when told the totals, less whether it does when not."""
    wins = []
    for told in (True, False):
        match = Match(Rules(), 25, "master", f"stakes:{number}")
        while not match.over:
            if match.hand.over:
                match.deal_next()
            view = match.view() if told and match.hand.position.turn == 0 else match.hand.view()
            match.advance(match.hand.after(PLAYERS["master"](view)))
        wins.append(0 in match.winners())
    return wins[0] - wins[1]


def main() -> None:
    flagged = []
    with Pool() as pool:
        for name in PLAYERS:
            results = pool.starmap(review, [(name, number) for number in range(HANDS)])
            real, interval = mean_and_interval([result[0] for result in results])
            cost = fmean(result[1] for result in results)
            print(
                f"{name}: margin {real:+.2f} ± {interval:.2f}, review cost {cost:.2f} a hand",
                flush=True,
            )
            flagged += [(name, at, move) for at, result in enumerate(results) for move in result[2]]
        confirmed = sum(pool.starmap(confirm, random.Random(0).sample(flagged, FLAGGED)))
        print(
            f"{confirmed} of {FLAGGED} flagged mistakes confirmed over {REDEALS} redeals each",
            flush=True,
        )
        gain, interval = mean_and_interval(pool.map(match_gain, range(MATCHES)))
        print(f"knowing the totals wins {gain:+.1%} ± {interval:.1%} more of {MATCHES} matches")


if __name__ == "__main__":
    main()
