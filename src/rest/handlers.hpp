#pragma once

#include <optional>
#include <string_view>

#include "rest/target.hpp"
#include "sluice/rest.hpp"

namespace sluice::rest {

struct Call {
  Store& store;
  const Target& target;
  /// What stands for the `*` of the route.
  std::optional<std::string_view> id;
  std::string_view body;
};

// Each may throw Rejection, or what the store throws.
RestResponse put_pipeline(const Call& call);
RestResponse get_pipelines(const Call& call);
RestResponse delete_pipelines(const Call& call);
RestResponse simulate_pipeline(const Call& call);
RestResponse list_grok_patterns(const Call& call);
RestResponse report_stats(const Call& call);
RestResponse describe_node(const Call& call);

}  // namespace sluice::rest
