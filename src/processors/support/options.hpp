#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "document/syntax_error.hpp"
#include "processors/support/field_template.hpp"
#include "sluice/problem.hpp"

namespace sluice {

/// What the options of one definition share while it is compiled.
struct Loading {
  using Resources = std::map<std::string, std::shared_ptr<const void>, std::less<>>;

  /// Lives as long as the pipeline. It holds the definition, so any view of an option's text lasts too.
  Arena& arena;
  const Settings& settings;
  const Limits& limits;
  /// Shared by all pipelines of a store.
  Resources& resources;
  std::vector<Problem>& problems;
  std::string_view pipeline;
  bool wants_warnings = false;
  Access access = Access::classic;
  /// What its grok patterns so far have expanded to.
  std::size_t grok_bytes = 0;
};

/// Thrown to abandon a processor, once its problem is on record.
struct Refused : std::exception {};

/// One value of a definition, with its place.
class Option {
 public:
  Option(Loading& loading, Value value, std::string_view name, std::string place)
      : loading_(&loading), value_(value), name_(name), place_(std::move(place)) {}

  [[nodiscard]] Value value() const { return value_; }
  /// Its key; for a list's item, the list's.
  [[nodiscard]] std::string_view name() const { return name_; }
  /// "processors[3].grok.patterns[0]"
  [[nodiscard]] const std::string& place() const { return place_; }
  [[nodiscard]] Loading& loading() const { return *loading_; }

  /// Refuses a value of another type. T is one of those declared below this class.
  template <class T>
  [[nodiscard]] T as() const;
  [[nodiscard]] mustache::Template as_template(mustache::Escape escape) const;
  /// Of a list.
  [[nodiscard]] std::vector<Option> items() const;
  /// Of a list, or else this value alone.
  [[nodiscard]] std::vector<Option> one_or_more() const;
  /// Of a map.
  [[nodiscard]] std::vector<Option> members() const;

  /// Calls `engine(text)` on a string, and gives a SyntaxError this place.
  template <class Engine>
  auto compile(Engine&& engine) const {
    try {
      return std::forward<Engine>(engine)(text());
    } catch (const SyntaxError& error) {
      refuse(error.what(), error.offset());
    }
  }

  /// The message gains "[name] " in front, as Elasticsearch's do. The offset is into this string.
  [[noreturn]] void refuse(std::string_view message, std::optional<std::size_t> offset = std::nullopt) const;
  /// Reports a trap to `check`. `rule` is a short stable name, such as "week-year". Skip costly analysis
  /// unless loading().wants_warnings.
  void warn(std::string_view rule, std::string_view message,
            std::optional<std::size_t> offset = std::nullopt) const;
  /// Puts a problem on record, at this place, and goes on.
  void report(Problem::Kind kind, std::string message,
              std::optional<std::size_t> offset = std::nullopt) const;

 private:
  [[nodiscard]] std::string_view text() const;
  void require(Kind kind, std::string_view article_and_name) const;

  Loading* loading_;
  Value value_;
  std::string_view name_;
  std::string place_;
};

template <>
inline Option Option::as() const {
  return *this;
}
template <>
inline Value Option::as() const {
  return value_;
}
template <>
inline std::string_view Option::as() const {
  return text();
}
template <>
bool Option::as() const;
template <>
std::int32_t Option::as() const;
template <>
const Map* Option::as() const;
template <>
Path Option::as() const;
template <>
FieldTemplate Option::as() const;
template <>
mustache::Template Option::as() const;
template <>
std::vector<std::string_view> Option::as() const;

/// A processor's options. A key that nothing reads is an error, and a null value counts as absent.
class Options {
 public:
  /// Refuses a value that is not a map.
  explicit Options(Option whole);

  std::optional<Option> find(std::string_view key);

  template <class T = Option>
  T required(std::string_view key) {
    const std::optional<Option> option = find(key);
    if (!option) refuse_missing(key);
    return option->as<T>();
  }
  template <class T>
  std::optional<T> optional(std::string_view key) {
    const std::optional<Option> option = find(key);
    return option ? std::optional<T>(option->as<T>()) : std::nullopt;
  }
  template <class T>
  T get_or(std::string_view key, T fallback) {
    return optional<T>(key).value_or(std::move(fallback));
  }
  /// With a default that is read as if the definition had it: `get_or<Path>("target_field", "@timestamp")`.
  template <class T = std::string_view>
  T get_or(std::string_view key, const char* fallback) {
    return find(key).value_or(at(key, fallback)).template as<T>();
  }
  /// Tells an explicit null from an absent key.
  [[nodiscard]] bool has(std::string_view key) const { return whole_.value().as_map().contains(key); }

  /// For a fault that lies in `key`, whether or not it is given.
  [[noreturn]] void refuse(std::string_view key, std::string_view message) const;
  /// For what this build or this library cannot do. Of many pipelines, it stops only those that use this one.
  [[noreturn]] void refuse_unsupported(std::string message) const;
  /// The same, naming the CMake option that brings `feature`.
  [[noreturn]] void refuse_unbuilt(std::string_view feature, std::string_view build_option) const;

  [[nodiscard]] const Option& whole() const { return whole_; }
  [[nodiscard]] Arena& arena() const { return whole_.loading().arena; }
  [[nodiscard]] const Settings& settings() const { return whole_.loading().settings; }
  [[nodiscard]] const Limits& limits() const { return whole_.loading().limits; }
  /// A path that the processor puts together itself. The text is copied.
  [[nodiscard]] Path path(std::string_view text) const;

  /// Something costly, such as an open database: `make()` gives it once, for all that ask by this name.
  template <class T, class Make>
  std::shared_ptr<const T> shared(const std::string& name, Make&& make) const {
    std::shared_ptr<const void>& resource = whole_.loading().resources[name];
    if (!resource) resource = std::forward<Make>(make)();
    return std::static_pointer_cast<const T>(resource);
  }

  /// Reports each key that was not read. `owner` is "processor [set]" or "pipeline [logs]".
  void report_unread(std::string_view owner) const;

 private:
  [[nodiscard]] Option at(std::string_view key, Value value) const;
  [[nodiscard]] std::vector<std::string_view> unread() const;
  [[noreturn]] void refuse_missing(std::string_view key) const;

  Option whole_;
  std::vector<std::string_view> asked_;
};

}  // namespace sluice
