#include <bit>
#include <cmath>
#include <optional>
#include <type_traits>

#include "painless/library/numbers/entropy.hpp"
#include "painless/library/streams/stream.hpp"
#include "painless/library/text/byte_array.hpp"

namespace sluice::painless {
namespace {

/// java.util.Random. Its documentation fixes the algorithms, so a seed gives the same numbers as in Java.
class Random final : public Object {
 public:
  static constexpr ObjectType object_type{"java.util.Random"};

  explicit Random(std::int64_t seed)
      : Object(object_type), state_(static_cast<std::uint64_t>(seed) ^ multiplier) {}

  std::uint32_t next_bits(unsigned count) {
    state_ = (state_ * multiplier + 11) << 16U >> 16U;
    return static_cast<std::uint32_t>(state_ >> (48 - count));
  }

  std::optional<double> spare_gaussian;

 private:
  static constexpr std::uint64_t multiplier = 0x5DEECE66D;
  std::uint64_t state_;
};

Random* make_seeded(Context& context, std::int64_t seed) { return context.arena().make<Random>(seed); }
Random* make(Context& context) { return make_seeded(context, static_cast<std::int64_t>(random_bits())); }
void set_seed(Random& self, std::int64_t seed) { self = Random(seed); }

template <class T>
T next(Random& self) {
  if constexpr (std::is_same_v<T, float>) {
    return static_cast<float>(self.next_bits(24)) * 0x1p-24F;
  } else if constexpr (std::is_same_v<T, double>) {
    const double high = self.next_bits(26) * 0x1p-26;
    return high + self.next_bits(27) * 0x1p-53;
  } else if constexpr (std::is_same_v<T, std::int64_t>) {
    const std::uint64_t high = std::uint64_t{self.next_bits(32)} << 32U;
    return static_cast<T>(high + static_cast<std::uint64_t>(next<std::int32_t>(self)));
  } else {
    return static_cast<T>(self.next_bits(std::is_same_v<T, bool> ? 1 : 32));
  }
}

template <class T>
T next_between(Random& self, T origin, T bound) {
  T drawn = next<T>(self);
  if constexpr (std::is_floating_point_v<T>) {
    const bool is_wide = std::isinf(bound - origin);
    drawn = is_wide ? (drawn * (bound / 2 - origin / 2) + origin / 2) * 2 : drawn * (bound - origin) + origin;
    return drawn < bound ? drawn : std::nextafter(bound, origin);
  } else {
    using Bits = std::make_unsigned_t<T>;
    const Bits range = static_cast<Bits>(bound) - static_cast<Bits>(origin);
    if (std::has_single_bit(range))
      return static_cast<T>(static_cast<Bits>(drawn) % range + static_cast<Bits>(origin));
    for (;; drawn = next<T>(self)) {  // until one is drawn from a part of the space that is free of bias
      const Bits half = static_cast<Bits>(drawn) >> 1U;
      if (static_cast<T>(range) < 0) {
        if (drawn >= origin && drawn < bound) return drawn;
      } else if (static_cast<T>(half - half % range + range - 1) >= 0) {
        return static_cast<T>(half % range) + origin;
      }
    }
  }
}

Result<std::int32_t> next_below(Context& context, Random& self, std::int32_t bound) {
  if (bound <= 0) return context.fail(errors::illegal_argument, "bound must be positive");
  if (!std::has_single_bit(static_cast<std::uint32_t>(bound))) return next_between(self, 0, bound);
  return static_cast<std::int32_t>(std::int64_t{bound} * self.next_bits(31) >> 31);
}

double next_gaussian(Random& self) {
  if (const std::optional<double> spare = std::exchange(self.spare_gaussian, std::nullopt)) return *spare;
  while (true) {
    const double x = 2 * next<double>(self) - 1;
    const double y = 2 * next<double>(self) - 1;
    const double square = x * x + y * y;
    if (square >= 1 || square == 0) continue;
    const double factor = std::sqrt(-2 * std::log(square) / square);
    self.spare_gaussian = y * factor;
    return x * factor;
  }
}

Status next_bytes(Context& context, Random& self, ByteArray target) {
  if (const Status writable = context.check_writable(*target.items); !writable) return writable;
  std::uint32_t bits = 0;
  for (std::size_t index = 0; index < target.items->size(); ++index) {
    bits = index % 4 == 0 ? self.next_bits(32) : bits >> 8U;
    (*target.items)[index] = static_cast<std::int8_t>(bits);
  }
  return {};
}

template <class T, class Draw>
Result<Value> stream(Context& context, std::int64_t size, Draw draw) {
  if (size < 0) return context.fail(errors::illegal_argument, "size must be non-negative");
  return collections::make_stream(context, {Value(T{}).kind(), size}, [size, draw](Context& running) mutable {
    if (size == 0) return collections::Stream::end();
    running.step();
    --size;
    return Value(draw());
  });
}

template <class T>
Result<Value> stream_any(Context& context, Random& self, std::int64_t size) {
  return stream<T>(context, size, [&self] { return next<T>(self); });
}

template <class T>
Result<Value> stream_between(Context& context, Random& self, std::int64_t size, T origin, T bound) {
  if (!(origin < bound) || std::isinf(origin) || std::isinf(bound))
    return context.fail(errors::illegal_argument, "bound must be greater than origin");
  return stream<T>(context, size, [&self, origin, bound] { return next_between(self, origin, bound); });
}

constexpr Member members[] = {
    constructor<make>({"new Random().nextInt(1)", "0"}),
    constructor<make_seeded>({"new Random(42).nextInt(16)", "11"}),
    method<stream_any<double>>("doubles", {"new Random(42).doubles(3).toArray()[2]", "0.30871945533265976"}),
    method<stream_between<double>>("doubles",
                                   {"new Random(42).doubles(3, 5, 9).toArray()[2]", "6.234877821330639"}),
    method<stream_any<std::int32_t>>("ints", {"new Random(42).ints(3).sum()", "1999102989"}),
    method<stream_between<std::int32_t>>("ints",
                                         {"new Random(42).ints(30, -5, 1500000000).sum()", "1434808849"}),
    method<stream_any<std::int64_t>>("longs", {"new Random(42).longs(3).sum()", "-5174189595705735574"}),
    method<stream_between<std::int64_t>>("longs", {"new Random(42).longs(30, 4, 20).sum()", "350"}),
    method<next<bool>>("nextBoolean", {"new Random(42).nextBoolean()", "true"}),
    method<next_bytes>("nextBytes", {"byte[] b = new byte[6]; new Random(42).nextBytes(b); b[5]", "-118"}),
    method<next<double>>("nextDouble", {"new Random(42).nextDouble()", "0.7275636800328681"}),
    method<next<float>>("nextFloat", {"new Random(42).nextFloat()", "0.7275637"}),
    method<next_gaussian>(
        "nextGaussian", {"def r = new Random(42); r.nextGaussian(); (float) r.nextGaussian()", "0.91940796"}),
    method<next<std::int32_t>>("nextInt", {"new Random(42).nextInt()", "-1170105035"}),
    method<next_below>("nextInt", {"new Random(42).nextInt(1000)", "130"}),
    method<next<std::int64_t>>("nextLong", {"new Random(42).nextLong()", "-5025562857975149833"}),
    method<set_seed>("setSeed", {"def r = new Random(); r.setSeed(42); r.nextInt()", "-1170105035"}),
};

}  // namespace

extern constexpr Class random_class{.name = "java.util.Random", .members = members};

}  // namespace sluice::painless
