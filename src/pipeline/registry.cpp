#include "pipeline/registry.hpp"

#include <algorithm>
#include <array>
#include <format>

#include "processors/built_in.hpp"
#include "sluice/settings.hpp"

namespace sluice {
namespace {

struct Absent {
  std::string_view name;
  std::string_view needs;
};

constexpr std::array absent{
    Absent{"attachment", "a text extractor"},           Absent{"circle", "a geometry library"},
    Absent{"geo_grid", "a geometry library"},           Absent{"inference", "a machine learning model"},
    Absent{"set_security_user", "a cluster's users"},   Absent{"text_embedding", "a machine learning model"},
    Absent{"ml_inference", "a machine learning model"}, Absent{"sparse_encoding", "a machine learning model"},
};

const ProcessorType* find_built_in(std::string_view type) {
  const std::span all = built_in_processors();
  const auto found = std::ranges::find(all, type, &ProcessorType::name);
  return found != all.end() ? &*found : nullptr;
}

[[noreturn]] void refuse_unknown(std::string_view type, const Options& options) {
  if (const auto* known = std::ranges::find(absent, type, &Absent::name); known != absent.end()) {
    options.refuse_unsupported(std::format(
        "processor [{}] needs {}, which sluice does not have; register your own processor under that name",
        type, known->needs));
  }
  std::vector<std::string_view> names{"foreach", "pipeline"};
  for (const auto& host : options.settings().processors) names.push_back(host.first);
  for (const ProcessorType& known : built_in_processors()) names.push_back(known.name);
  options.whole().report(Problem::Kind::error, std::format("No processor type exists with name [{}]{}", type,
                                                           did_you_mean(type, names)));
  throw Refused();
}

}  // namespace

ProcessorPtr make_processor(std::string_view type, Options& options, Compiler& compiler) {
  const auto& hosts = options.settings().processors;
  if (const auto host = hosts.find(type); host != hosts.end())
    return make_host_processor(host->second, options);
  if (type == "foreach") return make_foreach(options, compiler);
  if (type == "pipeline") return make_nested_pipeline(options, compiler);
  const ProcessorType* known = find_built_in(type);
  if (known == nullptr) refuse_unknown(type, options);
  return known->make(options);
}

Pace pace_of(std::string_view type) {
  const ProcessorType* known = find_built_in(type);
  return known != nullptr ? known->pace : Pace::heavy;
}

}  // namespace sluice
