"""Measures a candidate against three of a field. Each deal is played from all four seats."""

import argparse
import json
import multiprocessing
import signal
import statistics
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from typing import Any

from bigtwo.cli.outsider import BotError, Outsider
from bigtwo.formats.links import read_rules
from bigtwo.game.cards import SEATS
from bigtwo.game.chance import shuffled_deal
from bigtwo.game.hand import Hand, margin
from bigtwo.game.rules import Rules
from bigtwo.players import Player
from bigtwo.players.roster import NAMES, player

Score = tuple[float, float]  # over one deal's four hands: the mean margin and the share won


def play_out(hand: Hand, players: Sequence[Player]) -> Hand:
    while not hand.over:
        view = hand.view()
        legal = view.legal()
        hand = hand.after((legal[0] if len(legal) == 1 else players[view.seat](view)).cards)
    return hand


def score_deal(rules: Rules, seed: str, number: int, candidate: Player, field: Player) -> Score:
    # Where the winner opens, most hands of a match begin with a free lead.
    leader = number % 4 if rules.opener == "winner" else None
    start = Hand.dealt(rules, shuffled_deal(f"arena:{seed}:{number}"), leader)
    hands = [
        play_out(start, [candidate if at == seat else field for at in SEATS]) for seat in SEATS
    ]
    return (
        sum(margin(hands[seat].penalties(), seat) for seat in SEATS) / 4,
        sum(hands[seat].winner() == seat for seat in SEATS) / 4,
    )


def mean_and_interval(values: Sequence[float]) -> tuple[float, float]:
    interval = 1.96 * statistics.stdev(values) / len(values) ** 0.5
    return round(statistics.fmean(values), 3), round(interval, 3)


def _work(options: argparse.Namespace, rules: Rules, share: range, results: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # so that outside bots are closed
    with ExitStack() as bots:

        def hire(name: str) -> Player:
            if name in NAMES:
                return player(name, options.effort)
            return bots.enter_context(closing(Outsider(name, options.timeout)))

        try:
            field = hire(options.field)
            rivals = [hire(name) for name in (options.candidate, options.baseline) if name]
            for number in share:
                results.put([score_deal(rules, options.seed, number, one, field) for one in rivals])
        except Exception as error:
            results.put(str(error) if isinstance(error, BotError) else repr(error))


def _scores(options: argparse.Namespace, rules: Rules) -> Iterator[list[Score]]:
    results: Any = multiprocessing.Queue()
    jobs = min(options.jobs, options.deals)
    workers = [
        multiprocessing.Process(
            target=_work, args=(options, rules, range(job, options.deals, jobs), results)
        )
        for job in range(jobs)
    ]
    for worker in workers:
        worker.start()
    try:
        for done in range(1, options.deals + 1):
            result = results.get()
            if isinstance(result, str):
                sys.exit(f"bigtwo arena: {result}")
            _show_progress(done, options.deals)
            yield result
    finally:
        for worker in workers:
            worker.terminate()
            worker.join()


def _show_progress(done: int, deals: int) -> None:
    bar = f"[{'#' * (30 * done // deals):<30}] {done}/{deals} deals"
    if sys.stderr.isatty():
        print(f"\r{bar}", end="\n" if done == deals else "", file=sys.stderr)
    elif 10 * done // deals > 10 * (done - 1) // deals:
        print(bar, file=sys.stderr)


def _rules(text: str) -> Rules:
    parts = [part.strip().partition("=") for part in text.split(",")]
    rules, faults = read_rules(
        {name if value else "rules": value or name for name, _, value in parts}
    )
    if faults:
        sys.exit(f"bigtwo arena: --rules has no setting {faults[0]}")
    return rules


def run(options: argparse.Namespace) -> None:
    scores = list(_scores(options, _rules(options.rules)))
    result: dict[str, float] = {"hands": 4 * len(scores)}
    result["won"] = round(statistics.fmean(deal[0][1] for deal in scores), 3)
    result["margin"], result["interval95"] = mean_and_interval([deal[0][0] for deal in scores])
    lines = [
        f"{options.candidate} against three of {options.field}, {result['hands']:,} hands",
        f"margin {result['margin']:+.2f} ± {result['interval95']:.2f} a hand (95%), "
        f"{result['won']:.0%} of hands won",
    ]
    if options.baseline:
        ahead, interval = mean_and_interval([deal[0][0] - deal[1][0] for deal in scores])
        result["difference"], result["difference95"] = ahead, interval
        lines.append(f"{ahead:+.2f} ± {interval:.2f} over {options.baseline} on the same deals")
    print(json.dumps(result) if options.json else "\n".join(lines))
