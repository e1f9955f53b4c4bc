#include "datetime/timestamp.hpp"
#include "document/java.hpp"
#include "painless/binding/bind.hpp"
#include "painless/library/ingest/field.hpp"

namespace sluice::painless {
namespace {

using NullableText = std::optional<std::string_view>;

constexpr char index_key[] = "_index";
constexpr char id_key[] = "_id";
constexpr char routing_key[] = "_routing";
constexpr char version_key[] = "_version";
constexpr char version_type_key[] = "_version_type";

template <const char* key>
NullableText get(Context& context, const Metadata& /*self*/) {
  const Value value = context.ctx().get(key);
  return value.is_null() ? std::nullopt : NullableText(java::to_string(context.arena(), value));
}

template <const char* key, class T = NullableText>
Status set(Context& context, const Metadata& /*self*/, T value) {
  return Field(&context.ctx(), key).set(context, Binding<T>::to(context, value));
}

Result<std::int64_t> version(Context& context, const Metadata& /*self*/) {
  constexpr std::int64_t any_version = -3;
  const Value value = context.ctx().get(version_key);
  return value.is_null() ? any_version : convert<std::int64_t>(context, value);
}

Value now(Context& context, const Metadata& /*self*/) {
  return datetime::make_timestamp(context.arena(), context.now());
}

constexpr Member members[] = {
    method<get<id_key>>("getId", {"metadata().id", "null"}),
    method<get<index_key>>("getIndex", {"ctx._index = 'logs'; metadata().index", "logs"}),
    method<now>("getNow", {"metadata().now.year > 2000", "true"}),
    method<get<routing_key>>("getRouting", {"ctx._routing = 'r'; metadata().routing", "r"}),
    method<version>("getVersion", {"metadata().version", "-3"}),
    method<get<version_type_key>>("getVersionType",
                                  {"ctx._version_type = 'external'; metadata().versionType", "external"}),
    method<set<id_key>>("setId", {"metadata().id = 'one'; ctx", "{_id=one}"}),
    method<set<index_key>>("setIndex", {"metadata().index = 'logs'; ctx", "{_index=logs}"}),
    method<set<routing_key>>("setRouting", {"metadata().routing = 'r'; ctx", "{_routing=r}"}),
    method<set<version_key, std::int64_t>>(
        "setVersion", {"metadata().version = 7; metadata().version++; ctx", "{_version=8}"}),
    method<set<version_type_key>>("setVersionType",
                                  {"metadata().versionType = 'external'; ctx", "{_version_type=external}"}),
};

}  // namespace

extern constexpr Class metadata_class{.name = Metadata::object_type.java_name, .members = members};

}  // namespace sluice::painless
