import asyncio

import pytest

from qwirkle.core.service.shares import Asker, FairQueue, Quota
from qwirkle.rules.refusal import Refusal


def order_of(jobs, urgent_in_a_row=1):
    """Each job is an address's letter and a person's digit, with "!" if urgent. All are waiting before one runs."""
    queue, ran = FairQueue(1, urgent_in_a_row), []

    async def run(job):
        async with queue.turn(Asker(job[0], job[1]), urgent="!" in job):
            ran.append(job)

    async def run_all():
        async with asyncio.TaskGroup() as group, queue.turn(Asker("", "")):
            for job in jobs.split():
                group.create_task(run(job))
            await asyncio.sleep(0)

    asyncio.run(run_all())
    return " ".join(ran)


def test_addresses_take_turns_and_so_do_the_people_at_each():
    assert order_of("a1 a1 a1 a2 a3 b1 b1 c1") == "a1 b1 c1 a2 b1 a3 a1 a1"


def test_what_is_urgent_comes_first_but_starves_nothing():
    assert order_of("a1 a1 b1! b1! b1! b1! b1!", urgent_in_a_row=2) == "b1! b1! a1 b1! b1! a1 b1!"


def test_no_place_is_lost_or_gained_by_a_job_that_gives_up_is_cancelled_or_fails():
    queue, ada = FairQueue(1), Asker("a", "Ada")

    async def wait(patience=None):
        async with queue.turn(ada, patience=patience):
            raise ValueError

    async def run():
        async with queue.turn(ada):
            early, just_called, failing = (asyncio.create_task(wait()) for _ in range(3))
            await asyncio.sleep(0)
            early.cancel()
            with pytest.raises(TimeoutError):
                await wait(patience=0)
        just_called.cancel()
        with pytest.raises(ValueError):
            await failing
        async with queue.turn(ada, patience=0):
            with pytest.raises(TimeoutError):
                await wait(patience=0)

    asyncio.run(run())


def test_a_quota_holds_for_a_person_an_address_and_everybody():
    quota = Quota(people=30)

    def taken(askers):
        for count, asker in enumerate(askers):
            try:
                quota.take(asker)
            except Refusal as refusal:
                return count, refusal.reason.code
        return None

    assert taken(Asker(f"roaming {n}", "Ada") for n in range(99)) == (4, "too_fast")
    assert taken(Asker("school", f"pupil {n}") for n in range(99)) == (60, "too_fast")
    assert taken(Asker(f"home {n}", f"person {n}") for n in range(999)) == (116, "server_busy")
    quota.give_back(Asker("school", "pupil 0"))
    assert taken([Asker("school", "pupil 98")] * 2) == (1, "too_fast")
