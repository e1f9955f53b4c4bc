#!/usr/bin/env python3
"""Times `sluice run` beside an OpenSearch or Elasticsearch node, one core each, in microseconds a document.

  server   the warmed-up node's own count of time inside the pipeline: no HTTP, JSON or indexing
  sluice   CPU time of the whole process: start, compile, read and parse JSON, run, write JSON

A workload is a name from workloads/*.json, or a folder of yours with pipelines.json ({id: definition}; the first
takes the documents) and documents.ndjson. One whose results differ has no figures, and makes the exit status 1.
It stores pipelines under names of its own and deletes them afterwards. It indexes nothing.
"""

import argparse
import itertools
import json
import resource
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.error
import urllib.request
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import workloads
from workloads import Workload

BATCH = 1000
CHECKED = 500
ABSENT = "<absent>"


class Incomparable(Exception):
    """One side refuses the workload, or the two disagree."""


class Server:
    """A workload's pipelines, on the node, under names that nothing else uses."""

    def __init__(self, url: str, work: Workload) -> None:
        self.url, self.work = url.rstrip("/"), work
        self.prefix = f"sluice-comparison-{uuid.uuid4().hex[:8]}"
        self.entry = f"{self.prefix}-{work.entry}"
        self.stored: list[str] = []
        lines = ['{"index":{}}\n' + document + "\n" for document in work.documents]
        self.batches = ["".join(lines[at : at + BATCH]) for at in range(0, len(lines), BATCH)]

    def call(self, method: str, path: str, body: str = "") -> Any:
        headers = {"Content-Type": "application/x-ndjson" if "/_bulk" in path else "application/json"}
        request = urllib.request.Request(self.url + path, body.encode() or None, headers, method=method)
        try:
            with urllib.request.urlopen(request, timeout=300) as response:
                return json.load(response)
        except urllib.error.HTTPError as error:
            raise Incomparable(f"the server answers {error.read().decode()[:200]}") from None

    def with_prefix(self, part: dict[str, Any]) -> dict[str, Any]:
        if isinstance(called := part.get("pipeline"), dict) and "name" in called:
            called["name"] = f"{self.prefix}-{called['name']}"
        return part

    def store(self) -> None:
        pipelines = json.loads(json.dumps(self.work.pipelines), object_hook=self.with_prefix)
        named = {f"{self.prefix}-{name}": definition for name, definition in pipelines.items()}
        named[self.prefix] = {"processors": [{"pipeline": {"name": self.entry}}, {"drop": {}}]}
        for name, definition in named.items():
            self.call("PUT", f"/_ingest/pipeline/{name}", json.dumps(definition))
            self.stored.append(name)

    def clean_up(self) -> None:
        for name in self.stored:
            self.call("DELETE", f"/_ingest/pipeline/{name}")

    def results(self) -> list[Any]:
        request = {"docs": [{"_source": json.loads(document)} for document in self.work.documents[:CHECKED]]}
        answer = self.call("POST", f"/_ingest/pipeline/{self.entry}/_simulate", json.dumps(request))
        return [result["doc"]["_source"] if "doc" in result else result for result in answer["docs"] if result]

    def milliseconds(self) -> int:
        nodes = self.call("GET", "/_nodes/stats/ingest")["nodes"].values()
        return sum(node["ingest"]["pipelines"].get(self.entry, {}).get("time_in_millis", 0) for node in nodes)

    def time(self) -> float:
        before = self.milliseconds()
        for batch in self.batches:
            if self.call("POST", f"/{self.prefix}/_bulk?pipeline={self.prefix}&filter_path=errors", batch)["errors"]:
                raise Incomparable("the server failed a document")
        return 1000 * (self.milliseconds() - before) / len(self.work.documents)


class Sluice:
    def __init__(self, arguments: argparse.Namespace, work: Workload, folder: Path) -> None:
        work.write(folder)
        self.work, self.input = work, str(folder / "documents.ndjson")
        self.command = [arguments.sluice, "run", "--pipelines", str(folder / "pipelines.json"), "--id", work.entry]
        self.command += ["--threads", "1", "--format", "ndjson"]
        self.command += ["--geoip", arguments.geoip] if arguments.geoip else []

    def results(self) -> list[Any]:
        done = subprocess.run(
            self.command, input="\n".join(self.work.documents[:CHECKED]).encode(), capture_output=True, check=False
        )
        if done.returncode:
            raise Incomparable(f"sluice says {done.stderr.decode()[:200]}")
        return [json.loads(line) for line in done.stdout.splitlines()]

    def time(self) -> float:
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        if subprocess.run(
            [*self.command, self.input], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=False
        ).returncode:
            raise Incomparable("sluice failed a document")
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return 1e6 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) / len(self.work.documents)


def differences(theirs: Any, ours: Any, ignored: list[str], path: str = "") -> Iterator[str]:
    if path in ignored:
        return
    if isinstance(theirs, dict) and isinstance(ours, dict):
        for key in theirs | ours:
            yield from differences(theirs.get(key, ABSENT), ours.get(key, ABSENT), ignored, f"{path}.{key}".lstrip("."))
    elif theirs != ours:
        yield f"{path or 'a document'} is {theirs!r:.80} on the server and {ours!r:.80} in sluice"


def load(name: str, count: int) -> Workload:
    if name in workloads.rows():
        return workloads.generate(name, count)
    work = Workload.read(Path(name))
    work.documents = list(itertools.islice(itertools.cycle(work.documents), count))
    return work


def compare(arguments: argparse.Namespace, work: Workload, folder: Path) -> dict[str, float]:
    server, sluice = Server(arguments.url, work), Sluice(arguments, work, folder)
    try:
        server.store()
        for theirs, ours in itertools.zip_longest(server.results(), sluice.results(), fillvalue=ABSENT):
            for difference in differences(theirs, ours, arguments.ignore):
                raise Incomparable(difference)
        warm = time.monotonic() + arguments.warm_up
        while time.monotonic() < warm:
            server.time()
        rounds = [{"server": server.time(), "sluice": sluice.time()} for _ in range(arguments.rounds)]
    finally:
        server.clean_up()
    return {side: round(statistics.median(each[side] for each in rounds), 3) for side in rounds[0]}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("url")
    parser.add_argument("names", nargs="*", metavar="WORKLOAD", default=list(workloads.table("pipelines")))
    parser.add_argument("--sluice", default="build/sluice", help="the program")
    parser.add_argument("--geoip", help="the folder of the server's .mmdb files")
    parser.add_argument("--ignore", action="append", default=[], metavar="FIELD", help="a field that may differ")
    parser.add_argument("--documents", type=int, default=50_000, help="a round's; a folder's are cut or repeated")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--warm-up", type=float, default=5, metavar="SECONDS")
    parser.add_argument("--output", type=Path, help="writes the figures, for chart.py")
    return parser.parse_intermixed_args()


def main() -> int:
    arguments = parse_arguments()
    figures = {}
    print(f"{'workload':34}{'server':>10}{'sluice':>10}{'ratio':>10}")
    for name in arguments.names:
        work = load(name, arguments.documents)
        try:
            with tempfile.TemporaryDirectory() as folder:
                row = figures[work.name] = compare(arguments, work, Path(folder))
        except Incomparable as reason:
            print(f"{work.name:34}{reason}", flush=True)
            continue
        ratio = row["server"] / row["sluice"]
        print(f"{work.name:34}{row['server']:10.2f}{row['sluice']:10.2f}{ratio:9.1f}x", flush=True)
    if ratios := [row["server"] / row["sluice"] for row in figures.values() if row["server"]]:
        print(f"geometric mean {statistics.geometric_mean(ratios):.1f}x, worst {min(ratios):.1f}x")
    if arguments.output:
        arguments.output.write_text(json.dumps(figures, indent=2) + "\n")
    return 0 if len(figures) == len(arguments.names) else 1


if __name__ == "__main__":
    sys.exit(main())
