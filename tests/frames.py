"""Reading a widget's frames without a browser."""

import json


def blocks(frame, kind):
    for block in frame["blocks"]:
        if block["type"] == kind:
            yield block
        if "blocks" in block:
            yield from blocks(block, kind)


def items(frame, kind):
    return {item["name"]: item for block in blocks(frame, kind) for item in block["items"]}


def words(frame):
    return json.dumps(frame, ensure_ascii=False, allow_nan=False)


def press(controller, name):
    return controller.handle({"type": "press", "name": name})


def change(controller, name, value):
    return controller.handle({"type": "set", "name": name, "value": value})


def run_out(controller):
    frame = controller.frame()
    while frame["tick"] is not None:
        frame = controller.handle({"type": "tick"})
    return frame
