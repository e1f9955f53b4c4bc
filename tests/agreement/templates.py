"""Mustache templates."""

from collections.abc import Iterator
from random import Random

from engines import Server, Trial
from values import document, words

NAMES = words("a b c a b c a.b b.c a.b.c a.0 a.1 b.0.a a.size é missing _index _id _source.a")


def template(rng: Random, depth: int = 2) -> str:
    def part() -> str:
        name = rng.choice(NAMES)
        forms = ["{{N}}", "{{N}}", "{{{N}}}", "{{ N }}", "{{&N}}", "{{! note }}", "-", " é\n", "{", "}", '"']
        forms += ["{{#toJson}}N{{/toJson}}", "{{#join}}N{{/join}}", "{{#join delimiter='; '}}N{{/join delimiter='; '}}"]
        if depth:
            forms += ["{{#N}}@{{/N}}", "{{#N}}<{{.}}>{{/N}}", "{{^N}}@{{/N}}", "{{#url}}@{{/url}}"]
        form = rng.choice(forms).replace("N", name)
        return form.replace("@", template(rng, depth - 1)) if "@" in form else form

    return "".join(part() for _ in range(rng.randint(1, 3)))


def trials(rng: Random, _server: Server) -> Iterator[Trial]:
    while True:
        yield Trial.of("set", {"field": "out", "value": template(rng)}, [document(rng) for _ in range(40)])
