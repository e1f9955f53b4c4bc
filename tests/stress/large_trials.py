"""Whatever grows: past each limit, output that doubles, and long inputs that invite quadratic time."""

import json

from trial import ENDS, OK, Trial, foreach, one, pipeline, script, step, text

MEBIBYTE = 1 << 20
MEMORY = "document_memory"
STEPS = "maximum number of statements"
MANY = 100_000


def items(values):
    return json.dumps({"l": list(values)})


def past_each_limit():
    yield one("document_size", "document_size", document=text("a" * 100 * MEBIBYTE))
    yield one("just under document_size", OK, document=text("a" * 99 * MEBIBYTE))
    yield one("document_nesting", "^failed.*1000", document='{"a":' + "[" * MEBIBYTE + "]" * MEBIBYTE + "}")
    yield one("document_memory, by input", MEMORY, document='{"a":[' + "{}," * 10 * MEBIBYTE + "{}]}")
    yield one("emitted_documents", "emitted_documents", step("explode", field="l"), document=items(range(10_001)))
    yield one("definition_size", "^refused.*larger", step("set", field="a", value="a" * 8 * MEBIBYTE))
    yield one("definition_nesting", "^refused.*200", foreach(step("drop"), MANY))
    chain = [pipeline(step("pipeline", name=f"p{i + 1}")) for i in range(100)]
    yield Trial("nested_pipelines", "nested pipelines", [*chain, pipeline()])
    loops = foreach(step("set", field="a", value=1), 4)
    yield one("processor_runs, by loops", "processor_runs", loops, document=items(range(100)))
    twice = [pipeline(*[step("pipeline", name=f"p{i + 1}")] * 2) for i in range(90)]
    yield Trial("processor_runs, by pipelines", "processor_runs", [*twice, pipeline()])
    names = {f"P{i}": f"%{{P{i + 1}}}%{{P{i + 1}}}" for i in range(60)}
    for last in ("a", ""):
        grok = step("grok", field="m", patterns=["%{P0}"], pattern_definitions=names | {"P60": last})
        yield one(f"grok_expansion of '{last}'", "^refused.*expands", grok)
    for kind, options in {
        "grok": {"patterns": [r"^(a+)+\1b"]},
        "gsub": {"pattern": r"^(a+)+\1b", "replacement": ""},
    }.items():
        yield one(f"regex_work in {kind}", "^failed", step(kind, field="m", **options), document=text("a" * 60 + "cb"))
    yield one("script_steps", STEPS, script("while (ctx.a == null) { ctx.b = 1 }"))
    yield one("script_call_depth", "depth of calls", script("int f(int n) { f(n + 1) } f(0)"))
    sections = step("set", field="a", value="{{#l}}" * 8 + "x" + "{{/l}}" * 8)
    yield one("template_output", "^failed", sections, document=items(range(100)))
    silent = step("set", field="a", value="{{#l}}" * 8 + "{{/l}}" * 8)
    yield one("template_output, of nothing", ENDS, silent, document=items(range(100)))


def fixed_bounds():
    """Those that take too much memory for the tests."""
    for name, (under, past), fault, make in (
        ("pieces of a split", (8_388_607, 8_388_608), "^failed", lambda n: (",", ",".join("a" * n))),
        ("parts of a regex", (999_990, 1_000_001), "^refused.*too large", lambda n: ("." * n, "a")),
        (
            "choices of a search",
            (2_000_000, 8_400_000),
            "^failed",
            lambda n: (r"^(?:a|ab)*?(?:(a)|b)*\1c", "a" * n + "c"),
        ),
    ):
        for size, expected in ((under, OK), (past, fault)):
            separator, subject = make(size)
            yield one(f"{size} {name}", expected, step("split", field="m", separator=separator), document=text(subject))


def doubling():
    start = '{"m":"ab","l":["ab"],"a":{"b":1}}'
    for name, steps in {
        "copies": [step("set", field=f"a.c{i}", copy_from="a") for i in range(60)],
        "appends": [step("append", field="l", copy_from="l")] * 60,
        "replacements": [step("gsub", field="m", pattern=".+", replacement="$0$0")] * 60,
        "empty matches": [step("gsub", field="m", pattern="", replacement="x" * 1000)] * 10,
        "strings": [script("for (int i = 0; i < 60; i++) ctx.m += ctx.m")],
        "builders": [script("def b = new StringBuilder('ab'); for (int i = 0; i < 60; i++) b.append(b)")],
        "lists": [script("for (int i = 0; i < 60; i++) ctx.l.addAll(ctx.l)")],
        "escapes": [script("for (int i = 0; i < 60; i++) ctx.m = Json.dump(ctx.m)")],
        "one array": [script("ctx.a = new long[2000000000]")],
    }.items():
        yield one(f"doubling {name}", "^failed", *steps, document=start)
    shared = "def v = [1], w = [1]; for (int i = 0; i < 60; i++) { v = [v, v]; w = [w, w] } "
    for use in ("ctx.v = v", "v.hashCode()", "v.toString()", "ctx.r = v == w", "Json.dump(v)"):
        yield one(f"shared halves, then {use}", "^failed", script(shared + use))
    for use in (
        step("fingerprint", fields=["v"]),
        step("set", field="c", copy_from="v"),
        step("set", field="c", value="{{v}}"),
        step("append", field="v", copy_from="w", allow_duplicates=False),
    ):
        yield one(f"shared halves, then {use[:30]}", "^failed", script(shared + "ctx.v = v; ctx.w = w"), use)
    yield one("calls that fork", STEPS, script("int f(int n) { n == 0 ? 1 : f(n - 1) + f(n - 1) } f(60)"))
    blame = step("set", field="m", value="{{_ingest.on_failure_message}}")
    chain = [step("fail", message="{{m}}{{m}}", on_failure=[json.loads(blame)])] * 60
    yield one("errors that quote errors", ENDS, *chain, document=start)
    caught = "def e = new Exception('x'); while (ctx.m != null) try { throw e } catch (Exception f) { e = f }"
    yield one("errors that are caught", "^failed", script(caught), document=start)
    ignored = foreach(step("convert", field="m", type="long", ignore_failure=True))
    yield one("errors that are ignored", ENDS, ignored, document=json.dumps({"m": "x" * 1000, "l": [0] * MANY}))


def long_inputs():
    units = ["a", " ", "é", "a=b ", '"', "\\", "%2", "a.", "<", "&#", "1", "[", "/", "<script>"]
    processors = {
        "grok": {"patterns": ["%{COMBINEDAPACHELOG}", "%{DATA:a} %{DATA:b} %{GREEDYDATA:c};"]},
        "dissect": {"pattern": "%{a->} %{b} aaaaaaab%{c}"},
        "kv": {"field_split": " ", "value_split": "=", "trim_value": "<>", "strip_brackets": True},
        "csv": {"target_fields": ["a", "b"], "trim": True},
        "convert": {"type": "auto"},
        "date": {"formats": ["ISO8601", "UNIX", "MMM d yyyy z"]},
        "split": {"separator": r"\s*,"},
        "redact": {"patterns": ["%{EMAILADDRESS:e}"]},
    }
    processors |= dict.fromkeys(["bytes", "cef", "html_strip", "json", "lowercase", "registered_domain", "trim"], {})
    processors |= dict.fromkeys(["uri_parts", "urldecode", "user_agent"], {})
    for unit in units:
        document = text(unit * (MEBIBYTE // len(unit)))
        for kind, options in processors.items():
            yield one(f"{kind} on a megabyte of {unit!r}", ENDS, step(kind, field="m", **options), document=document)


def long_values():
    line = text("a" * 99 * MEBIBYTE)
    yield one(
        "the longest line, quoted by an error",
        "^failed",
        step("dissect", field="m", pattern="%{a} %{b}"),
        document=line,
    )
    yield one("the longest line, split", ENDS, step("split", field="m", separator=""), document=line)
    yield one(
        "the longest line, in a script",
        ENDS,
        script("ctx.m = ctx.m.toUpperCase() + ctx.m.toCharArray().length"),
        document=line,
    )
    number = '{"m":' + "7" * MEBIBYTE + "}"
    for use in ("ctx.m.hashCode()", "ctx.m + 1", "ctx.m.doubleValue()", "new HashSet([ctx.m]).toString()"):
        yield one(f"a long number, then {use}", ENDS, script("ctx.r = " + use), document=number)
    name = "a" * MEBIBYTE
    for what, body in {
        "processor": step(name),
        "option": step("drop", **{name: 1}),
        "variable": script(name),
        "method": script(f"'a'.{name}()"),
        "number": script("1" * MEBIBYTE),
        "grok pattern": step("grok", field="m", patterns=["%{" + name + "}"]),
        "zone": step("date", field="m", formats=["y"], timezone=name),
        "locale": step("date", field="m", formats=["y"], locale=name),
    }.items():
        yield one(f"a long name of a {what}", ENDS, body)
    for unit in ("{{", "{{a}}", "%{", "%{a}", "(?i)", "[a-é]", "a|", "a?", "'", "\\p{L}"):
        long = unit * MANY
        for body in (
            step("set", field="a", value=long),
            step("dissect", field="m", pattern=long),
            step("grok", field="m", patterns=[long]),
            step("split", field="m", separator=long),
        ):
            yield one(f"a long run of {unit!r} in {body[:9]}", ENDS, body, document=text("a" * 100))
    yield one("a long constant, joined at load", ENDS, script("ctx.a = '" + "a" * 7 * MEBIBYTE + "'" + " + 'a'" * 190))


def many_members():
    keys = json.dumps({f"k{i}.a": i for i in range(MANY)})
    names = items(f"k{i}" for i in range(MANY))
    yield one("many dotted keys", OK, step("dot_expander", field="*"), document=keys)
    yield one("many keys, one kept", OK, step("remove", keep=["a"]), document=keys)
    yield one("many keys, normalized", OK, step("normalize_for_stream"), document=keys)
    yield one(
        "many keys, removed",
        OK,
        script("for (k in new ArrayList(ctx.keySet())) if (k.length() < 9 && k.contains('.')) ctx.remove(k)"),
        document=keys,
    )
    alike = [format(i, "017b").replace("0", "Aa").replace("1", "BB") for i in range(MANY)]
    colliding = json.dumps({"l": dict.fromkeys(alike, 1)})
    yield one("many keys of one Java hash", OK, foreach(step("set", field="a", value=1)), document=colliding)
    yield one("many items of one Java hash", OK, script("ctx.l = new HashSet(ctx.l)"), document=items(alike))
    yield one("many fields set", OK, foreach(step("set", field="a.{{_ingest._value}}", value=1)), document=names)
    distinct = step("append", field="a", value="{{_ingest._value}}", allow_duplicates=False)
    yield one("many distinct appends", OK, foreach(distinct), document=names)
    yield one("many items sorted", OK, step("sort", field="l"), document=names)
    yield one(
        "many items joined by +=", OK, script("String s = ''; for (v in ctx.l) s += v; ctx.s = s"), document=names
    )
    yield one("many items taken from the front", OK, script("while (!ctx.l.isEmpty()) ctx.l.remove(0)"), document=names)
    yield one("many processors", OK, *[step("set", field=f"a{i}", value=1, tag=f"t{i}") for i in range(MANY)])
    yield one("many wrong processors", "^refused", *[step("sett", field="a")] * MANY)
    yield one("many statements", ENDS, script("ctx.a = 1;" * MANY))
    yield one(
        "many groks",
        OK,
        *[step("grok", field="m", patterns=[f"%{{COMBINEDAPACHELOG}}{i}"], ignore_missing=True) for i in range(1000)],
    )
    yield one(
        "many large groks", ENDS, *[step("grok", field="m", patterns=["%{IP}" * 500 + str(i)]) for i in range(1000)]
    )


def limits_multiplied():
    """Each part stays within its own limit."""
    document = json.dumps({"m": "a" * 60 + "cb", "s": "a" * MEBIBYTE, "l": [0] * MANY})
    for name, body in {
        "scripts": foreach(script("for (int i = 0; i < 900000; i++) { ctx.a = i }")),
        "failing scripts": foreach(step("script", source="while (ctx.m != null) { ctx.a = 1 }", ignore_failure=True)),
        "searches": foreach(step("grok", field="m", patterns=[r"^(a+)+\1b"], ignore_failure=True)),
        "a script's searches": script(r"for (v in ctx.l) try { ctx.a = ctx.m =~ /^(a+)+\1b/ } catch (Exception e) {}"),
        "a script's scans of a list": script("for (v in ctx.l) ctx.l.contains(1)"),
        "a script's scans of a string": script("for (v in ctx.l) ctx.s.contains('ab')"),
        "a script's hashes": script("for (v in ctx.l) ctx.s.sha256()"),
        "a script's big numbers": script("def n = BigInteger.TEN.pow(9000); for (v in ctx.l) n.multiply(n).divide(n)"),
        "fingerprints": foreach(step("fingerprint", fields=["s"])),
    }.items():
        yield one(f"a loop of {name}", ENDS, body, document=document)


def trials():
    yield from past_each_limit()
    yield from fixed_bounds()
    yield from doubling()
    yield from long_inputs()
    yield from long_values()
    yield from many_members()
    yield from limits_multiplied()
