import os
import signal
import subprocess
import sys
import time

import pytest

from battlemap.solo.process_pool import Crew, Lost

IDLE_AND_BUSY = """
import os, signal, time
from battlemap.solo.process_pool import Crew

crew = Crew(2)
signal.signal(signal.SIGTERM, lambda *_: None)  # As the window does, to close in its own time.
crew.ask(time.sleep, 600)
crew.ask(abs, 1).result()
{ending}
"""


@pytest.fixture
def crew():
    crew = Crew(1)
    yield crew
    crew.stop()


def test_work_comes_back_with_its_result_or_its_fault(crew):
    bad, good = crew.ask(int, "six"), crew.ask(pow, 2, 5)
    assert good.result(60) == 32
    assert isinstance(bad.exception(60), ValueError)


def test_nobody_waits_on_a_process_that_has_been_killed(crew):
    member = crew.ask(os.getpid).result(60)
    under_way, waiting = crew.ask(time.sleep, 600), crew.ask(abs, 1)
    os.kill(member, signal.SIGTERM)
    assert [type(work.exception(60)) for work in (under_way, waiting)] == [Lost, Lost]


@pytest.mark.skipif(sys.platform != "linux", reason="needs process groups and forks")
@pytest.mark.parametrize(
    ("ending", "status"),
    [("", 0), ("os.killpg(0, signal.SIGTERM)", 0), ("os.kill(os.getpid(), signal.SIGKILL)", -9)],
)
def test_however_a_program_ends_it_does_not_hang_and_its_crew_goes_too(ending, status):
    command = [sys.executable, "-c", IDLE_AND_BUSY.format(ending=ending)]
    # The output is read until the last process that shares it has gone.
    done = subprocess.run(command, capture_output=True, timeout=60, start_new_session=True, check=False)
    assert (done.returncode, done.stderr) == (status, b"")
