#include <array>
#include <format>

#include "crypto/hash.hpp"
#include "document/java.hpp"
#include "document/numbers.hpp"
#include "document/text.hpp"
#include "painless/library/numbers/entropy.hpp"
#include "painless/library/numbers/primitive.hpp"
#include "painless/library/text/byte_array.hpp"

namespace sluice::painless {
namespace {

struct Uuid final : Object {
  static constexpr ObjectType object_type{"java.util.UUID"};

  Uuid(std::uint64_t most, std::uint64_t least) : Object(object_type), high(most), low(least) {}

  void append_to(Text& text) const override {
    text.append(std::format("{:08x}-{:04x}-{:04x}-{:04x}-{:012x}", high >> 32U, high >> 16U & 0xFFFFU,
                            high & 0xFFFFU, low >> 48U, low << 16U >> 16U));
  }
  [[nodiscard]] bool equals(Value other) const override {
    const Uuid* uuid = object_cast<Uuid>(other);
    return uuid != nullptr && uuid->high == high && uuid->low == low;
  }
  [[nodiscard]] std::int32_t hash_code() const override {
    return java::hash_code(static_cast<std::int64_t>(high ^ low));
  }

  std::uint64_t high;
  std::uint64_t low;
};

std::int64_t most_significant(const Uuid& self) { return static_cast<std::int64_t>(self.high); }
std::int64_t least_significant(const Uuid& self) { return static_cast<std::int64_t>(self.low); }

Uuid* make(Context& context, std::int64_t high, std::int64_t low) {
  return context.arena().make<Uuid>(static_cast<std::uint64_t>(high), static_cast<std::uint64_t>(low));
}

Uuid* stamp(Context& context, std::uint64_t version, std::uint64_t high, std::uint64_t low) {
  return context.arena().make<Uuid>((high & ~std::uint64_t{0xF000}) | version << 12U,
                                    low << 2U >> 2U | std::uint64_t{1} << 63U);
}

Uuid* random(Context& context) { return stamp(context, 4, random_bits(), random_bits()); }

Result<Uuid*> from_name(Context& context, ByteArray name) {
  const auto digest = crypto::hash(context.arena(), crypto::Algorithm::md5, bytes_of(context.arena(), name));
  if (!digest) return digest.error();
  std::array<std::uint64_t, 2> halves{};
  for (std::size_t index = 0; index < 16; ++index)
    halves.at(index / 8) = halves.at(index / 8) << 8U | static_cast<unsigned char>((*digest)[index]);
  return stamp(context, 3, halves[0], halves[1]);
}

Result<Uuid*> from_string(Context& context, std::string_view text) {
  if (text.size() > 36) return context.fail(errors::illegal_argument, "UUID string too large");
  if (std::ranges::count(text, '-') != 4)
    return context.fail(errors::illegal_argument, "Invalid UUID string: {}", text);
  std::array<std::uint64_t, 5> parts{};
  for (std::uint64_t& part : parts) {
    const std::string_view digits = text.substr(0, text.find('-'));
    const Result<std::int64_t> number = parse_long(context.arena(), digits, 16);
    if (!number && digits.empty()) return number.error();
    if (!number) {
      const std::size_t fault = digits.find_first_not_of("0123456789abcdefABCDEF");
      return context.fail(errors::number_format, R"(Error at index {} in: "{}")",
                          std::min<std::size_t>(fault, 15), digits);
    }
    part = static_cast<std::uint64_t>(*number);
    text.remove_prefix(std::min(digits.size() + 1, text.size()));
  }
  return context.arena().make<Uuid>(parts[0] << 32U | (parts[1] & 0xFFFFU) << 16U | (parts[2] & 0xFFFFU),
                                    parts[3] << 48U | parts[4] << 16U >> 16U);
}

std::int32_t compare(const Uuid& self, const Uuid& other) {
  const auto half = self.high != other.high ? most_significant : least_significant;
  return Primitive<std::int64_t>::compare(half(self), half(other));
}

std::int32_t version(const Uuid& self) { return static_cast<std::int32_t>(self.high >> 12U & 0xFU); }

std::int32_t variant(const Uuid& self) {
  const auto bits = static_cast<std::int32_t>(self.low >> 61U);
  return bits < 4 ? 0 : bits < 6 ? 2 : bits;
}

std::uint64_t clock_sequence(const Uuid& self) { return self.low >> 48U & 0x3FFFU; }
std::uint64_t node(const Uuid& self) { return self.low << 16U >> 16U; }
std::uint64_t timestamp(const Uuid& self) {
  return (self.high & 0xFFFU) << 48U | (self.high >> 16U & 0xFFFFU) << 32U | self.high >> 32U;
}

template <class Number, std::uint64_t (*field)(const Uuid&)>
Result<Number> time_based(Context& context, const Uuid& self) {
  if (version(self) != 1) return context.fail(errors::unsupported_operation, "Not a time-based UUID");
  return static_cast<Number>(field(self));
}

constexpr Member members[] = {
    constructor<make>({"new UUID(1L, -1L).toString()", "00000000-0000-0001-ffff-ffffffffffff"}),
    static_method<from_string>(
        "fromString", {"UUID.fromString('A-2-3-4-5').toString()", "0000000a-0002-0003-0004-000000000005"}),
    static_method<from_name>("nameUUIDFromBytes", {"UUID.nameUUIDFromBytes(new byte[] {1}).toString()",
                                                   "55a54008-ad1b-3589-aa21-0d2629c1df41"}),
    static_method<random>("randomUUID", {"UUID.randomUUID().version()", "4"}),
    method<time_based<std::int32_t, clock_sequence>>(
        "clockSequence", {"UUID.fromString('1-2-1003-8004-5').clockSequence()", "4"}),
    method<compare>("compareTo", {"new UUID(1L, -1L).compareTo(new UUID(1L, 5L))", "-1"}),
    method<least_significant>("getLeastSignificantBits", {"new UUID(1L, 2L).getLeastSignificantBits()", "2"}),
    method<most_significant>("getMostSignificantBits", {"new UUID(1L, 2L).getMostSignificantBits()", "1"}),
    method<time_based<std::int64_t, node>>("node", {"UUID.fromString('1-2-1003-8004-5').node()", "5"}),
    method<time_based<std::int64_t, timestamp>>(
        "timestamp", {"UUID.fromString('1-2-1003-8004-5').timestamp()", "844433520066561"}),
    method<variant>("variant", {"UUID.fromString('1-2-1003-a004-5').variant()", "2"}),
    method<version>("version", {"UUID.fromString('1-2-5003-8004-5').version()", "5"}),
};

}  // namespace

extern constexpr Class uuid_class{.name = "java.util.UUID", .extends = "Comparable", .members = members};

}  // namespace sluice::painless
