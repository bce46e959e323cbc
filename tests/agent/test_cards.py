"""A card is advice: it picks the version and may add a path, and never takes a call elsewhere."""

import json

import pytest
from aiohttp import web

from bridge.a2a.card import MAX_DESCRIPTION, MAX_EXAMPLES, Card, Interface, read_card
from bridge.a2a.endpoint import Endpoint
from bridge.a2a.errors import HttpError, RpcError
from bridge.agents.registry import Agents
from bridge.config import load_config
from bridge.network import http_client
from tests.operations.helpers import ask, hello, serving
from tests.world import sqlite_only

STREAM = "SendStreamingMessage"


def card_at(url, version="1.0", streaming=True, **fields):
    interface = {"url": url, "protocolBinding": "JSONRPC", "protocolVersion": version}
    return {"supportedInterfaces": [interface], "capabilities": {"streaming": streaming}, **fields}


def card_of(fields):
    return read_card(bytearray(json.dumps(fields).encode()))


def addresses_tried(advertised, error):
    endpoint = Endpoint("https://agent.example/team/a?v=1", card_of(card_at(advertised)))
    failures, route = {}, endpoint.route
    while route:
        failures[route] = error
        route = endpoint.next_route(failures)
    return list(dict.fromkeys(route.url for route in failures))


@pytest.mark.parametrize(
    ("advertised", "path"),
    [
        ("http://0.0.0.0:80/team/a/rpc?v=2#x", "/team/a/rpc"),
        ("/team/a/", "/team/a/"),
        ("https://agent.example/team/ab", None),
        ("https://agent.example/team/b", None),
        ("https://agent.example/team/a/../b", None),
        ("https://agent.example/team/a/%2e%2E/b", None),
        ("https://agent.example/team/a/%252e%252e/b", None),
        ("https://agent.example/team/a/\x00", None),
        ("http://[", None),
    ],
)
def test_only_a_path_beneath_the_address_is_taken_and_only_after_a_404(advertised, path):
    address, *others = addresses_tried(advertised, HttpError(404))
    assert address == "https://agent.example/team/a?v=1"
    assert others == ([f"https://agent.example{path}?v=1"] if path else [])
    assert addresses_tried(advertised, RpcError(-32601, "")) == [address]


def test_a_card_of_0_3_with_wrong_fields():
    card = card_of(
        {
            "protocolVersion": "0.3.0",
            "url": "grpc",
            "preferredTransport": "GRPC",
            "additionalInterfaces": [{"url": "/rest", "transport": "HTTP+JSON"}, 7],
            "capabilities": [],
            "description": {"en": "x"},
            "skills": [{"examples": "no list"}, {"examples": [1, " a ", "a", "b" * 999]}, None],
        }
    )
    assert card == Card((Interface("/rest", "HTTP+JSON", "0.3"),), None, "", ("a",))


@sqlite_only
async def test_its_words_are_bounded_and_empty_until_it_is_read(world):
    skills = [{"examples": [f"<!here> {number}" for number in range(50)]}]
    world.agent.card = card_at("/", description="é" * 9999, skills=skills)
    async with http_client() as http:
        agents = Agents(load_config(world.folder, world.settings), http, None)
        agent = agents.by_name["default"]
        assert (agent.description, agent.examples) == ("", [])
        await agents.cards["default"].read()
    assert len(agent.description) == MAX_DESCRIPTION
    assert agent.examples == skills[0]["examples"][:MAX_EXAMPLES]


@sqlite_only
async def test_a_card_moves_no_address_that_works_and_its_host_gets_nothing(world):
    async with serving(web.Response) as (elsewhere, arrived):
        world.agent.card = card_at(f"{elsewhere}rpc", version="0.3")
        await world.start(hello)
        assert await ask(world) == "completed"
        world.agent.fail(STREAM, 404)
        assert await ask(world) == "unsent"
        assert await ask(world) == "completed"
    assert not arrived
    assert len(world.agent.runs) == 2


def test_a_card_with_another_binding_does_not_move_an_address_that_takes_json_rpc():
    card = Card((Interface("/rest", "HTTP+JSON", "1.0"),))
    endpoint = Endpoint("https://agent.example/", card)
    second = endpoint.next_route({endpoint.route: HttpError(404)})
    assert (second.url, second.wire.BINDING) == ("https://agent.example/", "JSON-RPC")


@sqlite_only
@pytest.mark.parametrize("fault", ["hang", 302, 401])
async def test_a_card_that_fails_holds_up_neither_the_start_nor_a_turn(world, fault):
    async with serving(web.Response) as (elsewhere, arrived):
        world.agent.fail("card", fault, times=99, headers={"Location": elsewhere})
        await world.start(hello)
        assert await ask(world) == "completed"
    assert not arrived


@sqlite_only
async def test_an_agent_that_is_down_at_the_start_is_asked_for_its_card_later(world):
    world.agent.card = card_at("/", streaming=False)
    await world.agent.stop_listening()
    await world.start(hello)
    await world.until(lambda: world.logged("no agent card"))
    await world.agent.listen()
    await world.until(lambda: world.agent.card_requests)
    assert await ask(world) == "completed"
    assert [call.method for call in world.agent.requests] == ["SendMessage"]


@sqlite_only
@pytest.mark.parametrize("card", [None, card_at("/")], ids=["no card", "card"])
async def test_one_unsupported_call_does_not_switch_streams_off(world, card):
    world.agent.card = card
    world.agent.fail(STREAM, -32004)
    await world.start(hello)
    assert [await ask(world), await ask(world)] == ["completed"] * 2
    assert [call.method for call in world.agent.requests] == [STREAM, "SendMessage", STREAM]
