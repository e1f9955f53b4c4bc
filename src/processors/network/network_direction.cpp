#include "net/network.hpp"
#include "processors/built_in.hpp"

namespace sluice {
namespace {

/// A network that is not valid fails only the documents whose search gets as far as it.
using Networks = std::span<const Result<net::Network>>;

Result<bool> is_internal(Arena& arena, Networks networks, Value text) {
  if (networks.empty()) return false;
  const Result<net::IpAddress> address = net::IpAddress::parse(arena, text.as_string());
  if (!address) return address.error();
  for (const Result<net::Network>& network : networks) {
    if (!network) return network.error();
    if (network->contains(*address)) return true;
  }
  return false;
}

/// Says which ends of a flow lie in the internal networks.
class NetworkDirection final : public Processor {
 public:
  explicit NetworkDirection(Options& options)
      : source_ip_(options.get_or<Path>("source_ip", "source.ip")),
        destination_ip_(options.get_or<Path>("destination_ip", "destination.ip")),
        target_field_(options.get_or<Path>("target_field", "network.direction")),
        networks_field_(options.optional<Path>("internal_networks_field")),
        ignore_missing_(options.get_or("ignore_missing", true)) {
    const std::optional<Option> listed = options.find("internal_networks");
    if (!listed && !networks_field_)
      options.refuse("internal_networks", "or [internal_networks_field] must be specified");
    if (!listed) return;
    if (networks_field_)
      listed->refuse("and [internal_networks_field] cannot both be used in the same processor");

    for (const Option& item : listed->items()) {
      const mustache::Template& name = templates_.emplace_back(item.as<mustache::Template>());
      if (!name.is_literal()) continue;
      const Result<net::Network> network = net::Network::parse(options.arena(), name.text());
      if (network) {
        fixed_.push_back(network);
      } else {
        item.warn("invalid-network", network.error().get()->message(options.arena()).as_string());
      }
    }
  }

  Status apply(IngestDocument& doc) const override {
    if (!networks_field_) {
      if (fixed_.size() == templates_.size()) return classify(doc, fixed_);
      return classify_by_names(doc, templates_,
                               [&doc](const mustache::Template& name) { return doc.render(name); });
    }
    const Value* names = doc.find(*networks_field_);
    if (names == nullptr) return ignore_missing_ ? Status{} : doc.missing(*networks_field_);
    if (names->is_null()) return undecided(doc);
    if (!names->is_list()) return doc.wrong_type(*networks_field_, *names, "java.util.ArrayList");
    return classify_by_names(doc, names->as_list(), [&](Value name) -> Result<std::string_view> {
      if (name.is_string()) return name.as_string();
      return doc.wrong_type(*networks_field_, name, "java.lang.String");
    });
  }

 private:
  template <class Names, class TextOf>
  Status classify_by_names(IngestDocument& doc, const Names& names, const TextOf& text_of) const {
    auto* const networks = doc.arena().allocate_array<Result<net::Network>>(names.size());
    for (std::size_t index = 0; index < names.size(); ++index) {
      const Result<std::string_view> text = text_of(names[index]);
      std::construct_at(networks + index, text ? net::Network::parse(doc.arena(), *text) : text.error());
    }
    return classify(doc, {networks, names.size()});
  }

  Status classify(IngestDocument& doc, Networks networks) const {
    const Result<Value> source = doc.get_string(source_ip_, ignore_missing_);
    if (!source || source->is_null()) return source ? undecided(doc) : source.error();
    const Result<Value> destination = doc.get_string(destination_ip_, ignore_missing_);
    if (!destination || destination->is_null()) return destination ? undecided(doc) : destination.error();

    const Result<bool> from_inside = is_internal(doc.arena(), networks, *source);
    if (!from_inside) return from_inside.error();
    const Result<bool> to_inside = is_internal(doc.arena(), networks, *destination);
    if (!to_inside) return to_inside.error();
    if (*from_inside) return doc.set(target_field_, *to_inside ? "internal" : "outbound");
    return doc.set(target_field_, *to_inside ? "inbound" : "external");
  }

  Status undecided(const IngestDocument& doc) const {
    return ignore_missing_ ? Status{} : doc.fail("unable to calculate network direction from document");
  }

  Path source_ip_;
  Path destination_ip_;
  Path target_field_;
  std::optional<Path> networks_field_;
  std::vector<mustache::Template> templates_;
  std::vector<Result<net::Network>> fixed_;
  bool ignore_missing_;
};

}  // namespace

ProcessorPtr make_network_direction(Options& options) { return std::make_unique<NetworkDirection>(options); }

}  // namespace sluice
