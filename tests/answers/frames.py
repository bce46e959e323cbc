"""Parts and frames in the shapes that frameworks send."""


def call(name, call_id, **arguments):
    data = {"id": call_id, "name": name, "args": arguments}
    return {"data": data, "metadata": {"adk_type": "function_call"}}


def result(name, call_id, **response):
    data = {"id": call_id, "name": name, "response": response}
    return {"data": data, "metadata": {"adk_type": "function_response"}}


def thought(text, key="adk_thought"):
    return {"text": text, "metadata": {key: True}}


def working(run, *parts):
    run.task.move("TASK_STATE_WORKING", list(parts))
