#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sluice/testing/result.hpp"
#include "sluice/testing/stand_in.hpp"

// Unit tests of pipelines, in any framework:
//
//   sluice::testing::Harness harness(definition);
//   harness.replace_type("geoip", [](sluice::Document& doc) { doc.set("geo.city", "Oslo"); });
//   const auto result = harness.run_message("203.0.113.7 GET /");
//   CHECK(result.contains({{"method", "GET"}}));
//   CHECK(result.ran("geoip"));
namespace sluice::testing {

/// A pipeline under test, with the pipelines that it calls, its stand-ins and a fixed clock. A copy is
/// independent. One thread uses it at a time.
///
/// It compiles at the first run after a change, which then throws DefinitionError for a bad definition, or
/// std::invalid_argument for a stand-in that replaces nothing.
class Harness {
 public:
  /// The time that documents see, unless `at` gives another.
  static constexpr std::string_view default_time = "2025-01-01T00:00:00Z";

  /// The settings hold the host's processors, if any. Their clock is replaced.
  explicit Harness(const JsonText& definition, const Settings& settings = {})
      : Harness({{"_inline", definition.text}}, "_inline", settings) {}
  explicit Harness(nlohmann::json::initializer_list_t members, const Settings& settings = {})
      : Harness(JsonText(members), settings) {}
  /// One of several named pipelines, such as DefinitionFiles::definitions gives.
  Harness(const std::vector<Definition>& definitions, std::string id, Settings settings = {})
      : id_(std::move(id)), settings_(std::move(settings)) {
    for (const Definition& definition : definitions) with_pipeline(definition.id, definition.json);
    at(default_time);
  }

  /// Fixes the clock at an ISO 8601 time.
  Harness& at(std::string_view time) {
    settings_.fix_clock(time);
    return changed();
  }
  /// Adds a pipeline for the `pipeline` processor to call, or replaces the one of that id.
  Harness& with_pipeline(const std::string& id, const StandIn& pipeline) {
    pipelines_.insert_or_assign(id, pipeline);
    return changed();
  }
  /// Replaces the processors with this tag, in every pipeline. A definition is `{"type": options}`. The
  /// stand-in keeps their `tag`, `if`, `ignore_failure` and `on_failure`.
  Harness& replace_tag(const std::string& tag, const StandIn& processor) {
    by_tag_.insert_or_assign(tag, processor);
    return changed();
  }
  /// The same for a type, which may be one that sluice lacks. A stand-in for a tag comes first.
  Harness& replace_type(const std::string& type, const StandIn& processor) {
    by_type_.insert_or_assign(type, processor);
    return changed();
  }

  Result run(const JsonText& document, const Metadata& metadata = {}) const {
    return run_filled(Document().fill_json(document.text).set_metadata(metadata));
  }
  /// Runs `{"message": line}`.
  Result run_message(std::string_view line, const Metadata& metadata = {}) const {
    return run_filled(Document().fill_message(line).set_metadata(metadata));
  }

 private:
  struct Compiled {
    Pipeline pipeline;
    std::set<std::string> names;
  };

  Harness& changed() {
    compiled_.reset();
    return *this;
  }

  [[nodiscard]] Compiled compile() const {
    Settings settings = settings_;
    detail::Substitution substitution(by_tag_, by_type_, settings);
    std::vector<Definition> definitions;
    definitions.reserve(pipelines_.size());
    for (const auto& [id, pipeline] : pipelines_)
      definitions.push_back({id, substitution.apply(pipeline.as_pipeline(settings))});
    Store store(settings);
    store.put_all(definitions);
    substitution.require_all_used();
    return {store.pipeline(id_), substitution.names()};
  }

  Result run_filled(Document& document) const {
    if (!compiled_) compiled_ = compile();
    std::vector<std::shared_ptr<const Result::End>> ends;
    detail::Tracer tracer;
    compiled_->pipeline.run(document, tracer, [&](const Document& result, const Outcome& outcome) {
      ends.push_back(std::make_shared<Result::End>(result, outcome));
    });
    return {std::move(ends),
            std::make_shared<Result::Course>(Result::Course{tracer.take(), compiled_->names})};
  }

  std::string id_;
  Settings settings_;
  detail::StandIns pipelines_;
  detail::StandIns by_tag_;
  detail::StandIns by_type_;
  mutable std::optional<Compiled> compiled_;
};

}  // namespace sluice::testing
