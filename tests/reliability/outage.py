"""A database that cannot be written to for the length of an `async with`."""

import asyncio
import contextlib
import sqlite3


@contextlib.asynccontextmanager
async def postgres_down(server):
    await asyncio.to_thread(server.stop)
    try:
        yield
    finally:
        await asyncio.to_thread(server.start)


@contextlib.asynccontextmanager
async def sqlite_locked(folder):
    (file,) = folder.glob("*.db")
    with contextlib.closing(sqlite3.connect(file, 30, check_same_thread=False)) as connection:
        await asyncio.to_thread(connection.execute, "BEGIN IMMEDIATE")
        yield
