from hypothesis import given
from hypothesis import strategies as st

from bigtwo.game.days import Days


@given(st.lists(st.tuples(st.integers(-9, 20), st.integers(0, 3))), st.integers(-9, 20))
def test_runs_added_in_any_order_hold_the_same_days_and_streak_as_a_set(runs, today):
    days = Days([(first, first + more) for first, more in runs])
    plain = {first + at for first, more in runs for at in range(more + 1)}
    assert ({day for day in range(-12, 30) if day in days}, len(days)) == (plain, len(plain))

    def run_to(day):
        return 1 + run_to(day - 1) if day in plain else 0

    assert days.streak(today) == max(run_to(today + ahead) for ahead in (-1, 0, 1))
