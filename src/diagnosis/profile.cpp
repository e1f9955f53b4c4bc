#include "sluice/profile.hpp"

#include <algorithm>
#include <format>
#include <tuple>

#include "diagnosis/layout.hpp"

namespace sluice {
namespace {

void add_to(Profile::Row& sum, const Profile::Row& row) {
  sum.time += row.time;
  sum.runs += row.runs;
  sum.skips += row.skips;
  sum.failures += row.failures;
}

std::string report_line(const Profile::Row& row, const Profile::Row& total, std::string_view name) {
  const auto nanoseconds = static_cast<double>(row.time.count());
  const auto turns = static_cast<double>(std::max<std::size_t>(row.runs + row.skips, 1));
  return std::format("{:5.1f}% {:9.2f} {:8.0f} {:10} {:10} {:9}  {}\n",
                     100 * nanoseconds / std::max(static_cast<double>(total.time.count()), 1.0),
                     nanoseconds / 1e6, nanoseconds / turns, row.runs, row.skips, row.failures,
                     one_line(name));
}

}  // namespace

// The clock is read last before a processor and first after it, to leave out most of the profile's own time.
void Profile::before(const StepInfo& step, const Document& /*document*/) {
  // A run that passed a limit never finished its steps. No step runs inside itself.
  if (std::ranges::find(running_, &step, &Running::step) != running_.end()) running_.clear();
  if (!running_.empty()) running_.back().time += Clock::now() - resumed_;
  running_.push_back({&step, {}});
  resumed_ = Clock::now();
}

void Profile::after(const StepInfo& step, const StepResult& result, const Document& /*document*/) {
  const Clock::time_point now = Clock::now();
  // A `pipeline` processor ends once for each document that was emitted inside it.
  if (running_.empty() || running_.back().step != &step) return;
  const bool skipped = result.status == StepResult::Status::skipped;
  Row& row = rows_.try_emplace(&step, Row{&step}).first->second;
  add_to(row, {.time = running_.back().time + (now - resumed_),
               .runs = skipped ? 0U : 1U,
               .skips = skipped ? 1U : 0U,
               .failures = result.failure ? 1U : 0U});
  running_.pop_back();
  if (!running_.empty()) resumed_ = Clock::now();
}

void Profile::merge(const Profile& other) {
  for (const auto& [step, row] : other.rows_) add_to(rows_.try_emplace(step, Row{step}).first->second, row);
}

std::vector<Profile::Row> Profile::rows() const {
  std::vector<Row> rows;
  rows.reserve(rows_.size());
  for (const auto& entry : rows_) rows.push_back(entry.second);
  std::ranges::sort(rows, [](const Row& a, const Row& b) {
    return std::tie(b.time, a.step->pipeline, a.step->place) <
           std::tie(a.time, b.step->pipeline, b.step->place);
  });
  return rows;
}

std::string Profile::report(std::size_t most_rows) const {
  const std::vector<Row> all = rows();
  Row total;
  for (const Row& row : all) add_to(total, row);
  std::string table = std::format("{:>6} {:>9} {:>8} {:>10} {:>10} {:>9}  processor\n", "share", "ms",
                                  "ns each", "runs", "skips", "failures");
  Row rest;
  for (std::size_t rank = 0; rank < all.size(); ++rank) {
    const StepInfo& step = *all[rank].step;
    const std::string name =
        step.pipeline + ": " + step.place + (step.tag.empty() ? "" : " (" + step.tag + ')');
    if (rank < most_rows) table += report_line(all[rank], total, name);
    if (rank >= most_rows) add_to(rest, all[rank]);
  }
  if (all.size() > most_rows) table += report_line(rest, total, counted(all.size() - most_rows, "other"));
  return table + report_line(total, total, "all");
}

}  // namespace sluice
