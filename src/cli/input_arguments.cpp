#include "cli/input_arguments.hpp"

namespace sluice::cli {

void InputArguments::declare(Command& command) {
  command.choice("--format", format_, {"lines", "ndjson", "json"},
                 "Lines of text, or JSON in any layout; by default, by the file's name");
  command.option("--encoding", "NAME", split_.encoding, "The input's encoding, if it is not UTF-8");
  command.option("--multiline", "PATTERN", split_.multiline, "A regex for the first line of each record");
}

SplitOptions InputArguments::split_options(const std::vector<std::string>& files,
                                           const Limits& limits) const {
  SplitOptions split = split_;
  split.largest_record = limits.document_size;
  if (!format_.empty()) split.format = format_ == "lines" ? Record::Format::lines : Record::Format::json;
  for (const std::string& file : files) {
    if (!split.multiline.empty() &&
        (split.format ? split.format : format_of_file(file)) == Record::Format::json)
      throw Refusal("--multiline joins lines of text, and " + file + " is read as JSON; add --format lines");
  }
  return split;
}

}  // namespace sluice::cli
