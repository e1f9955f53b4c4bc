"""The two sides of the comparison, which answer the same simulate request."""

import copy
import http.client
import json
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import urlsplit
from uuid import uuid4

Json = dict[str, Any]

CALLEE = "sluice-agreement"


@dataclass
class Trial:
    """A pipeline and its documents. `callee` is the stored pipeline that CALLEE names."""

    pipeline: Json
    sources: list[Json]
    callee: Json | None = None

    @staticmethod
    def of(kind: str, options: Json, sources: list[Json]) -> "Trial":
        return Trial({"processors": [{kind: options}]}, sources)

    @property
    def has_script(self) -> bool:
        return any(kind == "script" for kind, _ in processors_in(self.pipeline))

    def recompiled(self, sources: list[Json]) -> "Trial":
        """With scripts that the server has not seen, so that no earlier document has shaped their operators."""
        pipeline = copy.deepcopy(self.pipeline)
        for kind, options in processors_in(pipeline):
            if kind == "script":
                options["source"] += f" // {uuid4()}"
        return replace(self, pipeline=pipeline, sources=sources)


@dataclass
class Result:
    """What became of a document: its fields and metadata, its failure's causes, or neither if it was dropped."""

    document: Json | None = None
    causes: list[str] = field(default_factory=list)
    tag: str | None = None
    refused: bool = False
    later: "Result | None" = None  # the same script's answer once it has run on the trial's other documents

    @staticmethod
    def read(entry: Json | None) -> "Result":
        result = Result(tag=entry and entry.get("tag"))
        if entry and entry.get("doc"):
            metadata = {key: entry["doc"][key] for key in ("_index", "_id", "_routing") if entry["doc"].get(key)}
            result.document = entry["doc"]["_source"] | metadata
        error = entry and entry.get("ignored_error", entry).get("error")
        while error:
            result.causes.append(f"{error['type']}: {error['reason']}")
            error = error.get("caused_by")
        return result

    @property
    def cause(self) -> str:
        return self.causes[-1] if self.causes else ""

    def __str__(self) -> str:
        if self.document is None:
            return self.cause or "dropped"
        return json.dumps(self.document, sort_keys=True, ensure_ascii=False)


class RefusedError(Exception):
    """The whole request failed."""


def processors_in(node: Any) -> Iterator[tuple[str, Json]]:
    """The type and options of each processor of a pipeline, at any depth."""
    nested = [node["processor"]] if "processor" in node else []
    for processor in node.get("processors", []) + node.get("on_failure", []) + nested:
        ((kind, options),) = processor.items()
        yield kind, options
        yield from processors_in(options)


def request_body(pipeline: Json, sources: list[Json]) -> Json:
    return {"pipeline": pipeline, "docs": [{"_source": source} for source in sources]}


class Program:
    def __init__(self, path: str, geoip: str | None):
        self.command = [path, "simulate"] + (["--geoip", geoip] if geoip else [])

    def simulate(self, trial: Trial, verbose: bool = False) -> list[Json]:
        with tempfile.NamedTemporaryFile("w", suffix=".json") as stored:
            json.dump({CALLEE: trial.callee}, stored)
            stored.flush()
            done = subprocess.run(
                self.command + ["--verbose"] * verbose + ["--pipelines", stored.name] * bool(trial.callee),
                input=json.dumps(request_body(trial.pipeline, trial.sources)).encode(),
                capture_output=True,
                timeout=60,
                check=False,
            )
        if done.returncode == 2:
            raise RefusedError(done.stderr.decode())
        if done.returncode != 0:
            raise RuntimeError(f"sluice ended with status {done.returncode} on {trial}")
        return json.loads(done.stdout)["docs"]


OPENSEARCH_NAMES = {
    "rename": {"override": "override_target"},
    "community_id": {
        "iana_number": "iana_protocol_number_field",
        "transport": "protocol_field",
        **{name: f"{name}_field" for name in ("source_ip", "source_port", "destination_ip", "destination_port")},
        **{name: f"{name}_field" for name in ("icmp_type", "icmp_code")},
    },
}


def for_opensearch(pipeline: Json) -> Json:
    """The same definition, with OpenSearch's names for the options and Elasticsearch's default locale."""
    pipeline = copy.deepcopy(pipeline)
    for kind, options in processors_in(pipeline):
        for ours, theirs in OPENSEARCH_NAMES.get(kind, {}).items():
            if ours in options:
                options[theirs] = options.pop(ours)
        options.pop("strict_json_parsing", None)
        if kind in ("date", "date_index_name"):
            options.setdefault("locale", "en")
    return pipeline


class Server:
    def __init__(self, url: str):
        self.connection = http.client.HTTPConnection(urlsplit(url).netloc, timeout=60)
        self.callee: Json | None = None

    def ask(self, method: str, path: str, body: Json | None = None) -> Json:
        self.connection.request(method, path, body and json.dumps(body).encode(), {"Content-Type": "application/json"})
        response = self.connection.getresponse()
        answer = json.load(response)
        if response.status != 200:
            raise RefusedError(Result.read(answer).cause)
        return answer

    def simulate(self, trial: Trial, verbose: bool = False) -> list[Json]:
        if trial.callee and trial.callee != self.callee:
            self.ask("PUT", f"/_ingest/pipeline/{CALLEE}", for_opensearch(trial.callee))
            self.callee = trial.callee
        body = request_body(for_opensearch(trial.pipeline), trial.sources)
        return self.ask("POST", "/_ingest/pipeline/_simulate" + "?verbose" * verbose, body)["docs"]

    def close(self) -> None:
        if self.callee:
            self.ask("DELETE", f"/_ingest/pipeline/{CALLEE}")
        self.connection.close()


def results(engine: Program | Server, trial: Trial) -> list[Result]:
    """One for each document."""
    try:
        return [Result.read(entry) for entry in engine.simulate(trial)]
    except RefusedError as refusal:
        return [Result(causes=[str(refusal)], refused=True)] * len(trial.sources)
