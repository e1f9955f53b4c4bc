#include "suite/test_run.hpp"

#include <format>

#include "api/access.hpp"

namespace sluice::suite {
namespace {

using Status = TestReport::Status;

/// The expected results of one input, and the file that holds them.
class Expectation {
 public:
  /// A file that cannot be understood is refused even for an update, since it may hold someone's work.
  Expectation(Arena& arena, const ExpectationFormat& format, fs::path input)
      : format_(format), file_(input += format.suffix), exists_(fs::exists(file_)) {
    if (!exists_ || fs::file_size(file_) == 0) {
      exists_ = false;
      whole_ = parse_own_json(arena, format.heading);
      return;
    }
    const Data data = Data::read(arena, file_);
    data.require_known_version();
    if (!data[format.list_key].view()) data[format.list_key].refuse("is missing");
    for (const Data& entry : data[format.list_key].items()) entries_.push_back(entry.view());
    whole_ = data.view();
  }

  [[nodiscard]] const fs::path& file() const { return file_; }
  [[nodiscard]] bool exists() const { return exists_; }
  [[nodiscard]] const std::vector<View>& entries() const { return entries_; }

  /// The file's other members stay.
  void write(const std::vector<View>& entries) const {
    Arena& arena = detail::Access::arena(whole_);
    List* list = List::make(arena, entries.size());
    for (const View& entry : entries) list->push_back(detail::Access::value(entry));
    detail::Access::value(whole_).as_map().set(format_.list_key, list);
    replace_file(file_, sorted_json(whole_, format_.indent));
  }

 private:
  ExpectationFormat format_;
  fs::path file_;
  bool exists_;
  View whole_;
  std::vector<View> entries_;
};

/// Takes a test's results in order, and compares each with the entry at its position.
class Judge {
 public:
  Judge(Arena& arena, const Layout& layout, const Test& test, const Expectation& expectation)
      : arena_(arena), layout_(layout), test_(test), expectation_(expectation) {}

  void take(std::size_t line, const Document& result, const Outcome& outcome) {
    const std::size_t position = entries_.size();
    const std::string name = std::format("document {}", position + 1);
    entries_.push_back(parse_own_json(arena_, layout_.entry(result, outcome)));
    if (outcome.failed() && failures_++ == 0) first_failure_ = outcome.failure().root_cause;
    if (outcome.ok() && test_.inspect) {
      if (std::vector<std::string> details = test_.inspect(result); !details.empty())
        lasting_faults_.push_back({line, name + " does not fit its dynamic_fields", std::move(details)});
    }
    if (position >= expectation_.entries().size()) return;

    const View expected = expectation_.entries()[position];
    if (const std::string kind = layout_.describe(expected); kind != layout_.describe(entries_.back())) {
      faults_.push_back({line, std::format("{}: expected {}, but it {}", name,
                                           kind.empty() ? "a result" : kind, told(outcome))});
      return;
    }
    std::vector<std::string> details;
    for (const Difference& one : layout_.compare(expected, entries_.back(), test_.comparison))
      details.push_back(one.describe());
    if (details.empty()) {
      entries_.back() = expected;  // so that an update leaves its ignored fields as they are
    } else {
      faults_.push_back({line, name + " differs", std::move(details)});
    }
  }

  TestReport conclude(bool update) {
    TestReport report{.faults = std::move(faults_), .documents = entries_.size()};
    if (expectation_.exists() && entries_.size() != expectation_.entries().size()) {
      report.faults.insert(report.faults.begin(),
                           {.summary = std::format("documents: expected {}, found {}",
                                                   expectation_.entries().size(), entries_.size())});
    }
    if (failures_ != 0 && (update || report.faults.empty())) {
      report.message = std::format("{} of {} documents failed in the pipeline, the first with: {}", failures_,
                                   entries_.size(), first_failure_);
    }
    if (!expectation_.exists() || !report.faults.empty())
      report.status = update ? Status::updated : Status::failed;
    if (report.status == Status::updated) expectation_.write(entries_);
    if (!expectation_.exists() && !update)
      report.message = expectation_.file().filename().string() + " is missing; --update writes it";

    if (!lasting_faults_.empty()) report.status = Status::failed;
    report.faults.insert(report.faults.end(), lasting_faults_.begin(), lasting_faults_.end());
    return report;
  }

 private:
  static std::string told(const Outcome& outcome) {
    if (!outcome.failed()) return outcome.ok() ? "came through" : "was dropped";
    const Failure& failure = outcome.failure();
    if (failure.place.empty()) return "failed: " + failure.message;
    return std::format("failed at {}: {}: {}", failure.pipeline, failure.place, failure.message);
  }

  Arena& arena_;
  const Layout& layout_;
  const Test& test_;
  const Expectation& expectation_;
  std::vector<View> entries_;
  std::vector<TestFault> faults_;
  /// Those that no update mends.
  std::vector<TestFault> lasting_faults_;
  std::size_t failures_ = 0;
  std::string first_failure_;
};

}  // namespace

TestReport run_test(const Layout& layout, const Pipeline& pipeline, const fs::path& input, Observer* observer,
                    bool update) {
  if (!fs::exists(input)) refuse(input, "the input is missing; restore it, or remove its expectation");
  Arena arena;
  const Test test = layout.read(arena, input);
  if (test.skip) return {.status = Status::skipped, .message = *test.skip};
  const Expectation expectation(arena, layout.format(), input);
  if (test.records.empty()) {
    if (!expectation.entries().empty()) refuse(input, "it holds no document, but results are expected of it");
    return {.status = Status::skipped, .message = "it holds no document"};
  }

  Judge judge(arena, layout, test, expectation);
  Document document;
  for (const Record& record : test.records) {
    record.fill(document);
    for (const auto& [path, value] : test.fields) document.set(path, value);
    const Sink sink = [&](const Document& result, const Outcome& outcome) {
      judge.take(record.line, result, outcome);
    };
    observer != nullptr ? pipeline.run(document, *observer, sink) : pipeline.run(document, sink);
  }
  return judge.conclude(update);
}

}  // namespace sluice::suite
