#include <format>

#include "api/access.hpp"
#include "document/utf8.hpp"
#include "pipeline/registry.hpp"
#include "pipeline/runner.hpp"

namespace sluice {
namespace {

/// Runs a host's function as a processor.
class HostProcessor final : public Processor {
 public:
  explicit HostProcessor(ProcessorFactory::Function function) : function_(std::move(function)) {}

  Status apply(IngestDocument& doc) const override {
    try {
      return carry_out(function_(doc.runner().shown()), doc);
    } catch (const LimitExceeded&) {
      throw;
    } catch (const std::invalid_argument& error) {
      return failure(doc, errors::illegal_argument, error.what());
    } catch (const std::exception& error) {
      return failure(doc, errors::runtime, error.what());
    } catch (...) {
      return failure(doc, errors::runtime, "the processor threw something that is no std::exception");
    }
  }

 private:
  static Status failure(IngestDocument& doc, const ErrorType& type, std::string_view message) {
    return fail(doc.arena(), type, "{}", utf8::repair(doc.arena(), doc.arena().copy(message)));
  }

  static Status carry_out(const Action& action, IngestDocument& doc) {
    switch (action.kind) {
      case Action::Kind::drop: return Status{&flow::drop};
      case Action::Kind::fail: return failure(doc, errors::illegal_argument, action.message);
      case Action::Kind::emit: return doc.runner().emit(action.count, action.adapt);
      default: return {};
    }
  }

  ProcessorFactory::Function function_;
};

template <class T, class Convert>
bool read_option(Options& options, std::string_view key, bool required, T& value, Convert convert) {
  const std::optional<Option> option = required ? options.required(key) : options.find(key);
  if (option) value = convert(*option);
  return option.has_value();
}

}  // namespace

ProcessorPtr make_host_processor(const ProcessorFactory& factory, Options& options) {
  try {
    ProcessorOptions host_options(options);
    return std::make_unique<HostProcessor>(factory.make(host_options));
  } catch (const Refused&) {
    throw;
  } catch (const std::exception& error) {
    options.whole().refuse(error.what());
  }
}

std::string_view TextTemplate::render(const Document& document) const {
  IngestDocument* running = detail::Access::state(document).running;
  if (running == nullptr) throw std::logic_error("a TextTemplate renders only a running document");
  if (compiled_ == nullptr) return {};
  const Result<std::string_view> text = running->render(*compiled_);
  if (!text)
    throw std::invalid_argument(
        std::string(java::to_string(running->arena(), text.error().get()->message(running->arena()))));
  return *text;
}

void ProcessorOptions::refuse(std::string_view key, std::string_view message) const {
  options_->refuse(key, message);
}

bool ProcessorOptions::read(std::string_view key, bool required, std::string& value) {
  return read_option(*options_, key, required, value,
                     [](const Option& option) { return option.as<std::string_view>(); });
}

bool ProcessorOptions::read(std::string_view key, bool required, bool& value) {
  return read_option(*options_, key, required, value, [](const Option& option) { return option.as<bool>(); });
}

bool ProcessorOptions::read(std::string_view key, bool required, int& value) {
  return read_option(*options_, key, required, value,
                     [](const Option& option) { return option.as<std::int32_t>(); });
}

bool ProcessorOptions::read(std::string_view key, bool required, double& value) {
  return read_option(*options_, key, required, value, [](const Option& option) {
    if (option.value().is_integral()) return static_cast<double>(option.value().as_integer());
    if (option.value().is_floating()) return option.value().as_double();
    option.refuse(std::format("property isn't a number, but of type [{}]", java::class_name(option.value())));
  });
}

bool ProcessorOptions::read(std::string_view key, bool required, std::vector<std::string>& value) {
  return read_option(*options_, key, required, value, [](const Option& option) {
    const auto texts = option.as<std::vector<std::string_view>>();
    return std::vector<std::string>(texts.begin(), texts.end());
  });
}

bool ProcessorOptions::read(std::string_view key, bool required, TextTemplate& value) {
  return read_option(*options_, key, required, value.compiled_, [](const Option& option) {
    return std::make_shared<mustache::Template>(option.as<mustache::Template>());
  });
}

bool ProcessorOptions::read(std::string_view key, bool required, View& value) {
  return read_option(*options_, key, required, value, [](const Option& option) {
    return detail::Access::view(option.loading().arena, option.value());
  });
}

}  // namespace sluice
