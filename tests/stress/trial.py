"""What limits.py runs. JSON is put together as text, since Python's writer cannot nest as deeply."""

import json
from typing import NamedTuple

OK = "^ok"
ENDS = "^(ok|failed|refused)"


class Trial(NamedTuple):
    name: str
    expected: str  # a regex that is found in what the host prints
    pipelines: list  # p0, which runs, p1...
    document: str = "{}"


def step(kind, **options):
    return json.dumps({kind: options})


def script(source):
    return step("script", source=source)


def pipeline(*steps):
    return '{"processors":[' + ",".join(steps) + "]}"


def one(name, expected, *steps, document="{}"):
    return Trial(name, expected, [pipeline(*steps)], document)


def text(value):
    return json.dumps({"m": value})


def nest(before, middle, after, depth):
    return before * depth + middle + after * depth


def foreach(body, depth=1, field="l"):
    return nest('{"foreach":{"field":"' + field + '","processor":', body, "}}", depth)
