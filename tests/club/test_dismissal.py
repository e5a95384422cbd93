"""A page that another has replaced is closed with the reason, whatever it sends meanwhile."""

import asyncio
from types import SimpleNamespace

from aiohttp import WSMsgType

from game.club.server.playing import _pass_input


def test_a_replaced_page_is_ignored_and_left_for_its_dismissal_to_close():
    read, told = [], []

    async def pings():
        for number in range(3):
            read.append(number)
            yield SimpleNamespace(type=WSMsgType.TEXT, data='{"type": "ping"}')

    asyncio.run(_pass_input(pings(), SimpleNamespace(socket=object(), tell=told.append)))
    assert (read, told) == ([0, 1, 2], [])
