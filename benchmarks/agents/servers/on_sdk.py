from a2a.helpers import get_data_parts, new_data_part, new_task_from_user_message, new_text_part
from a2a.types import Part
from executor import Executor
from scripted import VARIANT
from sdk_app import serve

OPTIONS = {
    "": {},
    "path": {"path": "/a2a/jsonrpc"},
    "http-json": {"binding": "HTTP+JSON"},
    "no-streaming": {"streaming": False},
}


class SdkExecutor(Executor):
    new_task = staticmethod(new_task_from_user_message)
    text = staticmethod(new_text_part)
    data = staticmethod(new_data_part)

    def file(self, content, name, media_type):
        return Part(raw=content, filename=name, media_type=media_type)

    def files(self, message):
        return [part.raw for part in message.parts if part.raw]

    def data_in(self, message):
        return get_data_parts(message.parts)


serve(SdkExecutor(), **OPTIONS[VARIANT])
