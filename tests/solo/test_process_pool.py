import os
import signal
import subprocess
import sys
import time

import pytest

from battlemap.solo.process_pool import ProcessLost, ProcessPool

IDLE_AND_BUSY = """
import os, signal, time
from battlemap.solo.process_pool import ProcessPool

pool = ProcessPool(2)
signal.signal(signal.SIGTERM, lambda *_: None)  # As the window does, to close in its own time.
pool.ask(time.sleep, 600)
pool.ask(abs, 1).result()
{ending}
"""


@pytest.fixture
def pool():
    pool = ProcessPool(1)
    yield pool
    pool.stop()


def test_work_comes_back_with_its_result_or_its_fault(pool):
    bad, good = pool.ask(int, "six"), pool.ask(pow, 2, 5)
    assert good.result(60) == 32
    assert isinstance(bad.exception(60), ValueError)


def test_nobody_waits_on_a_process_that_has_been_killed(pool):
    process = pool.ask(os.getpid).result(60)
    under_way, waiting = pool.ask(time.sleep, 600), pool.ask(abs, 1)
    os.kill(process, signal.SIGTERM)
    assert [type(work.exception(60)) for work in (under_way, waiting)] == [ProcessLost, ProcessLost]


@pytest.mark.skipif(sys.platform != "linux", reason="needs process groups and forks")
@pytest.mark.parametrize(
    ("ending", "status"),
    [("", 0), ("os.killpg(0, signal.SIGTERM)", 0), ("os.kill(os.getpid(), signal.SIGKILL)", -9)],
)
def test_however_a_program_ends_it_does_not_hang_and_its_pool_goes_too(ending, status):
    command = [sys.executable, "-c", IDLE_AND_BUSY.format(ending=ending)]
    # The output is read until the last process that shares it has gone.
    done = subprocess.run(command, capture_output=True, timeout=60, start_new_session=True, check=False)
    assert (done.returncode, done.stderr) == (status, b"")
