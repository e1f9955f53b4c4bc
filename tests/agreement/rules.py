"""Why a disagreement with OpenSearch may stand. Each rule is narrow, and its count is printed."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from engines import Json, Result
from values import words


@dataclass
class Disagreement:
    """One processor's two results for the same document."""

    kind: str
    options: Json
    source: Json
    server: Result
    sluice: Result

    def __str__(self) -> str:
        definition, source = (json.dumps(each, ensure_ascii=False) for each in ({self.kind: self.options}, self.source))
        return f"{definition}\n  given:  {source}\n  server: {self.server}\n  sluice: {self.sluice}"

    def says(self, server: str, sluice: str) -> bool:
        """Whether each root cause holds its regular expression. "^$" stands for success."""
        return bool(re.search(server, self.server.cause, re.S) and re.search(sluice, self.sluice.cause, re.S))

    def same_after(self, pattern: str, replacement: str | Callable[[re.Match[str]], str]) -> bool:
        """Whether the results are equal once this is replaced in both."""
        return len({re.sub(pattern, replacement, str(side), flags=re.S) for side in (self.server, self.sluice)}) == 1

    def mentions(self, pattern: str) -> bool:
        """Whether the options or the document hold this regular expression."""
        return bool(re.search(pattern, json.dumps([self.options, self.source], ensure_ascii=False)))


Rule = Callable[[Disagreement], bool]

ANY, SUCCESS = "", "^$"
JACKSON = "^json_(parse|e_o_f)_exception"
PATH_FAULT = r"as part of path \[|^number_format_exception|path \[.*\] is not valid"
GENERAL_OPERATOR_FAULT = r'Cannot apply .* to types|Cannot convert \[|"(left|right)Object" is null'
LINKED_OPERATOR_FAULT = r'Cannot cast [\w. ]+ to|to type \[\w+\]$|to class java.lang.Number|"(left|right|o)" is null'
HIGH_HALF, LOW_HALF = "[\ud800-\udbff]", "[\udc00-\udfff]"
HALF = f"{HIGH_HALF}|{LOW_HALF}"

# Elasticsearch's legacy files define these, or a part of them, otherwise than OpenSearch's.
NEWER_GROK_PATTERNS = words(
    "BACULA_LOGLINE BACULA_LOG_NOOPEN BACULA_LOG_NOOPENDIR BACULA_LOG_NOSTAT BACULA_LOG_NO_AUTH COMBINEDAPACHELOG "
    "COMMONAPACHELOG EXIM_PID EXIM_REMOTE_HOST HAPROXYHTTP HAPROXYHTTPBASE HTTPD20_ERRORLOG HTTPD24_ERRORLOG "
    "HTTPD_ERRORLOG JAVAFILE JAVASTACKTRACEPART NAGIOS_TIMEPERIOD_TRANSITION SFW2 SHOREWALL SQUID3"
)


def has_newer_grok_pattern(case: Disagreement) -> bool:
    name = case.options.get("patterns", [""])[0].removeprefix("%{").removesuffix(":whole}")
    return name in NEWER_GROK_PATTERNS or (name == "NAGIOSLOGLINE" and case.mentions("TIMEPERIOD TRANSITION"))


def lists_repeated_captures(case: Disagreement) -> bool:
    if case.kind != "grok" or not case.sluice.document:
        return False
    firsts = {
        key: held[0] if isinstance(held, list) and case.source.get(key) != held else held
        for key, held in case.sluice.document.items()
    }
    return firsts == case.server.document


def renames_item_to_routing(case: Disagreement) -> bool:
    routing = (case.server.document or {}).get("_routing")
    was_no_string = routing is not None and json.dumps(routing) not in json.dumps(case.source)
    return case.kind == "rename" and was_no_string and case.says(SUCCESS, "is out of bounds for array")


def appends_no_list(case: Disagreement) -> bool:
    expands_no_list = case.kind == "dot_expander" and case.mentions(rf'"{case.options["field"]}": \[\]')
    return (expands_no_list or (case.kind == "append" and case.options["value"] == [])) and not case.sluice.causes


def drops_duplicates_of_new_list(case: Disagreement) -> bool:
    if case.options.get("allow_duplicates", True) or not (case.server.document and case.sluice.document):
        return False
    return without_duplicates(case.server.document) == without_duplicates(case.sluice.document)


def without_duplicates(value: object) -> object:
    if isinstance(value, dict):
        return {key: without_duplicates(held) for key, held in value.items()}
    if not isinstance(value, list):
        return value
    return [without_duplicates(item) for index, item in enumerate(value) if item not in value[:index]]


def writes_half_as_mark(case: Disagreement) -> bool:
    marked = re.sub(HALF, "?", str(case.server))
    return json.loads(marked) == case.sluice.document if case.server.document else marked == str(case.sluice)


def keeps_pair_whole(case: Disagreement) -> bool:
    """Whether the results are equal once each pair that the server cut is put together again."""

    def whole(halves: re.Match[str]) -> str:
        return (halves[1] + halves[2]).encode("utf-16", "surrogatepass").decode("utf-16")

    return case.kind in ("gsub", "split", "foreach") and case.same_after(f"({HIGH_HALF}).*?({LOW_HALF})", whole)


def works_on_half(case: Disagreement) -> bool:
    """Whether a script cuts a pair, and the server's result still holds a half."""
    cuts_pair = case.kind == "script" and case.mentions(r"\.(substring|replace)\(") and case.mentions("😀")
    return cuts_pair and bool(re.search(HALF, str(case.server)))


def later_passes_equality(case: Disagreement) -> bool:
    """Whether the server, once it has met other types, ends as sluice does, or at another operator's fault."""
    later = replace(case, server=case.server.later or case.server)
    return str(later.server) == str(case.sluice) or later.says(GENERAL_OPERATOR_FAULT, LINKED_OPERATOR_FAULT)


def sorted_fields(fields: re.Match[str]) -> str:
    return ", ".join(sorted(fields[0][1:-1].split(", ")))


# sluice follows Elasticsearch's source, where OpenSearch's has parted from it.
ELASTICSEARCH_DIFFERS: dict[str, Rule] = {
    "a path with an empty part is not valid": lambda case: case.says(ANY, r"path \[(\..*|.*\.\..*)\] is not valid"),
    "metadata has types": lambda case: case.says(ANY, r": _routing \[.*is wrong type, expected assignable"),
    "metadata has types, and rename cannot put a list's last item back": renames_item_to_routing,
    "append: an empty list changes nothing": appends_no_list,
    "append: a new list has no duplicates either": drops_duplicates_of_new_list,
    "bytes: fractions are read": lambda case: case.kind == "bytes" and case.says(r'input string: "1\.5"', ANY),
    "bytes: a padded 0 or -1 needs a unit": lambda case: (
        case.kind == "bytes" and case.says(ANY, r"value \[(0|-1) \] as a size in bytes: unit is missing")
    ),
    "convert: the messages for a bad ip": lambda case: case.says(
        "is not a valid ipv4/ipv6 address", "is not an IP string literal|to class java.lang.String|^null_pointer"
    ),
    "date: the common ISO formats give no reason": lambda case: (
        case.kind.startswith("date") and case.says("^date_time_", "Failed to parse with all enclosed parsers")
    ),
    "date: a strict year has just four digits": lambda case: (
        case.mentions('"strict_') and case.says("at index 0$", "found at index 4$")
    ),
    "dissect: a prefix may hold any character": lambda case: (
        case.kind == "dissect" and not case.options["pattern"].partition("%{")[0].isascii()
    ),
    "dot_expander: the message for a null parent": lambda case: case.says('"map" is null', "is null, cannot expand"),
    "dot_expander: a key that cannot be expanded is lost": lambda case: (
        case.says("cannot expend", "cannot expand") and bool(case.sluice.document)
    ),
    "grok: a pattern has a newer definition": has_newer_grok_pattern,
    "grok: a repeated capture gives a list": lists_repeated_captures,
    "json: a message quotes the text": lambda case: (
        case.says(JACKSON, JACKSON) and case.same_after(r"\[Source: .*", "")
    ),
    "json: characters are parsed, not bytes": lambda case: (
        case.says(JACKSON + ": Unexpected end-of-input", JACKSON + ": Unexpected end-of-input")
        or case.says("in numeric value", "end-of-input in a Number value")
        or case.says("expected a value", "expected a valid value")
        or case.says(JACKSON, r"CTRL-CHAR, code 0\)")
        or case.says(JACKSON, JACKSON + r": [^\n]*[^\x00-\x7e][^\n]*\n")
    ),
    "json: text after the value fails": lambda case: any("strict_json_parsing" in each for each in case.sluice.causes),
    "json: add_to_root reports a missing field": lambda case: case.says("cannot add non-map", "not present as part"),
    "Painless: join separates a leading empty item": lambda case: (
        case.kind == "script"
        and case.mentions(r"\.join\(")
        and case.mentions(r"""\["", |"[xyst]": ""|\[''|new HashSet.*"texts": \[[^]]*, ""[],]""")
    ),
    "Painless: the messages for a null def": lambda case: (
        case.says(r'because "(receiver|callArgs\[0\])" is null', "from a null def reference")
        or case.says("^null_pointer_exception: None", 'because "value" is null')
    ),
    "rename: an empty path is a missing field": lambda case: case.says("field path cannot be", r"field \[\] doesn't"),
    "remove: the message for a missing field": lambda case: (
        case.kind == "remove" and case.says("doesn't exist", PATH_FAULT)
    ),
    "templates: {{.}} without an item prints another class": lambda case: (
        case.mentions(r"\{\{\.\}\}")
        and "DelegatingMapView" in str(case.sluice)
        and bool(re.search(r"_ingest(=|%3D)", str(case.server)))
    ),
    "user_agent: no dot ends a version": lambda case: case.same_after(r'("version": "[\d.]+)\."', r'\1"'),
    "three messages are spelled otherwise": lambda case: case.same_after(
        r"(?<=cannot exp)[ae](?=nd)|(?<=parse empty date)time|(?<=key-value pairs\.) ", ""
    ),
}

# The server has no answer that the pipeline and the document fix.
SERVER_UNSTEADY: dict[str, Rule] = {
    "grok: the server runs out of time by the clock": lambda case: case.says(r"interrupted after \[1000\] ms", ANY),
    "Painless: == on a boolean and a number throws at first, and later is false as in sluice": lambda case: (
        case.says(r"Cannot cast java.lang.Boolean to java.lang.(Integer|Long|Float|Double)$", ANY)
        and case.mentions("[=!]=")
        and later_passes_equality(case)
    ),
    "date: Java lists a parse's fields by identity hash, which changes from run to run": lambda case: (
        case.says("^date_time_|temporal", "^date_time_|temporal") and case.same_after(r"\{[^}]*\}", sorted_fields)
    ),
}

# Rows of docs/differences.md. Every string is valid UTF-8, operators keep no state, and faults are found at load.
SLUICE_DIFFERS: dict[str, Rule] = {
    "half of a surrogate pair is written as ?": writes_half_as_mark,
    "half of a surrogate pair is ? to the rest of a script": works_on_half,
    "an empty match does not cut a surrogate pair": keeps_pair_whole,
    "Painless: an operator that has met other types in the same run words its failure as at first": lambda case: (
        case.says(GENERAL_OPERATOR_FAULT, LINKED_OPERATOR_FAULT) and case.mentions(r"e -> e [+%]|(for|while) \(")
    ),
    "a bad regex is refused at load": lambda case: (
        case.sluice.refused and case.says(ANY, r"\[separator\] Invalid regex pattern. Unclosed group")
    ),
}

RULES = {
    "Elasticsearch differs": ELASTICSEARCH_DIFFERS,
    "no steady answer": SERVER_UNSTEADY,
    "sluice differs": SLUICE_DIFFERS,
}


def explain(case: Disagreement) -> str | None:
    names = (f"{group}: {name}" for group, rules in RULES.items() for name, applies in rules.items() if applies(case))
    return next(names, None)
