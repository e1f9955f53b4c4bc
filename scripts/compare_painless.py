#!/usr/bin/env python3
"""Compares sluice's Painless library with that of an Elasticsearch or OpenSearch server.

Runs each member's example on the server, prints those whose result differs, then prints how much of each of the
server's classes sluice has. The test "every library example gives its result" writes the list of members.
"""

import argparse
import json
import re
import sys
import urllib.error
import urllib.request
from pathlib import Path
from typing import Any

Json = dict[str, Any]

# The server runs the examples outside a pipeline, where it lacks the ingest API.
INGEST_ONLY = re.compile(r"org\.elasticsearch\.|StringHashes")


def ask(url: str, body: Json | None = None) -> Json:
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(url, data, {"Content-Type": "application/json"})
    try:
        with urllib.request.urlopen(request) as response:
            return dict(json.load(response))
    except urllib.error.HTTPError as refusal:
        return dict(json.load(refusal))


def result_on_server(url: str, script: str) -> str:
    answer = ask(f"{url}/_scripts/painless/_execute", {"script": {"source": script}})
    if "result" in answer:
        return str(answer["result"])
    error = answer["error"]
    while "caused_by" in error:
        error = error["caused_by"]
    return f"{error['type']}: {error['reason']}"


def count_differences(url: str, classes: list[Json]) -> int:
    examples = {
        member["script"]: (java_class["name"], member["expected"])
        for java_class in classes
        for member in java_class["members"]
        if not member["inherited"] and not INGEST_ONLY.match(java_class["name"])
    }
    differences = 0
    for script, (name, expected) in examples.items():
        if (result := result_on_server(url, script)) != expected:
            differences += 1
            print(f"{name}: {script}\n    sluice: {expected}\n    server: {result}")
    print(f"{len(examples) - differences} of {len(examples)} examples agree")
    return differences


def signatures_on_server(java_class: Json) -> set[str]:
    methods = java_class["methods"] + java_class["static_methods"]
    return (
        {f"{method['name']}/{len(method['parameters'])}" for method in methods}
        | {f"new/{len(constructor['parameters'])}" for constructor in java_class["constructors"]}
        | {field["name"] for field in java_class["fields"] + java_class["static_fields"]}
    )


def print_coverage(url: str, classes: list[Json]) -> None:
    on_server = {each["name"]: each for each in ask(f"{url}/_scripts/painless/_context?context=ingest")["classes"]}
    covered = total = 0
    for java_class in classes:
        if java_class["name"] not in on_server:
            continue
        wanted = signatures_on_server(on_server[java_class["name"]])
        missing = wanted - {member["signature"] for member in java_class["members"]}
        covered += len(wanted - missing)
        total += len(wanted)
        if missing:
            print(f"{java_class['name']}: {len(wanted - missing)} of {len(wanted)}, lacks {' '.join(sorted(missing))}")
    print(f"{covered} of {total} members of these classes are there")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", help="the server, such as http://127.0.0.1:9200")
    parser.add_argument("--classes", default="", help="only classes whose full name matches this regular expression")
    parser.add_argument("--members", type=Path, default=Path("build/tests/painless_members.json"))
    options = parser.parse_args()
    classes = [each for each in json.loads(options.members.read_text()) if re.search(options.classes, each["name"])]
    differences = count_differences(options.url, classes)
    print_coverage(options.url, classes)
    return 1 if differences else 0


if __name__ == "__main__":
    sys.exit(main())
