from web.control.work import Either, Pending, Retried, Scope, run


def test_cancelled_work_never_runs_again_and_stops_what_only_it_awaited():
    log, scope = [], Scope(lambda: None)
    timer = Pending(lambda: log.append("stopped"))

    async def inner():
        await timer
        log.append("inner ran")

    async def outer():
        await run(inner())
        log.append("outer ran")

    scope.start(outer())
    scope.cancel()
    timer.settle(None)
    assert log == ["stopped"]


def test_work_that_cancels_its_own_scope_ends_at_its_next_wait():
    log, first, second = [], Pending(), Pending()
    scope = Scope(lambda: log.append("stepped"))

    async def work():
        await first
        scope.cancel()
        await second
        log.append("too late")

    scope.start(work())
    first.settle(None)
    second.settle(None)
    assert log == ["stepped"]


def test_either_wakes_once_and_lets_go_of_the_other():
    log = []
    quick, slow = Pending(), Pending(lambda: log.append("stopped"))

    async def work():
        await Either(quick, slow)
        log.append("woke")

    run(work())
    quick.settle(None)
    slow.settle(None)
    assert log == ["stopped", "woke"]


def test_a_download_outlives_whoever_asked_and_is_repeated_only_after_a_failure():
    tries, scope = [], Scope(lambda: None)

    async def fetch():
        tries.append(Pending())
        return await tries[-1]

    async def wait():
        await download.attempt()

    download = Retried(fetch)
    assert download.attempt() is download.attempt()
    tries[0].settle(False)
    scope.start(wait())
    scope.cancel()
    tries[1].settle(True)
    assert (download.attempt().result, len(tries)) == (True, 2)
