#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace sluice::geoip {

/// One item in the data section of a MaxMind DB file, read in place. libmaxminddb's own reader searches from
/// the top of the record for each value, at several times the cost. Whatever is damaged reads as absent.
class Field {
 public:
  Field() = default;
  /// The item at an offset of the section, or the one that it points to.
  Field(std::string_view section, std::size_t offset);

  /// A member of a map; absent if this is no map or lacks the key.
  [[nodiscard]] Field operator[](std::string_view key) const;
  /// The last item of an array.
  [[nodiscard]] Field last() const;

  /// The bytes of a string, which are not checked to be UTF-8.
  [[nodiscard]] std::optional<std::string_view> text() const;
  [[nodiscard]] std::optional<std::int64_t> integer() const;
  [[nodiscard]] std::optional<double> real() const;
  [[nodiscard]] std::optional<bool> boolean() const;

 private:
  /// The format's own numbers.
  enum class Type : std::uint8_t {
    absent = 0,
    pointer = 1,
    string = 2,
    float64 = 3,
    uint16 = 5,
    uint32 = 6,
    map = 7,
    int32 = 8,
    uint64 = 9,
    array = 11,
    boolean = 14,
    float32 = 15,
  };

  struct Header {
    Type type = Type::absent;
    /// Bytes or members; a boolean's value; a pointer's target.
    std::size_t size = 0;
    /// The offset just past the header.
    std::size_t body = 0;
  };

  [[nodiscard]] Header header_at(std::size_t offset) const;
  [[nodiscard]] Header resolve(const Header& header) const;
  [[nodiscard]] std::size_t skip(std::size_t offset, std::size_t items) const;
  [[nodiscard]] std::uint64_t big_endian(std::size_t offset, std::size_t count) const;
  [[nodiscard]] bool holds(std::size_t offset, std::size_t count) const {
    return offset + count <= section_.size();
  }

  std::string_view section_;
  Header header_;
};

}  // namespace sluice::geoip
