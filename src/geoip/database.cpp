#include "geoip/database.hpp"

#include "document/syntax_error.hpp"

#if SLUICE_WITH_MAXMINDDB
#include <maxminddb.h>
#include <netinet/in.h>

#include <algorithm>

namespace sluice::geoip {
namespace {

class MappedDatabase final : public Database {
 public:
  explicit MappedDatabase(const std::filesystem::path& file) {
    if (const int status = MMDB_open(file.c_str(), MMDB_MODE_MMAP, &handle_); status != MMDB_SUCCESS) {
      throw SyntaxError("cannot read database [" + file.filename().string() + "]: " + MMDB_strerror(status));
    }
  }
  MappedDatabase(const MappedDatabase&) = delete;
  MappedDatabase& operator=(const MappedDatabase&) = delete;
  ~MappedDatabase() override { MMDB_close(&handle_); }

  [[nodiscard]] std::string_view type() const override { return handle_.metadata.database_type; }

  [[nodiscard]] std::optional<Record> find(const net::IpAddress& address) const override {
    union {
      sockaddr_in6 v6;
      sockaddr_in v4;
      sockaddr any;
    } query{};
    query.any.sa_family = address.is_v4() ? AF_INET : AF_INET6;
    address.write_bytes(address.is_v4() ? reinterpret_cast<char*>(&query.v4.sin_addr)
                                        : reinterpret_cast<char*>(&query.v6.sin6_addr));
    int status = MMDB_SUCCESS;
    const MMDB_lookup_result_s found = MMDB_lookup_sockaddr(&handle_, &query.any, &status);
    if (status != MMDB_SUCCESS || !found.found_entry) return std::nullopt;

    const std::string_view section(reinterpret_cast<const char*>(handle_.data_section),
                                   handle_.data_section_size);
    const unsigned bits_before_address = handle_.depth - address.bit_count();
    return Record{{section, found.entry.offset},
                  found.entry.offset,
                  std::max<unsigned>(found.netmask, bits_before_address) - bits_before_address};
  }

 private:
  MMDB_s handle_{};
};

}  // namespace

std::shared_ptr<const Database> Database::open(const std::filesystem::path& file) {
  return std::make_shared<MappedDatabase>(file);
}

}  // namespace sluice::geoip

#else

std::shared_ptr<const sluice::geoip::Database> sluice::geoip::Database::open(
    const std::filesystem::path& file) {
  throw SyntaxError("reading [" + file.filename().string() + "] needs a build with SLUICE_WITH_MAXMINDDB");
}

#endif
