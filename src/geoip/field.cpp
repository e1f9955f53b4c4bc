#include "geoip/field.hpp"

#include <array>
#include <bit>

namespace sluice::geoip {

Field::Field(std::string_view section, std::size_t offset)
    : section_(section), header_(resolve(header_at(offset))) {}

inline std::uint64_t Field::big_endian(std::size_t offset, std::size_t count) const {
  if (!holds(offset, count)) return 0;
  std::uint64_t number = 0;
  for (std::size_t i = 0; i < count; ++i)
    number = (number << 8U) | static_cast<std::uint8_t>(section_[offset + i]);
  return number;
}

inline Field::Header Field::header_at(std::size_t offset) const {
  if (!holds(offset, 1)) return {.body = section_.size()};
  const unsigned control = static_cast<std::uint8_t>(section_[offset++]);
  auto type = static_cast<Type>(control >> 5U);
  const std::size_t size = control & 31U;

  if (type == Type::pointer) {
    static constexpr std::array<std::size_t, 4> bias{0, 2048, 526'336, 0};
    const std::size_t width = (size >> 3U) + 1;
    const std::size_t high_bits = width == 4 ? 0 : (size & 7U) << (8 * width);
    return {type, high_bits + big_endian(offset, width) + bias[width - 1], offset + width};
  }
  if (type == Type::absent) type = static_cast<Type>(big_endian(offset++, 1) + 7);
  if (size < 29) return {type, size, offset};

  static constexpr std::array<std::size_t, 3> bias{29, 285, 65'821};
  const std::size_t width = size - 28;
  return {type, big_endian(offset, width) + bias[width - 1], offset + width};
}

inline Field::Header Field::resolve(const Header& header) const {
  return header.type == Type::pointer ? header_at(header.size) : header;
}

/// Follows no pointer, so it only moves forward and ends on any data.
inline std::size_t Field::skip(std::size_t offset, std::size_t items) const {
  for (; items > 0 && holds(offset, 1); --items) {
    const Header header = header_at(offset);
    offset = header.body;
    if (header.type == Type::map) {
      items += 2 * header.size;
    } else if (header.type == Type::array) {
      items += header.size;
    } else if (header.type != Type::pointer && header.type != Type::boolean) {
      offset += header.size;
    }
  }
  return offset;
}

Field Field::operator[](std::string_view key) const {
  if (header_.type != Type::map) return {};
  std::size_t offset = header_.body;
  for (std::size_t member = 0; member < header_.size; ++member) {
    const Header written = header_at(offset);
    const Header name = resolve(written);
    if (name.type != Type::string || !holds(name.body, name.size)) return {};
    offset = written.type == Type::pointer ? written.body : name.body + name.size;
    if (std::string_view(section_.data() + name.body, name.size) == key) return {section_, offset};
    offset = skip(offset, 1);
  }
  return {};
}

Field Field::last() const {
  if (header_.type != Type::array || header_.size == 0) return {};
  return {section_, skip(header_.body, header_.size - 1)};
}

std::optional<std::string_view> Field::text() const {
  if (header_.type != Type::string || !holds(header_.body, header_.size)) return std::nullopt;
  return section_.substr(header_.body, header_.size);
}

std::optional<std::int64_t> Field::integer() const {
  const Type type = header_.type;
  const bool is_integer =
      type == Type::uint16 || type == Type::uint32 || type == Type::uint64 || type == Type::int32;
  if (!is_integer || header_.size > 8 || !holds(header_.body, header_.size)) return std::nullopt;
  const auto number = static_cast<std::int64_t>(big_endian(header_.body, header_.size));
  return type == Type::int32 ? static_cast<std::int32_t>(number) : number;
}

std::optional<double> Field::real() const {
  if (header_.type == Type::float64 && holds(header_.body, 8))
    return std::bit_cast<double>(big_endian(header_.body, 8));
  if (header_.type != Type::float32 || !holds(header_.body, 4)) return std::nullopt;
  return std::bit_cast<float>(static_cast<std::uint32_t>(big_endian(header_.body, 4)));
}

std::optional<bool> Field::boolean() const {
  if (header_.type != Type::boolean) return std::nullopt;
  return header_.size != 0;
}

}  // namespace sluice::geoip
