import pytest

from web.view.input.double_tap import GAP_MS, DoubleTaps, Press


def second_strays(after=100, away=3, control="pass", scene=0, how="pointer"):
    taps = DoubleTaps()
    taps.begin(Press("pointer", 200, 700), 1000)
    assert not taps.strays("pass", 0)
    taps.answered(0, 1020)
    taps.begin(Press(how, 200 + away, 700), 1020 + after)
    return taps.strays(control, scene)


@pytest.mark.parametrize("change", [{"control": "next"}, {"scene": 1}])
def test_a_second_tap_on_what_the_first_brought_up_is_ignored(change):
    assert second_strays(**change)
    assert second_strays(after=GAP_MS - 1, away=20, **change)


@pytest.mark.parametrize("difference", [{"after": GAP_MS}, {"away": 24}, {"how": "Enter"}])
def test_a_later_press_or_one_elsewhere_counts(difference):
    assert not second_strays(control="next", scene=1, **difference)


def test_quick_taps_on_a_control_that_stays_put_all_count():
    assert not second_strays()


def test_a_run_of_quick_taps_is_ignored_for_a_second_at_most():
    taps = DoubleTaps()
    taps.begin(Press("x"), 0)
    taps.answered(0, 0)
    verdicts = []
    for at in range(200, 1200, 200):
        taps.begin(Press("x"), at)
        verdicts.append(taps.strays(None, 1))
    assert verdicts == [True, True, True, True, False]
