"""Whether the review's grades mean something, and whether playing for the match pays."""

import random
from multiprocessing import Pool
from statistics import fmean, stdev

from bigtwo import Rules, advise
from bigtwo.cli.arena import mean_and_interval, play_out
from bigtwo.coach.advice import Advice
from bigtwo.coach.review import accuracy, decisions
from bigtwo.game.chance import shuffled_deal
from bigtwo.game.hand import Hand, margin
from bigtwo.game.match import Match
from bigtwo.players.roster import player

HANDS, FLAGGED, REDEALS, MATCHES = 2000, 120, 150, 2000
PLAYERS = {name: player(name) for name in ("random", "easy", "normal", "expert", "master")}


def _hand(name: str, number: int) -> Hand:
    """The player sits in seat 0, against three `normal`."""
    start = Hand.dealt(Rules(), shuffled_deal(f"grades:{number}"))
    return play_out(start, [PLAYERS[name]] + [PLAYERS["normal"]] * 3)


def review(name: str, number: int) -> tuple[float, list[Advice]]:
    """The real margin, and the advice on each decision."""
    hand = _hand(name, number)
    return margin(hand.penalties(), 0), [advise(*turn) for turn in decisions(hand.states(), 0)]


def confirm(name: str, number: int, move: int) -> bool:
    """Plays both moves out, with four masters, over blind redeals of the hidden cards."""
    hand = _hand(name, number)
    state, played = hand.states()[move], hand.position.moves[move].play
    better, gain = advise(state.view()).move, 0.0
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
        print("| player | real margin | cost a hand | accuracy |\n|---|---|---|---|")
        for name in PLAYERS:
            results = pool.starmap(review, [(name, number) for number in range(HANDS)])
            real, interval = mean_and_interval([result[0] for result in results])
            cost = fmean(sum(one.cost for one in advice) for _, advice in results)
            marks = [mark for _, advice in results if (mark := accuracy(advice)) is not None]
            print(
                f"| `{name}` | {real:+.2f} ± {interval:.2f} | {cost:.2f} "
                f"| {fmean(marks):.0f}%, deviation {stdev(marks):.0f} |",
                flush=True,
            )
            for at, (_, advice) in enumerate(results):
                flagged += [(name, at, one.number) for one in advice if one.mistake]
        sample = random.Random(0).sample(flagged, FLAGGED)
        confirmed = sum(pool.starmap(confirm, sample))
        print(
            f"{confirmed} of {FLAGGED} flagged mistakes confirmed over {REDEALS} redeals each",
            flush=True,
        )
        gain, interval = mean_and_interval(pool.map(match_gain, range(MATCHES)))
        print(f"knowing the totals wins {gain:+.1%} ± {interval:.1%} more of {MATCHES} matches")


if __name__ == "__main__":
    main()
