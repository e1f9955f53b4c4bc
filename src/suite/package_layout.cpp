#include <sstream>

#include "api/access.hpp"
#include "document/java.hpp"
#include "suite/package_input.hpp"

namespace sluice::suite {
namespace {

constexpr std::string_view expectation_suffix = "-expected.json";

/// A manifest may spell nested keys with dots.
Data find_dotted(const Data& map, std::string_view path) {
  for (const Data& member : map.members()) {
    if (path == member.key()) return member;
    if (!path.starts_with(member.key() + '.')) continue;
    if (Data found = find_dotted(member, path.substr(member.key().size() + 1))) return found;
  }
  return {};
}

/// `name.yml.link` holds the path of the file that stands for `name.yml`, and then a checksum.
void add_link(DefinitionFiles& files, const fs::path& link) {
  std::string target;
  std::istringstream(read_file(link)) >> target;
  files.add_text(fs::path(link).replace_extension(), read_file(link.parent_path() / target));
}

/// Elasticsearch used to give "120.0." for "120.0", and expectations from that time still hold it.
bool is_old_agent_version(const Difference& difference) {
  return difference.path.ends_with("user_agent.version") && difference.after.ends_with('"') &&
         difference.before == difference.after.substr(0, difference.after.size() - 1) + ".\"";
}

/// A data stream's _dev/test/pipeline, as elastic-package reads it.
class PackageLayout final : public Layout {
 public:
  explicit PackageLayout(const fs::path& folder)
      : folder_(folder),
        stream_(tidied(folder / "../../..")),
        manifest_(Data::read_if_present(arena_, stream_ / "manifest.yml")) {}

  [[nodiscard]] std::vector<std::string> inputs() const override {
    std::vector<std::string> names = file_names(folder_);
    std::erase_if(names, [](const std::string& name) {
      return name.ends_with(expectation_suffix) || name.ends_with("-config.yml");
    });
    return names;
  }

  [[nodiscard]] Subject load(const TestOptions& options) const override {
    const fs::path folder = stream_ / "elasticsearch" / "ingest_pipeline";
    DefinitionFiles files(options.settings.limits);
    files.add(folder);
    if (fs::is_directory(folder)) {
      for (const std::string& name : file_names(folder)) {
        if (name.ends_with(".link")) add_link(files, folder / name);
      }
    }
    Store store(options.now ? Settings(options.settings).fix_clock(*options.now) : options.settings);
    files.put_into(store);
    add_routing_rules(store);
    Pipeline pipeline =
        files.pipeline(store, find_dotted(manifest_, "elasticsearch.ingest_pipeline.name").text("default"));
    return {std::move(files), std::move(store), std::move(pipeline)};
  }

  [[nodiscard]] Test read(Arena& arena, const fs::path& input) const override {
    const fs::path stream = fs::canonical(stream_);
    const std::string index = manifest_["type"].text("logs") + '-' +
                              stream.parent_path().parent_path().filename().string() + '.' +
                              stream.filename().string() + "-default";
    Test test = read_package_input(arena, input);
    test.fields.emplace(test.fields.begin(), "_index", parse_own_json(arena, json_string(index)));
    return test;
  }

  [[nodiscard]] ExpectationFormat format() const override {
    return {.suffix = expectation_suffix, .list_key = "expected", .heading = "{}", .indent = 4};
  }

  /// elastic-package records a failure as it does a drop.
  [[nodiscard]] std::string entry(const Document& result, const Outcome& outcome) const override {
    if (!outcome.ok()) return "null";
    // It records what simulate answers, which is a copy: that can order a set anew.
    const View source = result.root();
    Arena& arena = detail::Access::arena(source);
    return std::string(detail::Access::view(arena, deep_copy(arena, detail::Access::value(source))).json());
  }

  [[nodiscard]] std::string describe(View entry) const override {
    return entry.type() == View::Type::null ? "a drop" : "";
  }

  [[nodiscard]] std::vector<Difference> compare(View expected, View actual,
                                                const DifferenceOptions& options) const override {
    std::vector<Difference> all = differences(expected, actual, options);
    std::erase_if(all, is_old_agent_version);
    return all;
  }

 private:
  /// Each rule becomes a reroute processor at the end of the default pipeline.
  void add_routing_rules(Store& store) const {
    Arena arena;
    const std::vector<Data> groups = Data::read_if_present(arena, stream_ / "routing_rules.yml").items();
    const std::vector<StoredPipeline> stored = store.get("default");
    if (groups.empty() || stored.empty()) return;
    Document definition = Document::from_json(stored.front().json);
    std::string processors;
    for (const View::Member item : definition.get("processors")) processors.append(item.value.json()) += ',';
    for (const Data& group : groups) {
      for (const Data& rule : group["rules"].items()) {
        Document processor;
        processor.set("reroute.tag", group["source_dataset"].text());
        if (rule["if"]) processor.set("reroute.if", rule["if"].view());
        if (rule["target_dataset"]) processor.set("reroute.dataset", rule["target_dataset"].view());
        if (rule["namespace"]) processor.set("reroute.namespace", rule["namespace"].view());
        processors.append(processor.json()) += ',';
      }
    }
    if (!processors.empty()) processors.pop_back();
    store.put("default", definition.set_json("processors", '[' + processors + ']').json());
  }

  Arena arena_;
  fs::path folder_;
  fs::path stream_;
  Data manifest_;
};

}  // namespace

bool is_package_suite(const fs::path& folder) {
  return fs::canonical(folder).generic_string().ends_with("/_dev/test/pipeline");
}

std::unique_ptr<Layout> open_package_layout(const fs::path& folder) {
  return std::make_unique<PackageLayout>(folder);
}

}  // namespace sluice::suite
