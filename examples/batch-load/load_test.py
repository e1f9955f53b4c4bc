"""Runs the script against a mock cluster that rejects warnings. Its argument is sluice."""

import json
import os
import subprocess
import sys
import tempfile
from http.server import BaseHTTPRequestHandler
from pathlib import Path

from mock_http import serving

HERE = Path(__file__).parent
LOG = HERE / "../log4j/tests/shop.log"
stored = []


def bulk(_: BaseHTTPRequestHandler, body: bytes) -> tuple[int, object]:
    lines = [json.loads(line) for line in body.splitlines()]
    items: list[object] = []
    for action, document in zip(lines[::2], lines[1::2], strict=True):
        ((verb, metadata),) = action.items()
        assert metadata["_index"] == "shop"
        if document.get("log", {}).get("level") == "WARN":
            error = {"type": "document_parsing_exception", "reason": "no warnings"}
            items.append({verb: {"status": 400, "error": error}})
        else:
            stored.append(document)
            items.append({verb: {"status": 201}})
    return 200, {"errors": True, "items": items}


with serving(bulk) as url, tempfile.TemporaryDirectory() as folder:

    def load(answer: str) -> str:
        return subprocess.run(
            [HERE / "load", LOG, url, "shop"],
            cwd=folder,
            env={"PATH": os.environ["PATH"], "SLUICE": sys.argv[1]},
            input=answer,
            stdout=subprocess.PIPE,
            text=True,
            timeout=60,
            check=False,
        ).stdout

    preview = load("n\n")
    assert '"message": "Listening on port 8080"' in preview
    assert "WARN" not in preview
    assert not stored

    load("y\n")
    assert [document["log"]["level"] for document in stored[:2]] == ["INFO", "ERROR"]
    assert "Caused by: java.net" in stored[1]["error"]["stack_trace"]
    (letter,) = Path(folder, "shop.dead-letters").read_text().splitlines()
    assert "no warnings" in json.loads(letter)["reason"]
    assert json.loads(letter)["original"].startswith("2025-03-04 09:16:40,007 WARN")
