#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "sluice/store.hpp"

namespace sluice::bench {

/// A folder that workloads.py wrote, loaded. Its entry pipeline has its name.
struct Workload {
  /// Throws DefinitionError where this build lacks a library that it needs.
  explicit Workload(const std::string& workload_name);

  [[nodiscard]] static std::vector<std::string> names();

  /// Gives every document 200 further fields, 8 KB in all, which the pipeline does not read.
  void enlarge();

  std::string name;
  std::filesystem::path folder;
  Store store;
  Pipeline pipeline;
  std::vector<std::string> documents;
};

/// The value of SLUICE_GEOIP: a folder with GeoLite2-City.mmdb and GeoLite2-ASN.mmdb. Empty if it is not set.
std::string geoip_directory();

}  // namespace sluice::bench
