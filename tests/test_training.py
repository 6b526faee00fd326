"""Compiling takes most of these tests' time, and happens once for them all."""

import random
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from bigtwo import Hand, Rules
from bigtwo.players.holding import Holding
from bigtwo.players.manners import mannerly
from bigtwo.players.network import OUTPUTS, POINTS, Network
from bigtwo.players.outlook import SeatOutlook
from tests.support import random_rules
from training import choices, engine, selfplay, train
from training.export import encode
from training.model import HEADS, player_of
from training.outlook import look, worth_weighing
from training.run import Run, Settings
from training.variants import tabulate

SMALL = Settings(hands=6000, batch=2048, rate=0.01)


def stepped(run, steps):
    with ThreadPoolExecutor(2) as pool:
        for _ in range(steps):
            run.step(pool)
    return run


@pytest.fixture(scope="module")
def run():
    return stepped(Run(SMALL), 12)


def listed(rows):
    return rows[1 : rows[0] + 1].tolist()


@pytest.mark.parametrize("seed", range(4))
def test_the_trainer_plays_the_same_game_and_makes_the_same_forecasts(run, seed):
    chance, dealer = random.Random(seed), np.random.default_rng(seed)
    (table, spare), offers, _ = selfplay.make_room(0)
    player, legal = player_of(run.weights), np.zeros(engine.MOST_PLAYS, np.int64)
    network = Network(encode(run.weights))
    for rules in [random_rules(chance) for _ in range(20)]:
        (variant,) = tabulate([rules])
        engine.deal(table, variant, dealer)
        deal = tuple(tuple(map(int, cards)) for cards in table["dealt"])
        hand = Hand.dealt(rules, deal, 0 if rules.opener == "winner" else None)
        while not hand.over:
            view = hand.view()
            assert table["turn"] == view.seat

            def cards(code, dealt=deal[view.seat]):
                return tuple(card for place, card in enumerate(dealt) if code >> place & 1)

            moves = legal[: engine.legal_moves(table, legal)]
            polite = mannerly(view)
            assert {
                (cards(code), code >> 13 & 511, engine.is_rude(table, code, moves[0]))
                for code in moves
            } == {(move.numbers, move.key, move not in polite) for move in view.legal()}
            if view.held not in map(cards, moves):
                theirs, holding = look(table), Holding(view)
                weighed, ours = worth_weighing(theirs, moves), SeatOutlook(view, holding)
                offers.moves[0] = moves[0]
                choices.weigh(player, table, theirs, weighed, offers)
                rows = {m.numbers: ours.rows_after(m) for m in holding.worth_weighing(view.legal())}
                assert listed(offers.shared) == ours.shared_rows()
                assert {cards(m): listed(offers.rows[at]) for at, m in enumerate(weighed)} == rows
                forecast = network.forecast(
                    network.add(ours.shared_rows() + rows[cards(weighed[0])])
                )
                assert np.abs(offers.units[0, -HEADS:][:OUTPUTS] * POINTS - forecast).max() < 0.3
            move = chance.choice(moves)
            engine.copy_table(table, spare)  # so that a field left out of a copy is missed
            table, spare = spare, table
            engine.make_move(table, move)
            hand = hand.after(cards(move))
        assert tuple(engine.penalty(table, variant, seat) for seat in range(4)) == hand.penalties()


def test_a_run_learns_and_a_resumed_one_repeats_it(run, tmp_path):
    stepped(Run(SMALL), 5).save(tmp_path / "run")
    resumed = stepped(Run.load(tmp_path / "run"), 7)
    assert all(map(np.array_equal, run.weights, resumed.weights))

    def penalty_forecast(weights):
        room = selfplay.make_room(500)
        style, variants = selfplay.Style(0.0, 0.0, 0.0, 1.0, 0.0), tabulate([Rules()])
        _, made = selfplay.play(player_of(weights), variants, style, np.random.default_rng(0), room)
        return room.examples.units[:made, -HEADS:][:, OUTPUTS - 4 : OUTPUTS].mean() * POINTS

    assert penalty_forecast(Run(SMALL).weights) < 1 < penalty_forecast(stepped(resumed, 40).weights)


def test_a_crash_in_a_thread_stops_the_run_and_leaves_the_weights_alone(tmp_path, monkeypatch):
    weights = tmp_path / "network.bin"
    weights.write_bytes(b"shipped")
    arguments = ["--hands", "100", "--checkpoint", str(tmp_path / "run"), "--output", str(weights)]
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(selfplay, "play", lambda *_: 1 / 0)
        train.main(arguments)
    assert weights.read_bytes() == b"shipped"
    train.main(arguments)
    assert len(weights.read_bytes()) > 100_000


@pytest.mark.parametrize("flag", ["--hands", "--threads", "--batch"])
def test_a_count_of_nothing_is_refused(flag, capsys):
    with pytest.raises(SystemExit):
        train.main([flag, "0"])
    assert f"{flag} must be at least 1" in capsys.readouterr().err
