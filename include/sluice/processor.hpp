#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "sluice/document.hpp"

// A host's own processors. See Settings::processors.
namespace sluice {

class Options;
namespace mustache {
class Template;
}

/// What a processor wants done with its document. The default is to go on.
struct Action {
  enum class Kind { go_on, drop, fail, emit };
  using Adapt = std::function<void(Document& copy, std::size_t index)>;

  static Action drop() { return {.kind = Kind::drop}; }
  /// Handled as a built-in processor's failure is. Throwing does the same, more slowly.
  static Action fail(std::string message) { return {.kind = Kind::fail, .message = std::move(message)}; }
  /// Replaces the document with `count` deep copies, each of which `adapt` may change. They all go on through
  /// the remaining processors. Views of the document stay valid in `adapt`, which runs after the processor
  /// returns.
  static Action emit(std::size_t count, Adapt adapt = {}) {
    return {.kind = Kind::emit, .count = count, .adapt = std::move(adapt)};
  }

  Kind kind = Kind::go_on;
  std::string message{};
  std::size_t count = 0;
  Adapt adapt{};
};

/// An option that may hold `{{field}}` tags.
class SLUICE_API TextTemplate {
 public:
  /// For the document that a processor has been given. Throws std::invalid_argument if rendering fails.
  [[nodiscard]] std::string_view render(const Document& document) const;

 private:
  friend class ProcessorOptions;

  std::shared_ptr<const mustache::Template> compiled_;
};

/// A processor's options, less those that all share. A wrong type, a missing key, and a key that nothing
/// reads all refuse the definition, with its place. Let the exceptions that these functions throw pass. T is
/// std::string, bool, int, double, std::vector<std::string>, TextTemplate, or View, which lasts for the call.
class SLUICE_API ProcessorOptions {
 public:
  explicit ProcessorOptions(Options& options) : options_(&options) {}

  template <class T>
  std::optional<T> optional(std::string_view key) {
    T value{};
    return read(key, false, value) ? std::optional<T>(std::move(value)) : std::nullopt;
  }
  template <class T>
  T required(std::string_view key) {
    T value{};
    read(key, true, value);
    return value;
  }
  template <class T>
  T get_or(std::string_view key, T fallback) {
    read(key, false, fallback);
    return fallback;
  }
  std::string get_or(std::string_view key, const char* fallback) {
    return get_or(key, std::string(fallback));
  }

  [[noreturn]] void refuse(std::string_view key, std::string_view message) const;

 private:
  bool read(std::string_view key, bool required, std::string& value);
  bool read(std::string_view key, bool required, bool& value);
  bool read(std::string_view key, bool required, int& value);
  bool read(std::string_view key, bool required, double& value);
  bool read(std::string_view key, bool required, std::vector<std::string>& value);
  bool read(std::string_view key, bool required, TextTemplate& value);
  bool read(std::string_view key, bool required, View& value);

  Options* options_;
};

/// Makes a processor for each place where a definition names it. A processor is called as `f(Document&)`, as
/// const and from many threads at once, and returns an Action or nothing.
class ProcessorFactory {
 public:
  using Function = std::function<Action(Document&)>;

  ProcessorFactory() = default;

  /// From a processor that has no options.
  template <std::invocable<Document&> Processor>
  ProcessorFactory(Processor processor)
      : make_([function = adapted(std::move(processor))](ProcessorOptions& /*none*/) { return function; }) {}

  /// From a function that reads the options and returns a processor.
  template <std::invocable<ProcessorOptions&> Make>
  ProcessorFactory(Make make)
      : make_([make = std::move(make)](ProcessorOptions& options) { return adapted(make(options)); }) {}

  /// From a class that reads the options in its constructor.
  template <std::constructible_from<ProcessorOptions&> Processor>
  static ProcessorFactory of() {
    return [](ProcessorOptions& options) {
      return [processor = std::make_shared<const Processor>(options)](Document& document) {
        return (*processor)(document);
      };
    };
  }

  [[nodiscard]] Function make(ProcessorOptions& options) const { return make_(options); }

 private:
  template <class Processor>
  static Function adapted(Processor processor) {
    return [processor = std::move(processor)](Document& document) -> Action {
      if constexpr (std::is_void_v<std::invoke_result_t<const Processor&, Document&>>) {
        processor(document);
        return {};
      } else {
        return processor(document);
      }
    };
  }

  std::function<Function(ProcessorOptions&)> make_;
};

}  // namespace sluice
