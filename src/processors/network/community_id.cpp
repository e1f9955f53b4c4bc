#include "net/community_id.hpp"

#include "processors/built_in.hpp"

namespace sluice {
namespace {

/// Gives a network flow the id that other tools give it too.
class CommunityId final : public Processor {
 public:
  explicit CommunityId(Options& options)
      : source_ip_(options.get_or<Path>("source_ip", "source.ip")),
        source_port_(options.get_or<Path>("source_port", "source.port")),
        destination_ip_(options.get_or<Path>("destination_ip", "destination.ip")),
        destination_port_(options.get_or<Path>("destination_port", "destination.port")),
        iana_number_(options.get_or<Path>("iana_number", "network.iana_number")),
        transport_(options.get_or<Path>("transport", "network.transport")),
        icmp_type_(options.get_or<Path>("icmp_type", "icmp.type")),
        icmp_code_(options.get_or<Path>("icmp_code", "icmp.code")),
        target_field_(options.get_or<Path>("target_field", "network.community_id")),
        seed_(options.get_or("seed", 0)),
        ignore_missing_(options.get_or("ignore_missing", true)) {
    if (seed_ < 0 || seed_ > 65535) options.refuse("seed", "must be a value between 0 and 65535");
  }

  Status apply(IngestDocument& doc) const override {
    const Result<Value> source = doc.get_string(source_ip_, ignore_missing_);
    if (!source) return source.error();
    const Result<Value> destination = doc.get_string(destination_ip_, ignore_missing_);
    if (!destination) return destination.error();

    const auto read = [&doc](const Path& path, bool may_be_missing) -> Result<Value> {
      if (const Value* value = doc.find(path)) return *value;
      return may_be_missing ? Result<Value>(Value()) : doc.missing(path);
    };
    const net::Flow flow{.source_ip = *source,
                         .destination_ip = *destination,
                         .iana_number = *read(iana_number_, true),
                         .transport = read(transport_, ignore_missing_),
                         .source_port = read(source_port_, ignore_missing_),
                         .destination_port = read(destination_port_, ignore_missing_),
                         .icmp_type = *read(icmp_type_, true),
                         .icmp_code = *read(icmp_code_, true)};
    const Result<Value> id = ignore_missing_ ? net::community_id_or_null(doc.arena(), flow, seed_)
                                             : net::community_id(doc.arena(), flow, seed_);
    return id && !id->is_null() ? doc.set(target_field_, *id) : id.error();
  }

 private:
  Path source_ip_;
  Path source_port_;
  Path destination_ip_;
  Path destination_port_;
  Path iana_number_;
  Path transport_;
  Path icmp_type_;
  Path icmp_code_;
  Path target_field_;
  std::int32_t seed_;
  bool ignore_missing_;
};

}  // namespace

ProcessorPtr make_community_id(Options& options) {
  if (SLUICE_WITH_OPENSSL == 0) options.refuse_unbuilt("community_id", "SLUICE_WITH_OPENSSL");
  return std::make_unique<CommunityId>(options);
}

}  // namespace sluice
