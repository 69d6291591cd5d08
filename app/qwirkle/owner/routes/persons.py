"""Everyone whom the server knows, and making one person of two."""

from fastapi import APIRouter

from qwirkle.core.routes.wiring import TheDatabase, TheSite
from qwirkle.identity.routes.callers import AsOwner
from qwirkle.owner.logic.schema import DuplicatesPage, MergesPage, PeoplePage, PersonView, WayBack
from qwirkle.owner.routes.messages import Merged, NewMerge, Ownership, PersonId, Skip, Words
from qwirkle.owner.service import census, powers
from qwirkle.people.routes.messages import Id, NewLink
from qwirkle.rooms.routes.callers import TheWrites

router = APIRouter(prefix="/api/server")


@router.get("/people")
async def list_everyone(database: TheDatabase, caller: AsOwner, find: Words = "", skip: Skip = 0) -> PeoplePage:
    """20 people, those who were seen last first. `find` is a part of the name."""
    return await database.read(census.list_people, caller.credential, find, skip)


@router.get("/people/{person}")
async def get_any_person(database: TheDatabase, caller: AsOwner, person: PersonId) -> PersonView:
    """As in the list."""
    return await database.read(census.one_person, caller.credential, person)


@router.post("/people/{person}", status_code=204)
async def set_ownership(writes: TheWrites, caller: AsOwner, person: PersonId, body: Ownership) -> None:
    """Makes or unmakes an owner, but never unmakes the last."""
    await writes.edit(powers.set_owner, caller.credential, person, body.owner)


@router.delete("/people/{person}", status_code=204)
async def remove_person(writes: TheWrites, caller: AsOwner, person: PersonId) -> None:
    """As if they had deleted themselves. The last owner stays."""
    await writes.edit(powers.remove, caller.credential, person)


@router.post("/people/{person}/links", status_code=201)
async def make_link_for_person(
    writes: TheWrites, site: TheSite, caller: AsOwner, person: PersonId, body: NewLink
) -> WayBack:
    """A sign-in link for them. It works once, for three days."""
    link, name = await writes.edit(powers.link_for_person, caller.credential, person)
    return {**await site.link(body.page, link.fragment), "name": name}


@router.delete("/people/{person}/devices/{id}", status_code=204)
async def sign_out_any_device(writes: TheWrites, caller: AsOwner, person: PersonId, id: Id) -> None:
    """As if they had signed it out themselves."""
    await writes.edit(powers.sign_out, caller.credential, person, id)


@router.get("/duplicates")
async def list_duplicates(database: TheDatabase, caller: AsOwner, skip: Skip = 0) -> DuplicatesPage:
    """5 groups of persons who may each be one."""
    return await database.read(census.list_duplicates, caller.credential, skip)


@router.get("/merges")
async def list_merges(database: TheDatabase, _: AsOwner, skip: Skip = 0) -> MergesPage:
    """20 that can be undone, the latest first."""
    return await database.read(census.list_merges, skip)


@router.post("/merges", status_code=201)
async def merge_people(writes: TheWrites, caller: AsOwner, body: NewMerge) -> Merged:
    """Their devices, games and standings become those of `into`. Each gets an id by which to undo it."""
    return {"merges": await writes.edit(powers.merge, caller.credential, body.people, body.into)}


@router.delete("/merges/{id}", status_code=204)
async def undo_merge(writes: TheWrites, caller: AsOwner, id: Id) -> None:
    """Each of the two gets back what they brought."""
    await writes.edit(powers.undo_merge, caller.credential, id)
