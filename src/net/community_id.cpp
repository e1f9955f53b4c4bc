#include "net/community_id.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <optional>
#include <span>
#include <tuple>

#include "crypto/base64.hpp"
#include "crypto/hash.hpp"
#include "document/ascii.hpp"
#include "document/java.hpp"
#include "document/numbers.hpp"
#include "document/text.hpp"
#include "net/ip_address.hpp"

namespace sluice::net {
namespace {

constexpr std::int32_t icmp = 1;
constexpr std::int32_t tcp = 6;
constexpr std::int32_t udp = 17;
constexpr std::int32_t icmp_v6 = 58;
constexpr std::int32_t sctp = 132;

constexpr std::pair<std::string_view, std::int32_t> protocol_names[] = {
    {"tcp", tcp}, {"udp", udp},  {"icmp", icmp}, {"ipv6-icmp", icmp_v6}, {"icmpv6", icmp_v6}, {"igmp", 2},
    {"gre", 47},  {"eigrp", 88}, {"ospf", 89},   {"pim", 103},           {"sctp", sctp},
};

/// Message types that answer each other. Elasticsearch, unlike the specification, pairs neither 16 nor 131.
using Counterpart = std::pair<std::int32_t, std::int32_t>;
constexpr Counterpart icmp_counterparts[] = {{8, 0},   {0, 8},   {9, 10},  {10, 9}, {13, 14},
                                             {14, 13}, {15, 16}, {17, 18}, {18, 17}};
constexpr Counterpart icmp_v6_counterparts[] = {{128, 129}, {129, 128}, {130, 131}, {133, 134},
                                                {134, 133}, {135, 136}, {136, 135}, {139, 140},
                                                {140, 139}, {144, 145}, {145, 144}};

/// What stands for the two ports in the hash.
struct Ports {
  std::int32_t source = 0;
  std::int32_t destination = 0;
  bool present = true;
  bool one_way = false;
};

/// Number.intValue, or Integer.parseInt.
std::optional<std::int32_t> to_int(Value value) {
  using Limits = std::numeric_limits<std::int32_t>;
  if (value.is_integral()) return static_cast<std::int32_t>(value.as_integer());
  if (value.is_floating() && !std::isnan(value.as_double())) {
    return static_cast<std::int32_t>(std::clamp<double>(value.as_double(), Limits::min(), Limits::max()));
  }
  const auto number = value.is_string() ? read_long(value.as_string()) : std::nullopt;
  if (!number || *number < Limits::min() || *number > Limits::max()) return std::nullopt;
  return static_cast<std::int32_t>(*number);
}

bool fits_16_bits(std::int32_t number) { return number >= 0 && number <= 0xffff; }

Result<std::int32_t> read_number(Arena& arena, Value value, const char* name) {
  if (const auto number = value.is_null() ? 0 : to_int(value)) return *number;
  return fail(arena, errors::illegal_argument, "unable to parse {} [{}]", name, value);
}

Result<std::int32_t> read_port(Arena& arena, const Result<Value>& value, const char* name) {
  if (!value) return value.error();
  const Result<std::int32_t> port = read_number(arena, *value, name);
  if (port && (*port == 0 || !fits_16_bits(*port)))
    return fail(arena, errors::illegal_argument, "invalid {} [{}]", name, *value);
  return port;
}

Result<std::int32_t> read_protocol(Arena& arena, Value value) {
  if (const auto number = to_int(value)) {
    if (*number >= 0 && *number < 255) return *number;
    return fail(arena, errors::illegal_argument, "invalid transport protocol number [{}]", *number);
  }
  if (!value.is_string()) {
    return fail(arena, errors::illegal_argument, "could not convert value of type [{}] to transport protocol",
                java::class_name(value));
  }
  for (const auto& [name, number] : protocol_names) {
    if (ascii::equal_ignoring_case(name, value.as_string())) return number;
  }
  return fail(arena, errors::illegal_argument, "could not convert string [{}] to transport protocol", value);
}

Result<Ports> read_icmp(Arena& arena, const Flow& flow, std::span<const Counterpart> counterparts) {
  const Result<std::int32_t> type = read_number(arena, flow.icmp_type, "icmp type");
  if (!type) return type.error();
  const Result<std::int32_t> code = read_number(arena, flow.icmp_code, "icmp code");
  if (!code) return code.error();
  const auto pair = std::ranges::find(counterparts, *type, &Counterpart::first);
  if (pair == counterparts.end()) return Ports{.source = *type, .destination = *code, .one_way = true};
  return Ports{.source = *type, .destination = pair->second};
}

Result<Ports> read_ports(Arena& arena, const Flow& flow, std::int32_t protocol) {
  if (protocol == icmp) return read_icmp(arena, flow, icmp_counterparts);
  if (protocol == icmp_v6) return read_icmp(arena, flow, icmp_v6_counterparts);
  if (protocol != tcp && protocol != udp && protocol != sctp) return Ports{.present = false};
  const Result<std::int32_t> source = read_port(arena, flow.source_port, "source port");
  if (!source) return source.error();
  const Result<std::int32_t> destination = read_port(arena, flow.destination_port, "destination port");
  if (!destination) return destination.error();
  return Ports{.source = *source, .destination = *destination};
}

/// Orders the ends by the number that each address spells, whatever its family, and then by port.
auto rank(const IpAddress& address, std::int32_t port) {
  return std::tuple(address.high(), address.is_v4() ? address.low() & 0xffffffffU : address.low(), port);
}

char* write_16_bits(char* out, std::int32_t number) {
  *out++ = static_cast<char>(number >> 8);
  *out++ = static_cast<char>(number);
  return out;
}

Result<Value> identify(Arena& arena, IpAddress source, IpAddress destination, std::int32_t protocol,
                       Ports ports, std::int32_t seed) {
  for (const std::int32_t number : {seed, ports.source, ports.destination}) {
    if (fits_16_bits(number)) continue;
    return fail(arena, errors::illegal_state, "number [{}] must be a value between 0 and 65535", number);
  }
  if (!ports.one_way && rank(source, ports.source) >= rank(destination, ports.destination)) {
    std::swap(source, destination);
    std::swap(ports.source, ports.destination);
  }
  std::array<char, 40> bytes;
  char* end = write_16_bits(bytes.data(), seed);
  end = destination.write_bytes(source.write_bytes(end));
  end = write_16_bits(end, protocol << 8);
  if (ports.present) end = write_16_bits(write_16_bits(end, ports.source), ports.destination);

  const Result<std::string_view> digest = crypto::hash(arena, crypto::Algorithm::sha1, {bytes.data(), end});
  if (!digest) return digest.error();
  Text id(arena, 32);
  id.append("1:");
  crypto::append_base64(id, *digest);
  return id.view();
}

}  // namespace

Result<Value> community_id_or_null(Arena& arena, const Flow& flow, std::int32_t seed) {
  if (flow.source_ip.is_null() || flow.destination_ip.is_null()) return Value();
  const Result<IpAddress> source = IpAddress::parse(arena, flow.source_ip.as_string());
  if (!source) return source.error();
  const Result<IpAddress> destination = IpAddress::parse(arena, flow.destination_ip.as_string());
  if (!destination) return destination.error();

  const Result<Value> written = flow.iana_number.is_null() ? flow.transport : Result<Value>(flow.iana_number);
  if (!written || written->is_null()) return written;
  const Result<std::int32_t> protocol = read_protocol(arena, *written);
  if (!protocol) return protocol.error();
  const Result<Ports> ports = read_ports(arena, flow, *protocol);
  if (!ports) return ports.error();
  return identify(arena, *source, *destination, *protocol, *ports, seed);
}

Result<Value> community_id(Arena& arena, const Flow& flow, std::int32_t seed) {
  const Result<Value> id = community_id_or_null(arena, flow, seed);
  if (id && id->is_null())
    return fail(arena, errors::illegal_argument, "unable to construct flow from document");
  return id;
}

}  // namespace sluice::net
