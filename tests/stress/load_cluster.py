#!/usr/bin/env python3
"""Loads lines, one in a hundred bad, with `sluice run --to`, and checks that each is indexed or a dead letter.

It makes an index of its own in the cluster, which must need no credentials, and deletes it afterwards.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
import urllib.request
import uuid
from pathlib import Path

from delivery_files import whole_lines, write_pipeline

GROK = {
    "grok": {
        "field": "message",
        "patterns": ["^%{INT:line:long} took %{WORD:milliseconds}$"],
    }
}
MAPPINGS = {
    "dynamic": False,
    "properties": {"line": {"type": "long"}, "milliseconds": {"type": "integer"}},
}


def request(method: str, url: str, body: dict | None = None) -> dict:
    data = json.dumps(body).encode() if body else None
    with urllib.request.urlopen(
        urllib.request.Request(url, data, {"Content-Type": "application/json"}, method=method)
    ) as response:
        return json.load(response)


def text_of(line: int) -> str:
    """Half of the bad lines fail in the pipeline, and the cluster rejects the others."""
    return {0: f"{line} is garbled\n", 100: f"{line} took ages\n"}.get(line % 200, f"{line} took {line % 97}\n")


def indexed(index: str) -> tuple[int, int]:
    """How many documents it has, and the sum of their line numbers."""
    request("POST", f"{index}/_refresh")
    query = {
        "size": 0,
        "track_total_hits": True,
        "aggs": {"lines": {"sum": {"field": "line"}}},
    }
    answer = request("POST", f"{index}/_search", query)
    return answer["hits"]["total"]["value"], int(answer["aggregations"]["lines"]["value"])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("url")
    parser.add_argument("--lines", type=int, default=1_000_000)
    parser.add_argument(
        "--restart",
        metavar="COMMAND",
        help="a shell command that restarts the server, run midway",
    )
    arguments = parser.parse_args()
    name = f"sluice-load-{uuid.uuid4().hex}"
    index = f"{arguments.url}/{name}"
    lines = range(1, arguments.lines + 1)

    request("PUT", index, {"settings": {"number_of_replicas": 0}, "mappings": MAPPINGS})
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        (folder / "input.log").write_text("".join(map(text_of, lines)))
        command = [
            arguments.program,
            "run",
            "--pipeline",
            write_pipeline(folder / "pipeline.json", GROK),
        ]
        command += [
            "--to",
            arguments.url,
            "--index",
            name,
            "--dead-letters",
            folder / "letters",
            folder / "input.log",
        ]
        with subprocess.Popen(command) as run:
            if arguments.restart:
                while run.poll() is None and indexed(index)[0] < len(lines) // 3:
                    time.sleep(0.5)
                if run.poll() is not None:
                    sys.exit("the load ended before the restart")
                subprocess.run(arguments.restart, shell=True, check=True)
        letters = sorted(letter["line"] for letter in whole_lines((folder / "letters").read_bytes()))
    count, total = indexed(index)
    request("DELETE", index)

    print(f"{count} indexed + {len(letters)} dead letters = {count + len(letters)} of {len(lines)} lines")
    right = (
        letters == list(lines[99::100]) and count + len(letters) == len(lines) and total + sum(letters) == sum(lines)
    )
    return 0 if right and run.returncode == 1 else 1


if __name__ == "__main__":
    sys.exit(main())
