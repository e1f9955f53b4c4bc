#pragma once

#include <arpa/inet.h>

#include <array>
#include <bit>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <map>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>
#include <vector>

namespace sluice::test {

/// Writes a small MaxMind DB file (https://maxmind.github.io/MaxMind-DB/), so that none need be shipped.
///
///     MmdbWriter("GeoLite2-ASN").add("192.0.2.0/24", {{"autonomous_system_number", 64496}}).save(path);
class MmdbWriter {
 public:
  /// A link of the search tree has 24, 28 or 32 bits. `unused_bytes` come before the first record.
  explicit MmdbWriter(std::string database_type, unsigned link_bits = 32, std::size_t unused_bytes = 0)
      : database_type_(std::move(database_type)), link_bits_(link_bits) {
    data_.bytes.resize(unused_bytes);
  }

  /// Networks must not overlap.
  MmdbWriter& add(const std::string& network, const nlohmann::json& record) {
    const std::string address = network.substr(0, network.find('/'));
    const bool is_v4 = !address.contains(':');
    const std::size_t bits = std::stoul(network.substr(address.size() + 1)) + (is_v4 ? 96 : 0);
    std::array<std::uint8_t, 16> bytes{};
    if (inet_pton(is_v4 ? AF_INET : AF_INET6, address.c_str(), &bytes[is_v4 ? 12 : 0]) != 1) {
      throw std::invalid_argument("not a network: " + network);
    }
    const auto bit = [&](std::size_t index) { return (bytes[index / 8] >> (7 - index % 8)) & 1U; };

    std::size_t node = 0;
    for (std::size_t index = 0; index + 1 < bits; ++index) {
      if (nodes_[node][bit(index)].kind != Link::node) {
        nodes_[node][bit(index)] = {Link::node, nodes_.size()};
        nodes_.emplace_back();
      }
      node = nodes_[node][bit(index)].target;
    }
    nodes_[node][bit(bits - 1)] = {Link::record, data_.bytes.size()};
    data_.value(record);
    return *this;
  }

  [[nodiscard]] std::string bytes() const {
    Section tree;
    const auto number = [&](const Link& link) {
      return link.target +
             (link.kind == Link::node ? 0 : nodes_.size() + (link.kind == Link::record ? 16 : 0));
    };
    for (const auto& [left, right] : nodes_) {
      tree.big_endian(number(left), link_bits_ / 8);
      if (link_bits_ == 28) tree.big_endian(number(left) >> 24U << 4U | number(right) >> 24U, 1);
      tree.big_endian(number(right), link_bits_ / 8);
    }
    return tree.bytes + std::string(16, '\0') + data_.bytes + "\xab\xcd\xefMaxMind.com" + metadata();
  }

  void save(const std::filesystem::path& file) const { std::ofstream(file, std::ios::binary) << bytes(); }

 private:
  enum Type : unsigned {
    pointer = 1,
    string = 2,
    real = 3,
    uint16 = 5,
    uint32 = 6,
    map = 7,
    uint64 = 9,
    array = 11,
    boolean = 14
  };

  struct Link {
    enum Kind { nothing, node, record } kind = nothing;
    std::size_t target = 0;
  };

  struct Section {
    std::string bytes;
    std::map<nlohmann::json, std::size_t> written;

    void big_endian(std::uint64_t number, unsigned width) {
      while (width-- > 0) bytes += static_cast<char>(number >> (8 * width));
    }

    void header(Type type, std::size_t size) {
      const std::size_t short_size = size < 29 ? size : (size < 285 ? 29 : 30);
      big_endian((type <= map ? type << 5U : 0) | short_size, 1);
      if (type > map) big_endian(type - map, 1);
      if (size >= 29) big_endian(size - (size < 285 ? 29 : 285), size < 285 ? 1 : 2);
    }

    void number(Type type, std::uint64_t number, unsigned width) {
      header(type, width);
      big_endian(number, width);
    }

    /// What was written before becomes a pointer to it, as in real databases.
    void value(const nlohmann::json& json) {
      const auto [earlier, is_new] = written.emplace(json, bytes.size());
      if (!is_new && !json.is_number()) {
        header(pointer, 24);
        big_endian(earlier->second, 4);
      } else if (json.is_string()) {
        header(string, json.get<std::string>().size());
        bytes += json.get<std::string>();
      } else if (json.is_boolean()) {
        header(boolean, json.get<bool>() ? 1 : 0);
      } else if (json.is_number_float()) {
        number(real, std::bit_cast<std::uint64_t>(json.get<double>()), 8);
      } else if (json.is_number()) {
        number(uint32, json.get<std::uint32_t>(), 4);
      } else {
        header(json.is_array() ? array : map, json.size());
        for (const auto& member : json.items()) {
          if (json.is_object()) value(member.key());
          value(member.value());
        }
      }
    }
  };

  [[nodiscard]] std::string metadata() const {
    Section section;
    const auto key = [&](const char* name) -> Section& {
      section.value(name);
      return section;
    };
    section.header(map, 9);
    key("binary_format_major_version").number(uint16, 2, 2);
    key("binary_format_minor_version").number(uint16, 0, 2);
    key("build_epoch").number(uint64, 1, 8);
    key("ip_version").number(uint16, 6, 2);
    key("node_count").number(uint32, nodes_.size(), 4);
    key("record_size").number(uint16, link_bits_, 2);
    key("description").header(map, 0);
    key("languages").header(array, 0);
    key("database_type").value(database_type_);
    return section.bytes;
  }

  std::string database_type_;
  unsigned link_bits_;
  std::vector<std::array<Link, 2>> nodes_{1};
  Section data_;
};

}  // namespace sluice::test
