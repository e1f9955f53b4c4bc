#!/usr/bin/env python3
"""Writes the workloads of workloads/*.json, each as a folder of pipelines.json and documents.ndjson.

pipelines.json is {id: definition}, and its first pipeline takes the documents. In a table's documents, $name
stands for a random value from FILLERS, so that no cache is rewarded.
"""

import argparse
import datetime
import json
import random
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

TABLES = Path(__file__).with_name("workloads")
VOCABULARY = "cart user order item search media static account invoice report export login asset feed admin"
WORDS = VOCABULARY.split()
AGENTS = [
    "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/{0}.0.{1}.0 Safari/537.36",
    "Mozilla/5.0 (X11; Linux x86_64; rv:{0}.0) Gecko/20100101 Firefox/{0}.0",
    "Mozilla/5.0 (iPhone; CPU iPhone OS 16_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Mobile/15E{1}",
    "curl/8.{0}.0",
]
ACCESS_LINE = (
    '$address - $user [$http_time] "$method $path HTTP/1.1" $status $port "https://example.org/$word" "$agent"'
)


def moment(rng: random.Random) -> datetime.datetime:
    return datetime.datetime(2025, 1, 1, tzinfo=datetime.UTC) + datetime.timedelta(seconds=rng.uniform(0, 365 * 86400))


def dirty_line(rng: random.Random) -> str:
    """An access line; one in three is cut short or has an impossible date."""
    line = fill(ACCESS_LINE, rng)
    return rng.choice([line[: rng.randint(20, len(line) - 5)], line.replace("/2025:", "/25:"), *[line] * 4])


FILLERS: dict[str, Callable[[random.Random], object]] = {
    "access_line": lambda rng: fill(ACCESS_LINE, rng),
    "address": lambda rng: fill("$ipv6" if rng.random() < 0.1 else "$ipv4", rng),
    "agent": lambda rng: rng.choice(AGENTS).format(rng.randint(90, 130), rng.randint(100, 999)),
    "decimal": lambda rng: f"{rng.uniform(0, 900):.2f}",
    "dirty_line": dirty_line,
    "http_time": lambda rng: f"{moment(rng):%d/%b/%Y:%H:%M:%S} {rng.choice(['+0000', '+0200', '-0700'])}",
    "ipv4": lambda rng: ".".join(str(rng.randint(1, 223)) for _ in range(4)),
    "ipv6": lambda rng: f"2001:db8:{rng.getrandbits(16):x}::{rng.getrandbits(16):x}",
    "iso_time": lambda rng: moment(rng).isoformat(timespec="milliseconds")[:23] + "Z",
    "level": lambda rng: rng.choice(["debug", "info", "info", "info", "warn", "error"]),
    "method": lambda rng: rng.choice(["GET", "GET", "POST"]),
    "number": lambda rng: rng.getrandbits(20),
    "path": lambda rng: fill("/$word" * rng.randint(1, 4) + rng.choice(["", ".png", "?id=$number"]), rng),
    "port": lambda rng: rng.randint(1, 65535),
    "sentence": lambda rng: " ".join(rng.choices(WORDS, k=rng.randint(3, 12))),
    "service": lambda rng: rng.choice(["checkout", "search", "gateway"]),
    "status": lambda rng: rng.choice([200, 200, 200, 304, 404, 503]),
    "syslog_time": lambda rng: f"{moment(rng):%b %d %H:%M:%S}",
    "token": lambda rng: f"{rng.getrandbits(64):016x}",
    "user": lambda rng: rng.choice(["-", "-", rng.choice(WORDS)]),
    "word": lambda rng: rng.choice(WORDS),
}


def fill(template: str, rng: random.Random, escape: Callable[[str], str] = str) -> str:
    return re.sub(r"\$(\w+)|\$\{(\w+)\}", lambda name: escape(str(FILLERS[name[1] or name[2]](rng))), template)


@dataclass
class Workload:
    name: str
    pipelines: dict[str, Any]
    documents: list[str]

    @property
    def entry(self) -> str:
        return next(iter(self.pipelines))

    @staticmethod
    def read(folder: Path) -> "Workload":
        lines = (folder / "documents.ndjson").read_text("utf-8").split("\n")
        pipelines = json.loads((folder / "pipelines.json").read_bytes())
        return Workload(folder.resolve().name, pipelines, [line for line in lines if line.strip()])

    def write(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "pipelines.json").write_text(json.dumps(self.pipelines))
        (folder / "documents.ndjson").write_text("".join(line + "\n" for line in self.documents), "utf-8")


def table(name: str) -> dict[str, Any]:
    return dict(json.loads((TABLES / f"{name}.json").read_bytes()))


def long_pipeline() -> dict[str, Any]:
    """Some 650 processors, as in the largest integrations: each kind of event runs a few, and skips the rest."""
    processors: list[dict[str, Any]] = []
    for turn in range(130):
        mine = {"if": f"ctx.event?.code == '{WORDS[turn % len(WORDS)]}' && ctx.status != '{400 + turn}'"}
        pattern = f"^%{{IPORHOST:part{turn}.client}} %{{DATA}} \\[%{{HTTPDATE:part{turn}.time}}\\]"
        processors += [
            {"grok": {"field": "message", "patterns": [pattern]} | mine},
            {"date": {"field": f"part{turn}.time", "formats": ["ISO8601", "dd/MMM/yyyy:HH:mm:ss Z"]} | mine},
            {"rename": {"field": f"part{turn}.client", "target_field": f"seen.at{turn}", "ignore_missing": True}},
            {"script": {"source": f"ctx.remove('part{turn}'); ctx.score = ctx.message.length() * {turn}"} | mine},
            {"append": {"field": "tags", "value": f"{{{{{{status}}}}}}-{turn}"} | mine},
        ]
    document = {"message": "$access_line", "status": "$status", "event": {"code": "$word"}}
    return {"processors": processors, "documents": [document]}


def rows() -> dict[str, Any]:
    return table("pipelines") | table("features") | {"long-pipeline": long_pipeline()}


def generate(name: str, count: int) -> Workload:
    row, rng = rows()[name], random.Random(1)
    templates = [json.dumps(document) for document in row.pop("documents")]
    called = row.pop("pipelines", {})
    documents = [fill(rng.choice(templates), rng, lambda text: json.dumps(text)[1:-1]) for _ in range(count)]
    return Workload(name, {name: row} | called, documents)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--documents", type=int, default=2000)
    arguments = parser.parse_args()
    for name in rows():
        generate(name, arguments.documents).write(arguments.folder / name)
    enrich_rows = [json.dumps({"word": word, "team": f"{word} team"}) + "\n" for word in WORDS]
    (arguments.folder / "enrich" / "words.ndjson").write_text("".join(enrich_rows))


if __name__ == "__main__":
    main()
