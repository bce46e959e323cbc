"""a2a-sdk 1.x's server around an executor."""

import uvicorn
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.routes import create_agent_card_routes, create_jsonrpc_routes, create_rest_routes
from a2a.server.tasks import InMemoryTaskStore
from a2a.types import AgentCapabilities, AgentCard, AgentInterface, AgentSkill
from scripted import DESCRIPTION, HOST, NAME, PORT, URL
from starlette.applications import Starlette


def serve(executor, path="/", binding="JSONRPC", streaming=True):
    card = AgentCard(
        name=NAME,
        description=DESCRIPTION,
        version="1",
        default_input_modes=["text/plain", "image/png"],
        default_output_modes=["text/plain", "image/png"],
        skills=[AgentSkill(id="orders", name="Orders", description=DESCRIPTION, tags=["shop"])],
        capabilities=AgentCapabilities(streaming=streaming),
        supported_interfaces=[
            AgentInterface(url=URL + path, protocol_binding=binding, protocol_version="1.0")
        ],
    )
    handler = DefaultRequestHandler(executor, InMemoryTaskStore(), card)
    if binding == "JSONRPC":
        routes = create_jsonrpc_routes(handler, path)
    else:
        routes = create_rest_routes(handler)
    uvicorn.run(Starlette(routes=[*create_agent_card_routes(card), *routes]), host=HOST, port=PORT)
