"""Pipelines of several processors, with conditions, failure handlers and a nested pipeline."""

import itertools
from collections.abc import Iterator
from random import Random

from engines import CALLEE, Json, Server, Trial
from values import document, words

from processors import RECIPES

KINDS = words("set set set append append rename remove copy convert uppercase trim split gsub join sort json foreach")
KINDS += words("dot_expander fail drop")
CONDITIONS = ["ctx.a != null", "ctx.b instanceof String", "ctx.containsKey('c')", "ctx.c == 1"]
CONDITIONS += ["ctx.a instanceof List && ctx.a.size() > 1", "ctx.b instanceof Map || ctx.c == ''"]
# OpenSearch cannot trace a pipeline whose condition throws, so these have only processors that both word alike.
THROWING = [
    "ctx.a?.b == null",
    "ctx.c instanceof String && Integer.parseInt(ctx.c) > 0",
    "ctx.a instanceof String && ctx.a.charAt(2) > 99",
]
THROWING_KINDS = words("uppercase trim join fail drop")
REPORT = "{{{_ingest.on_failure_processor_type}}} {{_ingest.on_failure_processor_tag}} {{{_ingest.on_failure_message}}}"


class Generator:
    def __init__(self, rng: Random, kinds: list[str], conditions: list[str]):
        self.rng = rng
        self.kinds = kinds
        self.conditions = conditions
        self.tags = (f"t{number}" for number in itertools.count())

    def processor(self, depth: int, may_call: bool) -> Json:
        rng = self.rng
        kind = rng.choice(self.kinds + ["pipeline"] * may_call)
        options = {"name": CALLEE} if kind == "pipeline" else RECIPES[kind](rng)[0]
        options["tag"] = next(self.tags)
        if kind == "drop" or rng.random() < 0.3:
            options.setdefault("if", rng.choice(self.conditions))
        if rng.random() < 0.35:
            options["ignore_failure"] = True
        if depth and rng.random() < 0.5:
            options["on_failure"] = self.handler(depth - 1, may_call)
        return {kind: options}

    def handler(self, depth: int, may_call: bool) -> list[Json]:
        handler = [self.processor(depth, may_call) for _ in range(self.rng.randrange(2))]
        report = {"append": {"field": "failures", "value": REPORT, "tag": next(self.tags)}}
        handler.insert(self.rng.randint(0, len(handler)), report)
        return handler

    def pipeline(self, may_call: bool) -> Json:
        pipeline = {"processors": [self.processor(2, may_call) for _ in range(self.rng.randint(2, 4))]}
        return pipeline | ({"on_failure": self.handler(1, may_call)} if self.rng.random() < 0.4 else {})


def trials(rng: Random, _server: Server) -> Iterator[Trial]:
    for kinds, conditions in itertools.cycle([(KINDS, CONDITIONS)] * 4 + [(THROWING_KINDS, CONDITIONS + THROWING * 3)]):
        generator = Generator(rng, kinds, conditions)
        callee = generator.pipeline(may_call=False)
        for _ in range(20):
            yield Trial(generator.pipeline(may_call=True), [document(rng) for _ in range(40)], callee)
