#pragma once

#include <concepts>
#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <utility>

#include "sluice/testing/json_text.hpp"
#include "sluice/testing/trace.hpp"

namespace sluice::testing {

/// What runs in place of a processor or a pipeline: a definition, or a function of the Document that returns
/// an Action or nothing.
class StandIn {
 public:
  template <std::convertible_to<JsonText> Definition>
  StandIn(const Definition& definition) : definition_(JsonText(definition).text) {}
  StandIn(nlohmann::json::initializer_list_t members) : definition_(JsonText(members).text) {}
  template <std::invocable<Document&> Function>
  StandIn(Function function) : function_(std::move(function)) {}

  static StandIn doing_nothing() {
    return [](Document& /*document*/) {};
  }
  static StandIn failing(const std::string& message) {
    return [message](Document& /*document*/) { return Action::fail(message); };
  }

  /// As `{"type": options}`. A function joins the settings' processors, as this type or else as a new one.
  [[nodiscard]] std::string as_processor(Settings& settings, std::string type = {}) const {
    if (!function_) return definition_;
    if (type.empty()) type = "stand_in_" + std::to_string(settings.processors.size());
    settings.processors.insert_or_assign(type, *function_);
    return nlohmann::json{{type, nlohmann::json::object()}}.dump();
  }
  [[nodiscard]] std::string as_pipeline(Settings& settings) const {
    return function_ ? R"({"processors":[)" + as_processor(settings) + "]}" : definition_;
  }

 private:
  std::string definition_;
  std::optional<ProcessorFactory> function_;
};

namespace detail {

using StandIns = std::map<std::string, StandIn>;

/// Puts stand-ins into definitions, and notes the tags and types that those hold.
class Substitution {
 public:
  Substitution(const StandIns& by_tag, const StandIns& by_type, Settings& settings)
      : by_tag_(by_tag), by_type_(by_type), settings_(settings) {}

  /// What is no definition stays as it is, for the compiler to refuse.
  std::string apply(const std::string& definition) {
    Json pipeline = Json::parse(definition, nullptr, /*allow_exceptions=*/false, /*ignore_comments=*/true);
    replaced_ = false;
    visit_list(pipeline, "processors", 0);
    visit_list(pipeline, "on_failure", 0);
    return replaced_ ? sluice::detail::text_of(pipeline) : definition;
  }

  /// A stand-in that replaces nothing would let the real processor run unnoticed.
  void require_all_used() const {
    require_used(by_tag_, tags_, "tag");
    require_used(by_type_, types_, "type");
  }

  [[nodiscard]] std::set<std::string> names() const {
    std::set<std::string> all = tags_;
    all.insert(types_.begin(), types_.end());
    return all;
  }

 private:
  using Json = nlohmann::ordered_json;

  static void require_used(const StandIns& stand_ins, const std::set<std::string>& seen, const char* what) {
    for (const auto& entry : stand_ins) {
      if (!seen.contains(entry.first))
        throw std::invalid_argument(std::string("no processor to replace has the ") + what + " [" +
                                    entry.first + "]");
    }
  }

  void visit_list(Json& parent, const char* key, std::size_t depth) {
    if (!parent.contains(key) || !parent[key].is_array()) return;
    for (Json& item : parent[key]) visit(item, depth + 1);
  }

  void visit(Json& item, std::size_t depth) {
    if (!item.is_object() || depth > settings_.limits.definition_nesting) return;
    Json result = Json::object();
    for (auto& [type, options] : item.get_ref<Json::object_t&>()) {
      visit_list(options, "on_failure", depth);
      if (type == "foreach" && options.contains("processor")) visit(options["processor"], depth + 1);
      std::optional<Json> stand_in = stand_in_for(type, options);
      if (stand_in) {
        result.update(*stand_in);
      } else {
        result[type] = std::move(options);
      }
    }
    item = std::move(result);
  }

  std::optional<Json> stand_in_for(const std::string& type, const Json& options) {
    types_.insert(type);
    if (options.contains("tag") && options["tag"].is_string()) {
      const auto found = by_tag_.find(*tags_.insert(options["tag"].get<std::string>()).first);
      if (found != by_tag_.end()) return dressed(found->second.as_processor(settings_), type, options);
    }
    const auto found = by_type_.find(type);
    if (found == by_type_.end()) return std::nullopt;
    return dressed(found->second.as_processor(settings_, type), type, options);
  }

  /// Gives a stand-in the options that the pipeline itself reads.
  Json dressed(const std::string& definition, const std::string& type, const Json& options) {
    Json stand_in = Json::parse(definition, nullptr, /*allow_exceptions=*/false, /*ignore_comments=*/true);
    if (!stand_in.is_object() || stand_in.size() != 1 || !stand_in.front().is_object())
      throw std::invalid_argument(R"(a processor's stand-in must be {"type": {options}}, not )" + definition);
    for (const char* key : {"tag", "if", "ignore_failure", "on_failure"}) {
      if (options.contains(key)) stand_in.front()[key] = options[key];
    }
    stand_in.front()["description"] = std::string(stand_in_mark) + type;
    replaced_ = true;
    return stand_in;
  }

  const StandIns& by_tag_;
  const StandIns& by_type_;
  Settings& settings_;
  std::set<std::string> tags_;
  std::set<std::string> types_;
  bool replaced_ = false;
};

}  // namespace detail
}  // namespace sluice::testing
