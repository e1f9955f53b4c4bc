#include <algorithm>

#include "suite/layout.hpp"

namespace sluice::suite {
namespace {

constexpr std::string_view configuration_stem = "sluice-test";
constexpr std::string_view expectation_suffix = ".expected.json";
constexpr std::string_view default_time = "2025-01-01T00:00:00Z";

/// What an input's own options may hold too.
std::vector<std::string_view> input_keys() {
  return {"format", "multiline", "encoding", "fields", "ignore", "skip"};
}

std::optional<Record::Format> format_named(const Data& name) {
  if (!name) return std::nullopt;
  if (name.text() == "lines") return Record::Format::lines;
  if (name.text() == "ndjson") return Record::Format::json;
  name.refuse("must be lines or ndjson");
}

/// A reason, or a boolean.
std::optional<std::string> skip_reason(const Data& skip) {
  if (skip.view().type() == View::Type::boolean)
    return skip.view().as_bool() ? std::optional("") : std::nullopt;
  return skip ? std::optional(skip.text()) : std::nullopt;
}

const char* remedy(UnclearInput::Needs needs) {
  if (needs == UnclearInput::Needs::format) return "give its [format] in the sluice-test file";
  if (needs == UnclearInput::Needs::encoding) return "give its [encoding] in the sluice-test file";
  return needs == UnclearInput::Needs::decompression ? "unpack it" : "save it with LF or CRLF";
}

std::vector<Record> read_records(Arena& arena, const fs::path& input, const SplitOptions& options) {
  const std::string text = read_file(input);
  try {
    RecordBatch batch = split_records(text, options);
    for (Record& record : batch.records) record.text = arena.copy(record.text);
    return std::move(batch.records);
  } catch (const UnclearInput& unclear) {
    refuse(input, std::string(unclear.what()) + "; " + remedy(unclear.needs()));
  }
}

std::string metadata_json(const Document& result, const Outcome& outcome) {
  if (outcome.metadata() == Metadata{}) return {};
  Document all;
  for (const std::string name : {"_index", "_id", "_routing", "_version", "_version_type", "_if_seq_no",
                                 "_if_primary_term", "_dynamic_templates"}) {
    if (const View value = result.get(name)) all.set("metadata." + name, value);
  }
  return R"(,"metadata":)" + std::string(all.get("metadata").json());
}

/// A folder with a sluice-test file. docs/testing.md defines the format.
class OwnLayout final : public Layout {
 public:
  explicit OwnLayout(const fs::path& file) : folder_(file.parent_path()), root_(Data::read(arena_, file)) {
    root_.require_known_version();
    std::vector<std::string_view> keys = input_keys();
    keys.insert(keys.end(), {"version", "pipeline", "pipelines", "id", "now", "geoip", "inputs"});
    root_.allow_only(keys);
    for (const Data& input : root_["inputs"].members()) {
      input.allow_only(input_keys());
      if (!fs::exists(folder_ / input.key())) input.refuse("names no file of this folder");
    }
  }

  /// An expectation counts too, so that a lost input is an error.
  [[nodiscard]] std::vector<std::string> inputs() const override {
    std::vector<std::string> names;
    for (std::string name : file_names(folder_)) {
      if (name.ends_with(expectation_suffix)) name.resize(name.size() - expectation_suffix.size());
      if (is_input(name)) names.push_back(std::move(name));
    }
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
  }

  [[nodiscard]] Subject load(const TestOptions& options) const override {
    DefinitionFiles files(options.settings.limits);
    for (const std::string& path : root_["pipelines"].texts()) files.add(beside(path));
    std::vector<std::string> ids;
    if (const Data pipeline = root_["pipeline"]) ids = files.add(beside(pipeline.text()));
    Store store(settings(options));
    files.put_into(store);
    if (!root_["id"] && ids.size() != 1)
      root_.refuse("name the pipeline to test: [pipeline] for a file of one, or [pipelines] and [id]");
    Pipeline pipeline = files.pipeline(store, root_["id"] ? root_["id"].text() : ids.front());
    return {std::move(files), std::move(store), std::move(pipeline)};
  }

  [[nodiscard]] Test read(Arena& arena, const fs::path& input) const override {
    const Data own = root_["inputs"][input.filename().string()];
    const auto option = [&](std::string_view key) { return own[key] ? own[key] : root_[key]; };
    Test test{.skip = skip_reason(option("skip"))};
    if (test.skip) return test;
    for (const Data& level : {root_, own}) {
      for (const Data& field : level["fields"].members()) test.fields.emplace_back(field.key(), field.view());
      for (const std::string& path : level["ignore"].texts()) test.comparison.ignored.push_back(path);
    }
    SplitOptions split{.format = format_named(option("format")), .encoding = option("encoding").text()};
    if (!split.format) split.format = format_of_file(input.string());
    if (split.format != Record::Format::json) split.multiline = option("multiline").text();
    test.records = read_records(arena, input, split);
    return test;
  }

  [[nodiscard]] ExpectationFormat format() const override {
    return {.suffix = expectation_suffix, .list_key = "results", .heading = R"({"version":1})", .indent = 2};
  }

  [[nodiscard]] std::string entry(const Document& result, const Outcome& outcome) const override {
    if (outcome.dropped()) return R"({"dropped":true})";
    if (outcome.ok())
      return R"({"source":)" + std::string(result.json()) + metadata_json(result, outcome) + '}';
    const Failure& failure = outcome.failure();
    Document entry;
    entry.set("error.reason", failure.root_cause);
    if (!failure.processor.empty()) entry.set("error.processor", failure.processor);
    if (!failure.tag.empty()) entry.set("error.tag", failure.tag);
    return std::string(entry.json());
  }

  [[nodiscard]] std::string describe(View entry) const override {
    if (entry["source"]) return {};
    if (entry["error"]) return "a failure";
    return entry["dropped"] ? "a drop" : "an entry without source, dropped or error";
  }

  [[nodiscard]] std::vector<Difference> compare(View expected, View actual,
                                                const DifferenceOptions& options) const override {
    if (!expected["source"]) return differences(expected, actual, options);
    std::vector<Difference> all = differences(expected["source"], actual["source"], options);
    for (Difference& one : differences(expected["metadata"], actual["metadata"], options))
      all.push_back(std::move(one));
    return all;
  }

 private:
  [[nodiscard]] std::string beside(const std::string& path) const { return tidied(folder_ / path); }

  [[nodiscard]] bool is_input(const fs::path& name) const {
    if (name.stem() == configuration_stem || name.extension() == ".md" || name == "CMakeLists.txt")
      return false;
    std::vector<std::string> definitions = root_["pipelines"].texts();
    definitions.push_back(root_["pipeline"].text());
    return std::ranges::none_of(definitions, [&](const std::string& path) {
      std::error_code missing;
      return fs::equivalent(folder_ / path, folder_ / name, missing);
    });
  }

  [[nodiscard]] Settings settings(const TestOptions& options) const {
    Settings settings = options.settings;
    if (settings.geoip_directory.empty() && root_["geoip"])
      settings.geoip_directory = beside(root_["geoip"].text());
    if (options.now) return settings.fix_clock(*options.now);
    try {
      return settings.fix_clock(root_["now"].text(default_time));
    } catch (const std::invalid_argument& error) {
      root_["now"].refuse(error.what());
    }
  }

  Arena arena_;
  fs::path folder_;
  Data root_;
};

}  // namespace

std::optional<fs::path> own_configuration(const fs::path& folder) {
  for (const char* extension : {".yml", ".yaml", ".json"}) {
    fs::path file = (folder / configuration_stem) += extension;
    if (fs::exists(file)) return file;
  }
  return std::nullopt;
}

std::unique_ptr<Layout> open_own_layout(const fs::path& folder) {
  const std::optional<fs::path> file = own_configuration(folder);
  if (!file) refuse(folder, "it has no sluice-test.yml");
  return std::make_unique<OwnLayout>(*file);
}

}  // namespace sluice::suite
