"""Each of the server's grok patterns, on texts that are generated from its definition, and on damaged copies."""

import re
import warnings
from collections.abc import Iterator
from functools import cache
from random import Random
from re import _parser as regex_parser
from typing import Any

from engines import Server, Trial
from values import damaged

ALPHABET = "".join(map(chr, range(32, 127))) + "\té"
CATEGORIES = {"DIGIT": r"\d", "SPACE": r"\s", "WORD": r"\w", "NOT_DIGIT": r"\D", "NOT_SPACE": r"\S", "NOT_WORD": r"\W"}
# Near enough to Ruby's meaning to write texts by.
IN_PYTHON = {"(?m)": "", "[[[:alnum:]]": "[éa-z0-9", "[[:alnum:]": "[éa-z0-9", ".?*": ".*", r"\h": "[0-9a-f]"}


def expanded(name: str, definitions: dict[str, str]) -> str:
    return re.sub(r"%\{(\w+)[^}]*\}", lambda use: f"(?:{expanded(use[1], definitions)})", definitions[name])


def tree_of(regex: str) -> Any:
    regex = re.sub(r"\(\?<(?![=!])[^>]*>", "(?:", regex)
    for ruby, python in IN_PYTHON.items():
        regex = regex.replace(ruby, python)
    with warnings.catch_warnings(action="ignore"):
        return regex_parser.parse(regex)


@cache
def members(items: tuple[Any, ...]) -> list[str]:
    found = set()
    for operation, argument in items:
        if operation.name == "LITERAL":
            found.add(chr(argument))
        elif operation.name == "RANGE":
            found.update(map(chr, range(argument[0], argument[1] + 1)))
        elif operation.name == "CATEGORY":
            found.update(re.findall(CATEGORIES[argument.name.removeprefix("CATEGORY_")], ALPHABET, re.ASCII))
    return sorted(set(ALPHABET) - found if items[0][0].name == "NEGATE" else found)


def text_of(rng: Random, tree: Any) -> str:
    """Anchors and look-arounds are passed over, so some texts only nearly match."""
    text = ""
    for operation, argument in tree:
        match operation.name:
            case "LITERAL":
                text += chr(argument)
            case "ANY" | "NOT_LITERAL":
                text += rng.choice("abc xyz019-.:/")
            case "IN":
                text += rng.choice(members(tuple(argument)))
            case "BRANCH":
                text += text_of(rng, rng.choice(argument[1]))
            case "SUBPATTERN":
                text += text_of(rng, argument[3])
            case "ATOMIC_GROUP":
                text += text_of(rng, argument)
            case "MAX_REPEAT" | "MIN_REPEAT" | "POSSESSIVE_REPEAT":
                least, most, body = argument
                text += "".join(text_of(rng, body) for _ in range(rng.randint(least, min(most, least + 3))))
    return text


def trials(rng: Random, server: Server) -> Iterator[Trial]:
    definitions = server.ask("GET", "/_ingest/processor/grok")["patterns"]
    while True:
        for name in sorted(definitions):
            tree = tree_of(expanded(name, definitions))
            texts = [text_of(rng, tree) for _ in range(45)]
            texts[20:] = [damaged(rng, text, rng.choice([ALPHABET, "0123456789 .:-\n"])) for text in texts[20:]]
            options = {"field": "text", "patterns": [f"%{{{name}:whole}}"]}
            yield Trial.of("grok", options, [{"text": text} for text in texts])
