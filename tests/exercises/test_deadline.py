"""Each way of keeping a deadline. The page's own is tried in tests/browser too."""

import _thread
import signal
import sys
import threading
import time
import types
from concurrent.futures import ThreadPoolExecutor

import pytest

from steppingstones._running.deadline import Overdue, on_the_clock

SHORT, LONG = 0.05, 60
unix_only = pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs SIGALRM")


def spin():
    while True: pass  # fmt: skip # noqa: E701


def square():
    number = 3
    while True:
        number *= number


def catch_exception():
    while True:
        try:
            spin()
        except Exception:
            continue


def catch_once(then):
    try:
        spin()
    except:  # noqa: E722
        return then()


def catch_for_ever():
    while True:
        try:
            spin()
        except:  # noqa: E722
            continue


def pretend_page(monkeypatch):
    """Stand in for the page's module: interrupt, again and again, once time is up."""
    deadlines = []

    def interrupt(_, frame):
        # The page's push and pop are JavaScript, which no interrupt can split.
        if frame.f_code.co_name in ("push", "pop", "_by_host"):
            return
        if deadlines and time.monotonic() >= deadlines[-1]:
            raise KeyboardInterrupt

    def push(seconds):
        deadlines.append(time.monotonic() + seconds)
        signal.setitimer(signal.ITIMER_REAL, seconds, SHORT)

    def pop():
        deadline = deadlines.pop()
        signal.setitimer(signal.ITIMER_REAL, 0)
        return time.monotonic() >= deadline

    host = types.SimpleNamespace(push_deadline=push, pop_deadline=pop)
    monkeypatch.setitem(sys.modules, "stones_host", host)
    monkeypatch.setattr(sys, "platform", "emscripten")
    return signal.signal(signal.SIGALRM, interrupt)


@pytest.fixture(
    params=[
        pytest.param("unix", marks=unix_only),
        pytest.param("page", marks=unix_only),
        "windows",
        "thread",
    ]
)
def timed(request, monkeypatch):
    """`within`, as it runs in each place."""
    if request.param == "windows":
        monkeypatch.delattr(signal, "setitimer", raising=False)
    if request.param == "thread":
        with ThreadPoolExecutor(1) as pool:
            yield lambda *args: pool.submit(on_the_clock, *args).result()
    elif request.param == "page":
        handler = pretend_page(monkeypatch)
        yield on_the_clock
        signal.signal(signal.SIGALRM, handler)
    else:
        yield on_the_clock


def test_a_value_or_an_error_in_time_comes_through(timed):
    assert timed(LONG, lambda: 7) == 7
    with pytest.raises(ZeroDivisionError):
        timed(LONG, lambda: 1 / 0)


@pytest.mark.parametrize(
    "action",
    [
        spin,
        square,
        catch_exception,
        lambda: catch_once(spin),
        lambda: catch_once(lambda: "too late"),
        lambda: catch_once(lambda: 1 / 0),
    ],
)
def test_an_endless_call_is_stopped_and_nothing_fires_later(timed, action):
    with pytest.raises(Overdue):
        timed(SHORT, action)
    assert timed(LONG, lambda: time.sleep(2 * SHORT) or "calm") == "calm"


def test_a_call_that_ends_just_as_time_runs_out_leaves_nothing_behind(timed):
    outcomes = set()
    for size in range(0, 600_000, 6_000):
        try:
            outcomes.add(timed(0.002, lambda n=size: all(1 for _ in range(n))))
        except Overdue:
            outcomes.add(False)
    assert outcomes == {True, False}
    assert timed(LONG, lambda: time.sleep(SHORT) or "calm") == "calm"


@pytest.mark.parametrize("timed", ["unix", "windows"], indirect=True)
def test_a_real_interrupt_is_not_taken_for_the_deadline(timed):
    def interrupted():
        threading.Timer(SHORT, _thread.interrupt_main).start()
        spin()

    with pytest.raises(KeyboardInterrupt):
        timed(LONG, interrupted)


@unix_only
@pytest.mark.parametrize("timed", ["page"], indirect=True)
def test_the_pages_own_interrupt_is_not_taken_for_the_deadline(timed):
    with pytest.raises(KeyboardInterrupt):
        timed(LONG, lambda: signal.default_int_handler(signal.SIGINT, None))


@unix_only
@pytest.mark.parametrize("action", [catch_for_ever, lambda: time.sleep(LONG)])
def test_a_signal_also_ends_a_sleep_and_a_bare_except(action):
    tracer = sys.gettrace()
    with pytest.raises(Overdue):
        on_the_clock(SHORT, action)
    assert sys.gettrace() is tracer


@unix_only
def test_an_alarm_of_someone_elses_is_put_back():
    handler = signal.signal(signal.SIGALRM, signal.SIG_IGN)
    signal.setitimer(signal.ITIMER_REAL, LONG)
    on_the_clock(LONG, lambda: None)
    remaining, _ = signal.setitimer(signal.ITIMER_REAL, 0)
    assert signal.signal(signal.SIGALRM, handler) is signal.SIG_IGN
    assert remaining > LONG / 2
