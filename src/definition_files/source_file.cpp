#include "definition_files/source_file.hpp"

#include <algorithm>
#include <charconv>

#include "definition_files/outline.hpp"
#include "diagnosis/layout.hpp"
#include "document/numbers.hpp"
#include "document/utf8.hpp"

namespace sluice {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::size_t excerpt_width = 100;
constexpr std::size_t block_size = 1024;

struct PipelineName {
  std::string_view name;
  std::size_t written_size;
};

/// Reads `{{ IngestPipeline "name" }}` at the start of a text. Its quotes may be escaped.
std::optional<PipelineName> pipeline_name(std::string_view text) {
  constexpr std::string_view function = "IngestPipeline";
  constexpr std::size_t longest = 1024;
  if (!text.starts_with("{{") || !java_trim(text.substr(2, 32)).starts_with(function)) return std::nullopt;
  const std::size_t end = text.substr(0, longest).find("}}");
  if (end == npos) return std::nullopt;
  const std::string_view argument = java_trim(java_trim(text.substr(2, end - 2)).substr(function.size()));
  const std::size_t first = argument.find_first_not_of("\\\"");
  if (first == 0 || first == npos || !argument.ends_with('"')) return std::nullopt;
  return PipelineName{argument.substr(first, argument.find_last_not_of("\\\"") + 1 - first), end + 2};
}

/// One character of a string as a file spells it.
struct Spelling {
  std::size_t size = 1;
  bool is_blank = false;
};

Spelling escape_at(std::string_view text) {
  const std::size_t digits = text[1] == 'u' ? 4 : text[1] == 'x' ? 2 : text[1] == 'U' ? 8 : 0;
  if (digits == 0 || text.size() < 2 + digits) return {2, std::string_view("nrt \t\n").contains(text[1])};
  unsigned code = 0;
  std::from_chars(text.data() + 2, text.data() + 2 + digits, code, 16);
  if (code >= 0xD800 && code < 0xDC00) return {12};
  return {2 + digits, code <= ' ' && is_json_blank(static_cast<char>(code))};
}

Spelling spelling_at(std::string_view text, char quote) {
  if (quote == '"' && text.size() > 1 && text.front() == '\\') return escape_at(text);
  if (quote == '\'' && text.starts_with("''")) return {2};
  std::size_t size = 1;
  while (size < text.size() && utf8::is_continuation(text[size])) ++size;
  return {size, is_json_blank(text.front())};
}

}  // namespace

SourceFile::SourceFile(std::string name, std::string written)
    : name_(std::move(name)), written_(std::move(written)) {
  if (written_.starts_with("\uFEFF")) written_.erase(0, 3);
  const std::string_view text = written_;
  line_starts_.push_back(0);
  std::size_t copied = 0;
  const auto replace = [&](std::size_t at, std::size_t size, std::string_view replacement) {
    prepared_.append(text.substr(copied, at - copied), copied);
    prepared_.append(replacement, at);
    copied = at + size;
  };
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\n') line_starts_.push_back(at + 1);
    if (at < copied) continue;
    if (text[at] == '\r') {
      const bool alone = text.substr(at, 2) != "\r\n";
      if (alone) line_starts_.push_back(at + 1);
      replace(at, 1, alone ? "\n" : "");
    } else if (text[at] == '{') {
      if (const auto pipeline = pipeline_name(text.substr(at)))
        replace(at, pipeline->written_size, pipeline->name);
    }
  }
  replace(text.size(), 0, {});
  for (std::size_t at = 0; at < text.size(); at += block_size)
    character_counts_.push_back(character_counts_.back() + count_characters(text.substr(at, block_size)));
}

std::size_t SourceFile::characters_before(std::size_t offset) const {
  const std::size_t rest = offset % block_size;
  return character_counts_[offset / block_size] +
         count_characters(std::string_view(written_).substr(offset - rest, rest));
}

void SourceFile::require_text() const {
  const std::size_t valid = std::min(utf8::valid_prefix(text()), text().find('\0'));
  if (valid < text().size()) throw SyntaxError("this is not UTF-8; save the file in that encoding", valid);
}

// YAML folds lines and drops indentation, but no style of string adds or drops anything other than blanks.
std::size_t SourceFile::inside_string(std::size_t start, std::string_view value, std::size_t offset) const {
  const std::string_view source = text();
  const auto sees = [&](std::string_view bytes) {
    return start < source.size() && bytes.contains(source[start]);
  };
  while (sees("&!")) start = source.find_first_not_of(" \t\n", source.find_first_of(" \t\n", start));
  char quote = 0;
  if (sees("|>")) {
    start = source.find('\n', start);
  } else if (sees("\"") && source.substr(start, 3) == R"(""")") {
    start += 3;
  } else if (sees("\"'")) {
    quote = source[start++];
  }
  auto to_pass = std::ranges::count_if(value.substr(0, offset), [](char byte) {
    return !is_json_blank(byte) && !utf8::is_continuation(byte);
  });
  const bool names_blank = offset >= value.size() || is_json_blank(value[offset]);
  while (start < source.size()) {
    const Spelling next = spelling_at(source.substr(start), quote);
    if (to_pass == 0 && (names_blank || !next.is_blank)) break;
    if (!next.is_blank) --to_pass;
    start += next.size;
  }
  return std::min(start, source.size());
}

FileProblem SourceFile::at(std::size_t offset, Problem problem) const {
  offset = std::min(prepared_.origin(offset), written_.size());
  const auto next_line = std::ranges::upper_bound(line_starts_, offset);
  const std::size_t start = *std::prev(next_line);
  std::string_view line =
      std::string_view(written_).substr(start, next_line == line_starts_.end() ? npos : *next_line - start);
  line = line.substr(0, line.find_last_not_of("\r\n") + 1);
  offset = std::min(offset - start, line.size());
  Excerpt shown = excerpt(line, offset, excerpt_width);
  return {.problem = std::move(problem),
          .file = name_,
          .line = static_cast<std::size_t>(next_line - line_starts_.begin()),
          .column = characters_before(start + offset) - characters_before(start) + 1,
          .excerpt = shown.before + shown.after,
          .excerpt_offset = shown.before.size()};
}

FileProblem SourceFile::at(const SyntaxError& error) const {
  Problem problem{.message = error.what()};
  return error.offset() ? at(*error.offset(), std::move(problem)) : FileProblem{std::move(problem), name_};
}

}  // namespace sluice
