"""Measures how often the coach has no clear reason. Given a seed, prints 100 reasons to judge."""

import random
import sys

from bigtwo import Hand, View, advise, player
from bigtwo.cli.arena import play_out
from bigtwo.coach.advice import Advice
from bigtwo.coach.review import decisions
from bigtwo.game.cards import SEATS

HANDS, JUDGED = 500, 100


def described(view: View, advice: Advice) -> str:
    """Returns the position and its advice as text. The mover is seat 0, so seat 1 is next."""
    counts = [view.counts[(view.seat + step) % 4] for step in SEATS[1:]]
    owner = (view.position.owner - view.seat) % 4
    facing = f"to beat {view.pile} from seat {owner}" if view.pile else "on the lead"
    few = advice.best_few(4)
    moves = [f"{one.move} (out {one.out:.0%}, penalty {one.penalty:.1f})" for one in few]
    asked = f"MISTAKE {advice.own.move}, better" if advice.mistake else "HINT"
    return (
        f"holds {' '.join(view.cards)}; {facing}; seats 1 to 3 hold {counts}\n"
        f"unseen {' '.join(view.unseen)}\nbest few: {'; '.join(moves)}\n"
        f"{asked} {advice.move}: {advice.text}\n"
    )


def main() -> None:
    hands = [play_out(Hand.shuffled(f"reasons:{n}"), [player("normal")] * 4) for n in range(HANDS)]
    turns = [turn for hand in hands for seat in SEATS for turn in decisions(hand.states(), seat)]
    hints = [(view, advise(view)) for view, _ in turns]
    reviews = [(view, advise(view, played)) for view, played in turns]
    mistakes = [(view, advice) for view, advice in reviews if advice.mistake]
    for what, found in (("hints", hints), ("mistakes", mistakes)):
        unclear = sum(advice.reason == "scores" for _, advice in found) / len(found)
        print(f"no clear reason for {unclear:.1%} of {len(found):,} {what}")
    for seed in sys.argv[1:]:
        chance = random.Random(seed)
        drawn = chance.sample(hints, JUDGED // 2) + chance.sample(mistakes, JUDGED // 2)
        for number, (view, advice) in enumerate(drawn, 1):
            print(f"{number}. {described(view, advice)}")


if __name__ == "__main__":
    main()
