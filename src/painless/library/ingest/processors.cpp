#include "net/community_id.hpp"
#include "net/uri_parts.hpp"
#include "net/url_coding.hpp"
#include "painless/binding/bind.hpp"
#include "painless/binding/work.hpp"
#include "text/byte_size.hpp"
#include "text/embedded_json.hpp"
#include "text/letter_case.hpp"

namespace sluice::painless {
namespace {

using Address = std::optional<std::string_view>;

/// For an engine's function that takes an arena and a text.
template <auto function>
auto in_arena(Context& context, std::string_view text) {
  return function(context.arena(), text);
}

Result<std::string_view> lowercase(Context& context, std::string_view text) {
  return to_lower_case(context.arena(), text);
}
Result<std::string_view> uppercase(Context& context, std::string_view text) {
  return to_upper_case(context.arena(), text);
}

template <bool strict>
Result<Value> parse_json(Context& context, Value text) {
  if (!is_small(text)) count_whole(context, text);
  return json::read_embedded(context.arena(), text, strict, {.nesting = context.limits().document_nesting});
}

template <bool strict>
Status add_json_to(Context& context, Map& map, std::string_view key) {
  const Result<Value> parsed = parse_json<strict>(context, map.get(key));
  if (!parsed) return parsed.error();
  if (!parsed->is_map())
    return context.fail(errors::illegal_argument, "cannot add non-map fields to root of document");
  return call_method(context, "putAll", &map, {&*parsed, 1}).error();
}

Result<Value> seeded_community_id(Context& context, Address source, Address destination, Value iana_number,
                                  Value transport, Value source_port, Value destination_port, Value icmp_type,
                                  Value icmp_code, std::int32_t seed) {
  const net::Flow flow{Binding<Address>::to(context, source),
                       Binding<Address>::to(context, destination),
                       iana_number,
                       transport,
                       source_port,
                       destination_port,
                       icmp_type,
                       icmp_code};
  return net::community_id(context.arena(), flow, seed);
}

Result<Value> community_id(Context& context, Address source, Address destination, Value iana_number,
                           Value transport, Value source_port, Value destination_port, Value icmp_type,
                           Value icmp_code) {
  return seeded_community_id(context, source, destination, iana_number, transport, source_port,
                             destination_port, icmp_type, icmp_code, 0);
}

constexpr Member members[] = {
    static_method<in_arena<parse_byte_size>>("bytes", {"Processors.bytes('2kb')", "2048"}),
    static_method<community_id>(
        "communityId",
        {"Processors.communityId('128.232.110.120', '66.35.250.204', null, 'tcp', 34855, 80, null, null)",
         "1:LQU9qZlK+B5F3KDmev6m5PMibrg="}),
    static_method<seeded_community_id>(
        "communityId",
        {"Processors.communityId('128.232.110.120', '66.35.250.204', 6, null, 34855, 80, null, null, 1)",
         "1:3V71V58M3Ksw/yuFALMcW0LAHvc="}),
    static_method<parse_json<true>>("json", {"Processors.json('[1, 2]')[1]", "2"}),
    static_method<add_json_to<true>>("json",
                                     {R"(ctx.a = '{"b": 1}'; Processors.json(ctx, 'a'); ctx.b)", "1"}),
    static_method<parse_json<false>>("jsonLenient", {"Processors.jsonLenient('123 more')", "123"}),
    static_method<add_json_to<false>>(
        "jsonLenient", {R"(ctx.a = '{"b": 1} more'; Processors.jsonLenient(ctx, 'a'); ctx.b)", "1"}),
    static_method<lowercase>("lowercase", {"Processors.lowercase('Weir')", "weir"}),
    static_method<uppercase>("uppercase", {"Processors.uppercase('Weir')", "WEIR"}),
    static_method<in_arena<net::uri_parts>>(
        "uriParts", {"Processors.uriParts('https://example.org:8443/a.png').port", "8443"}),
    static_method<in_arena<net::url_decode>>("urlDecode", {"Processors.urlDecode('a%20b+c')", "a b c"}),
};

}  // namespace

extern constexpr Class processors_class{.name = "org.elasticsearch.ingest.common.Processors",
                                        .members = members};

}  // namespace sluice::painless
