#include <algorithm>
#include <array>

#include "document/nesting.hpp"
#include "document/numbers.hpp"
#include "processors/built_in.hpp"
#include "processors/fields/merging.hpp"
#include "processors/support/metadata.hpp"
#include "text/embedded_json.hpp"

namespace sluice {
namespace {

/// The ECS fields that OpenTelemetry counts as a resource's; sorted.
constexpr auto resource_attributes = std::to_array<std::string_view>({
    "agent.build.original",
    "agent.ephemeral_id",
    "agent.id",
    "agent.name",
    "agent.type",
    "agent.version",
    "cloud.account.id",
    "cloud.availability_zone",
    "cloud.provider",
    "cloud.region",
    "cloud.service.name",
    "container.id",
    "container.image.hash.all",
    "container.image.name",
    "container.image.tag",
    "container.name",
    "container.runtime",
    "device.id",
    "device.manufacturer",
    "device.model.identifier",
    "device.model.name",
    "faas.name",
    "faas.version",
    "host.architecture",
    "host.id",
    "host.ip",
    "host.mac",
    "host.name",
    "host.type",
    "log.file.path",
    "process.args",
    "process.command_line",
    "process.executable",
    "process.pid",
    "service.environment",
    "service.name",
    "service.node.name",
    "service.version",
    "user_agent.original",
});

bool is_map_or_null(Value value) { return value.is_map() || value.is_null(); }

bool is_open_telemetry(const Map& source) {
  const Value resource = source.get("resource");
  const Value body = source.get("body");
  if (!resource.is_map() ||
      !std::ranges::all_of(std::array{resource.as_map().get("attributes"), source.get("scope"),
                                      source.get("attributes"), body},
                           is_map_or_null))
    return false;
  if (body.is_null()) return true;
  const Value text = body.as_map().get("text");
  return (text.is_null() || text.is_string()) && !body.as_map().get("structured").is_string();
}

/// Removes a field, nested or dotted, and a parent that this leaves empty.
std::optional<Value> take(Map& source, std::string_view name) {
  const std::size_t dot = name.find('.');
  Map::Entry* parent = dot != std::string_view::npos ? source.find_entry(name.substr(0, dot)) : nullptr;
  const bool nested =
      parent != nullptr && parent->value.is_map() && parent->value.as_map().contains(name.substr(dot + 1));
  Map& holder = nested ? parent->value.as_map() : source;
  Map::Entry* entry = holder.find_entry(nested ? name.substr(dot + 1) : name);
  if (entry == nullptr) return std::nullopt;
  const Value value = entry->value;
  holder.erase(*entry);
  if (nested && holder.empty()) source.erase(*parent);
  return value;
}

/// Sorts the leaves of nested maps, under dotted names, into the document's attributes and its resource's.
struct Attributes {
  Map* own;
  Map* of_resource;

  void add(std::string_view name, Value value) const {
    if (!value.is_map())
      return (std::ranges::binary_search(resource_attributes, name) ? of_resource : own)->set(name, value);
    const Nesting nesting;
    for (const Map::Entry& entry : value.as_map()) {
      Text child(own->arena());
      child.append(name);
      child.append('.');
      java::append(child, entry.key.value());
      add(child.finish(), entry.value);
    }
  }
};

/// Reshapes a document to OpenTelemetry's layout.
class NormalizeForStream final : public Processor {
 public:
  Status apply(IngestDocument& doc) const override {
    Map& source = doc.source();
    if (is_open_telemetry(source)) return {};
    Arena& arena = doc.arena();

    Map* body = Map::make(arena);
    if (Map* structured = take_json_message(doc)) {
      if (!structured->contains("@timestamp")) {
        body->add("structured", structured);
      } else if (const Status merged = merge_into_source(doc, *structured, true); !merged) {
        return merged;
      }
    }
    if (const std::optional<Value> text = take(source, "message")) body->add("text", *text);

    Map top(arena, 8);
    if (!body->empty()) top.add("body", body);
    for (const auto& [from, to] :
         {std::pair("span.id", "span_id"), {"trace.id", "trace_id"}, {"log.level", "severity_text"}}) {
      if (const std::optional<Value> value = take(source, from)) top.add(to, *value);
    }

    const Attributes attributes{Map::make(arena, source.size()), Map::make(arena)};
    for (Map::Entry& entry : source) {
      const std::string_view name = java::to_string(arena, entry.key.value());
      if (name == "@timestamp" || metadata::is_key(entry.key)) continue;
      attributes.add(name, entry.value);
      source.erase(entry);
    }
    Map* resource = Map::make(arena, 1);
    resource->add("attributes", attributes.of_resource);
    top.add("attributes", attributes.own);
    top.add("resource", resource);
    return merge_into_source(doc, top, false);
  }

 private:
  /// Null, with the message left in place, unless it holds a JSON object.
  static Map* take_json_message(IngestDocument& doc) {
    const Value message = doc.source().get("message");
    const std::string_view text = message.is_string() ? java_trim(message.as_string()) : "";
    if (!text.starts_with('{') || !text.ends_with('}')) return nullptr;
    const Result<Value> object = json::read_embedded(
        doc.arena(), text, true, {.nesting = doc.limits().document_nesting, .duplicate_keys = true});
    if (!object) return nullptr;
    doc.source().erase("message");
    return &object->as_map();
  }
};

}  // namespace

ProcessorPtr make_normalize_for_stream(Options& /*options*/) {
  return std::make_unique<NormalizeForStream>();
}

}  // namespace sluice
