"""Values, documents and field paths, weighted toward the awkward."""

from collections.abc import Callable
from random import Random
from typing import Any

from engines import Json

Maker = Callable[[Random], Any]

TEXTS = ["", " ", "a", "b", "x", "abc", "Hello World", " padded\t", "a,b,,c,", "a.b", "0", "1", "-7", "2.5", "true"]
TEXTS += ["é", "Straße", "İstanbul ǅ", "ΟΔΟΣ Σ", "日本語", "a😀b", "\u00a0x\u2003", 'q"\\/\n', "<&'>", "\x00\x1f\x7f"]
NUMBERS = [0, 1, -1, 2, 3, 7, 42, 255, 65536, 2**31 - 1, -(2**31), 2**31, 2**53 + 1, 2**63 - 1, -(2**63)]
NUMBERS += [0.0, -0.0, 1.0, 0.1, -2.5, 1e7, 1e-4, 123456.789, 1e21, 3.4e38, 1.7976931348623157e308, 5e-324]
KEYS = ["a", "b", "c", "a", "b", "c", "é", "a.b", "b.c", "a.b.c", "0"]
PATHS = ["a", "b", "c"] * 4 + ["a.b", "a.b", "b.c", "a.b.c", "a.0", "a.1", "b.0.a", "a.-1", "é", "_source.a", "new.x"]


def words(text: str) -> list[str]:
    return text.split()


def scalar(rng: Random) -> Any:
    return rng.choice(rng.choice([TEXTS, TEXTS, NUMBERS, [None, None, True, False]]))


def value(rng: Random, depth: int = 2, leaf: Maker = scalar) -> Any:
    shape = rng.random() if depth else 1
    if shape < 0.2:
        return [value(rng, depth - 1, leaf) for _ in range(rng.randrange(4))]
    if shape < 0.45:
        return {rng.choice(KEYS): value(rng, depth - 1, leaf) for _ in range(rng.randrange(4))}
    return leaf(rng)


def document(rng: Random) -> Json:
    return {key: value(rng) for key in rng.sample(KEYS, rng.randint(2, 7))}


def document_with(rng: Random, path: str, make: Maker) -> Json:
    """Mostly has a fitting value at the path; otherwise anything, or nothing."""
    source = document(rng) if rng.random() < 0.4 else {}
    if rng.random() < 0.1:
        return source
    held = rng.choices([make(rng), [make(rng), make(rng)], value(rng)], [16, 1, 2])[0]
    first, *rest = path.removeprefix("_source.").split(".")
    for key in reversed(rest):
        held = [held] * (int(key) + 1) if key.isdigit() else {key: held}
    return source | {first: held}


def path(rng: Random) -> str:
    return rng.choice(PATHS)


def joined(pieces: list[str], most: int = 8) -> Maker:
    return lambda rng: "".join(rng.choices(pieces, k=rng.randint(0, most)))


def damaged(rng: Random, text: str, letters: str) -> str:
    """The text, cut short or with one character lost, added or replaced."""
    at = rng.randint(0, len(text))
    letter = rng.choice(letters)
    return text[:at] + rng.choice(["", text[at + 1 :], letter + text[at:], letter + text[at + 1 :]])


def some_of(rng: Random, **choices: list[Any]) -> Json:
    """Options, each of which is left out half of the time."""
    return {name: rng.choice(values) for name, values in choices.items() if rng.random() < 0.5}
