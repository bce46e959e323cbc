import base64

import uvicorn
from a2a import types
from a2a.server.apps import A2AStarletteApplication
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.tasks import InMemoryTaskStore
from a2a.utils import get_data_parts, get_file_parts, new_task
from executor import Executor
from scripted import DESCRIPTION, HOST, NAME, PORT, URL


class OldSdkExecutor(Executor):
    new_task = staticmethod(new_task)

    def text(self, text):
        return types.Part(types.TextPart(text=text))

    def data(self, data):
        return types.Part(types.DataPart(data=data))

    def file(self, content, name, media_type):
        encoded = base64.b64encode(content).decode()
        file = types.FileWithBytes(bytes=encoded, name=name, mime_type=media_type)
        return types.Part(types.FilePart(file=file))

    def files(self, message):
        return [base64.b64decode(file.bytes) for file in get_file_parts(message.parts)]

    def data_in(self, message):
        return get_data_parts(message.parts)


card = types.AgentCard(
    name=NAME,
    description=DESCRIPTION,
    url=f"{URL}/",
    version="1",
    default_input_modes=["text/plain", "image/png"],
    default_output_modes=["text/plain", "image/png"],
    skills=[types.AgentSkill(id="orders", name="Orders", description=DESCRIPTION, tags=["shop"])],
    capabilities=types.AgentCapabilities(streaming=True),
)
handler = DefaultRequestHandler(OldSdkExecutor(), InMemoryTaskStore())
uvicorn.run(A2AStarletteApplication(card, handler).build(), host=HOST, port=PORT)
