"""Few steps, each of which reads a large value or runs long code. And what must still pass at that size."""

import json

from trial import ENDS, OK, foreach, one, script, step

MEBIBYTE = 1 << 20
MANY = 100_000
LIMIT = "script_steps|processor_runs|document_memory|maximum number of statements"

DOCUMENT = json.dumps(
    {
        **{name: "a" * MEBIBYTE for name in "st"},
        "e": "é" * MEBIBYTE,
        "b": " " * MEBIBYTE,
        **{name: [i * 7919 % MANY for i in range(MANY)] for name in "lk"},
        **{name: {f"k{i}": [i] for i in range(MANY)} for name in "mn"},
    }
)


def endless(body, before="x = null"):
    return script(f"def x; {before}; while (ctx.l != null) {{ {body} }}")


def large_values():
    for body in (
        *("x = ctx.s == ctx.t", "x = ctx.l == ctx.k", "x = ctx.m == ctx.n", "ctx.m.equals(ctx.n)"),
        *("ctx.s.hashCode()", "ctx.m.hashCode()", "x = ctx.m[ctx.s]", "ctx.m.containsKey(ctx.n)", "x = [ctx.m: 1]"),
        *("ctx.s.compareTo(ctx.t)", "ctx.e.compareToIgnoreCase(ctx.e)", "ctx.s.equalsIgnoreCase(ctx.t)"),
        *("ctx.s.contains('ab')", "ctx.s.indexOf('b')", "ctx.s.lastIndexOf('ab')", "ctx.s.startsWith(ctx.t)"),
        *("ctx.b.trim()", "ctx.s.toLowerCase()", "ctx.e.toUpperCase()", "ctx.s.sha512()", "ctx.s.replace('b', '')"),
        *("x = ctx.s.substring(1); x.length(); ctx.s = x", "x = ctx.s =~ /ab/", "x = ctx.e ==~ /.*/"),
        *("ctx.l.contains('a')", "ctx.l.contains(-1)", "[ctx.m].contains(ctx.n)", "ctx.m.containsValue([0.5])"),
        *("ctx.l.add(1, ctx.l.remove(1))", "ctx.l.containsAll(ctx.k)", "ctx.l.removeIf(v -> v == null)"),
        *("new ArrayList(ctx.l).sort(null)", "Collections.shuffle(ctx.l)", "Collections.max(ctx.l)"),
        *("new HashMap(ctx.m)", "new TreeMap().putAll(ctx.m)", "new HashSet(ctx.l)", "ctx.m.putAll(ctx.n)"),
        *("ctx.m.toString()", "x = '' + ctx.l", "Json.dump(ctx.m)", "ctx.m.keySet().iterator()"),
        *("ctx.l.stream().count()", "ctx.l.stream().sorted().findFirst()", "ctx.l.stream().distinct().toArray()"),
        *("for (v in ctx.l) if (v == null) break", "for (k in ctx.m.keySet()) break"),
    ):
        yield one(f"for ever {body}", LIMIT, endless(body), document=DOCUMENT)
    builder = "def b = new StringBuilder(ctx.s)"
    emptied = "ctx.m.keySet().removeIf(k -> k != 'k1')"
    for before, body in (
        (builder, "b.insert(0, 'a').deleteCharAt(0)"),
        (builder, "b.reverse()"),
        (builder, "b.setLength(0); b.append(ctx.s)"),
        (emptied, "x = '' + ctx.m"),
        (emptied, "ctx.m.values().removeIf(v -> v == null)"),
        ("def a = new HashSet(ctx.l), b = new HashSet(ctx.l)", "a.equals(b)"),
        ("def set = new HashSet(); long n", "n++; set.add(n << 32 | n)"),
    ):
        yield one(f"for ever {body}", LIMIT, endless(body, before), document=DOCUMENT)


def long_code():
    for statement in (
        *("x = ctx.a?.b;", "if (ctx.a != null) { x = 1 }", "x = Math.pow(1.5, 2.5);", "x = 'a'.sha256();"),
        *("x = Double.parseDouble('1.2345e-7');", "x = 'abc' =~ /b/;", "x = '' + 1.2345 + x?.isEmpty();"),
        "x = ZonedDateTime.parse('2025-01-01T00:00:00Z[Europe/Paris]');",
        "x = DateTimeFormatter.ofPattern('yyyy MMM'.trim());",
        "x = String.format('%.3f', new def[] {1.5});",
        "try { Integer.parseInt('a') } catch (Exception e) {}",
        "try { DateTimeFormatter.ofPattern('bad') } catch (Exception e) {}",
        "try { LocalDate.parse('bad') } catch (Exception e) {}",
    ):
        yield one(f"for ever 1,000 times {statement}", LIMIT, endless(statement * 1000), document='{"l":1}')
    long = "ctx.a = 1;" * MANY
    yield one("for ever a long function", LIMIT, script(f"void f(def ctx) {{ {long} }} while (ctx.a != 2) f(ctx)"))
    yield one("for ever a long condition", LIMIT, script("while (" + "ctx.a == 1 || " * MANY + "true) { ctx.b = 1 }"))
    yield one("for each item a long script", LIMIT, foreach(script(long)), document=DOCUMENT)


def processors():
    for kind, options in {
        "script": {"source": "ctx.r = ctx.s.hashCode()"},
        "drop": {"if": "ctx.s.contains('ab')"},
        "dissect": {"field": "s", "pattern": "%{a}ab%{b}"},
        "grok": {"field": "s", "patterns": ["%{NUMBER}"]},
        "gsub": {"field": "s", "pattern": "b", "replacement": ""},
        "kv": {"field": "s", "field_split": " ", "value_split": "="},
        "csv": {"field": "s", "target_fields": ["r"]},
        "convert": {"field": "s", "type": "auto"},
        "date": {"field": "s", "formats": ["ISO8601", "UNIX"]},
        "trim": {"field": "b", "target_field": "r"},
        "lowercase": {"field": "e"},
        "sort": {"field": "k", "target_field": "r"},
        "join": {"field": "k", "separator": "", "target_field": "r"},
        "append": {"field": "k", "value": 99_999, "allow_duplicates": False},
        "dot_expander": {"field": "*", "path": "m"},
        "fingerprint": {"fields": ["m"]},
        "set": {"field": "r", "value": "{{s}}"},
        "fail": {"message": "{{#l}}{{#l}}{{/l}}{{/l}}"},
        "remove": {"field": "{{{s}}}"},
        **dict.fromkeys(["html_strip", "json", "urldecode", "uri_parts", "user_agent", "bytes"], {"field": "s"}),
    }.items():
        body = foreach(step(kind, **options, ignore_failure=True), 2)
        yield one(f"for each item {kind}", LIMIT, body, document=DOCUMENT)
    scans = script("for (int i = 0; i < 400; i++) ctx.s.hashCode()")
    yield one("many scripts, each within its limit", LIMIT, *[scans] * 1000, document=DOCUMENT)
    yield one("many processors on one text", ENDS, *[step("lowercase", field="e")] * 10_000, document=DOCUMENT)


def real_work():
    events = [{"id": i, "Name": f"Event {i}", "note": "Some Text " * 20, "tags": ["a", ""]} for i in range(40_000)]
    document = json.dumps({"events": events, "message": "Some words, " * 400_000})
    walk = """
        def clean(def v) {
          if (v instanceof Map) {
            def copy = [:];
            for (e in v.entrySet()) copy[e.getKey().toLowerCase().replace('-', '_')] = e.getValue() instanceof String
              ? e.getValue().trim().toLowerCase() : e.getValue();
            return copy;
          }
          return v;
        }
        for (int i = 0; i < 3; i++) ctx.events = ctx.events.stream().map(v -> clean(v)).collect(Collectors.toList());
    """
    for name, source in {
        "three walks": walk,
        "copies and comparisons": "for (int i = 0; i < 5; i++) ctx.r = Json.load(Json.dump(ctx.events)) == ctx.events",
        "a sort": "ctx.events.sort((a, b) -> a.Name.compareTo(b.Name))",
        "a set": "ctx.r = new HashSet(ctx.events).size()",
        "a search at each word": "for (int at = 0; at >= 0; at = ctx.message.indexOf(',', at + 1)) ctx.r = at",
        "a look at each letter": "for (int i = 0; i < 900000; i++) ctx.r = ctx.message.charAt(i) == (char) 'a'",
        "a match at each word": "def m = /words/.matcher(ctx.message); while (m.find()) ctx.r = m.group()",
    }.items():
        yield one(f"15 MB, and {name}", OK, script(source), document=document)
    asks = [step("drop", **{"if": f"ctx.message.contains('absent {i}')"}) for i in range(300)]
    yield one("15 MB, and 300 conditions", OK, *asks, document=document)


def trials():
    yield from large_values()
    yield from long_code()
    yield from processors()
    yield from real_work()
