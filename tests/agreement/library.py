#!/usr/bin/env python3
"""Compares sluice's Painless library with that of an OpenSearch server.

Runs each member's example on the server, prints those whose result differs, then prints how much of each of the
server's classes sluice has. The test "every library example gives its result" writes the list of members.
"""

import argparse
import json
import re
import sys
from pathlib import Path

from engines import Json, RefusedError, Server

# The server runs the examples outside a pipeline, where it lacks the ingest API.
INGEST_ONLY = re.compile(r"org\.elasticsearch\.|StringHashes")
CONTEXT = "/_scripts/painless/_context?context=ingest"


def result_on_server(server: Server, script: str) -> str:
    try:
        return str(server.ask("POST", "/_scripts/painless/_execute", {"script": {"source": script}})["result"])
    except RefusedError as refusal:
        return str(refusal)


def count_differences(server: Server, classes: list[Json]) -> int:
    examples = {
        member["script"]: (java_class["name"], member["expected"])
        for java_class in classes
        for member in java_class["members"]
        if not member["inherited"] and not INGEST_ONLY.match(java_class["name"])
    }
    differences = 0
    for script, (name, expected) in examples.items():
        if (result := result_on_server(server, script)) != expected:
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


def print_coverage(server: Server, classes: list[Json]) -> None:
    on_server = {each["name"]: each for each in server.ask("GET", CONTEXT)["classes"]}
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
    server = Server(options.url)
    differences = count_differences(server, classes)
    print_coverage(server, classes)
    return 1 if differences else 0


if __name__ == "__main__":
    sys.exit(main())
