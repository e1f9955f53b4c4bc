#include <array>
#include <string>

#include "document/text.hpp"
#include "processors/built_in.hpp"
#include "processors/network/host_files.hpp"
#include "processors/network/properties.hpp"
#include "sluice/settings.hpp"
#include "user_agent/device_type.hpp"
#include "user_agent/parser.hpp"

namespace sluice {
namespace {

using user_agent::Agent;
using user_agent::Parser;
using user_agent::Product;
using user_agent::Subject;

enum class Property : std::uint8_t { name, os, device, original, version };
constexpr std::array<std::string_view, 5> property_names{"name", "os", "device", "original", "version"};

/// Null stands for the built-in rules. They take milliseconds to set up, so they wait for the first agent.
std::shared_ptr<const Parser> load_parser(Options& options) {
  const std::optional<Option> option = options.find("regex_file");
  if (!option) {
    if (SLUICE_WITH_UAP == 0) options.refuse_unbuilt("user_agent without [regex_file]", "SLUICE_WITH_UAP");
    return nullptr;
  }
  if (SLUICE_WITH_YAML == 0) options.refuse_unbuilt("[regex_file]", "SLUICE_WITH_YAML");
  return option->compile([&options](std::string_view name) {
    const auto file = find_host_file(options.settings().user_agent_directory, name);
    if (!file)
      throw SyntaxError("regex file [" + std::string(name) +
                        "] doesn't exist (has to exist at node startup)");
    return options.shared<Parser>("user_agent " + file->string(),
                                  [&file] { return Parser::from_file(*file); });
  });
}

std::string_view name_of(const std::optional<Product>& product) { return product ? product->name : "Other"; }

Map* describe_system(Arena& arena, const Product& system) {
  Map* const os = Map::make(arena);
  os->add("name", system.name);
  if (system.version.empty()) return os;
  os->add("version", system.version);
  Text full(arena, system.name.size() + 1 + system.version.size());
  full.append(system.name);
  full.append(' ');
  full.append(system.version);
  os->add("full", full.view());
  return os;
}

/// Names the browser, operating system and device in a User-Agent header.
class UserAgent final : public Processor {
 public:
  explicit UserAgent(Options& options)
      : field_(options.required<Path>("field")),
        target_field_(options.get_or<Path>("target_field", "user_agent")),
        extract_device_type_(options.get_or("extract_device_type", false)),
        ignore_missing_(options.get_or("ignore_missing", false)),
        parser_(load_parser(options)) {
    if (const std::optional<Option> listed = options.find("properties"))
      properties_ = read_properties(*listed, property_names);
  }

  Status apply(IngestDocument& doc) const override {
    const Result<Value> text = doc.get_string(field_, ignore_missing_);
    if (!text) return text.error();
    if (text->is_null())
      return ignore_missing_ ? Status{}
                             : doc.fail("field [{}] is null, cannot parse user-agent.", field_.text());
    const Parser& parser = parser_ ? *parser_ : *Parser::built_in();
    const Result<Agent> agent = parser.parse_cached(doc.arena(), text->as_string(), doc.limits().regex_work);
    return agent ? doc.set(target_field_, describe(doc.arena(), text->as_string(), *agent)) : agent.error();
  }

  [[nodiscard]] const Path* skipped_without() const override { return ignore_missing_ ? &field_ : nullptr; }

 private:
  [[nodiscard]] bool wants(Property property) const {
    return (properties_ >> static_cast<unsigned>(property) & 1U) != 0;
  }

  Map* describe(Arena& arena, std::string_view text, const Agent& agent) const {
    const std::optional<Product>& browser = agent[Subject::browser];
    const std::optional<Product>& system = agent[Subject::system];
    Map* const details = Map::make(arena, property_names.size());
    if (wants(Property::name)) details->add("name", name_of(browser));
    if (wants(Property::version) && browser && !browser->version.empty())
      details->add("version", browser->version);
    if (wants(Property::os) && system) details->add("os", describe_system(arena, *system));
    if (wants(Property::device)) {
      Map* const device = Map::make(arena, 2);
      device->add("name", name_of(agent[Subject::device]));
      if (extract_device_type_) device->add("type", user_agent::device_type(text, agent));
      details->add("device", device);
    }
    if (wants(Property::original)) details->add("original", text);
    return details;
  }

  Path field_;
  Path target_field_;
  bool extract_device_type_;
  bool ignore_missing_;
  std::shared_ptr<const Parser> parser_;
  std::uint64_t properties_ = ~std::uint64_t{0};
};

}  // namespace

ProcessorPtr make_user_agent(Options& options) { return std::make_unique<UserAgent>(options); }

}  // namespace sluice
