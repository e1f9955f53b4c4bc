#include "sluice/dead_letter.hpp"

#include <algorithm>
#include <array>

#include "api/access.hpp"
#include "crypto/base64.hpp"
#include "datetime/timestamp.hpp"
#include "document/java.hpp"
#include "document/json.hpp"
#include "document/utf8.hpp"
#include "io/object_writer.hpp"
#include "io/text_of.hpp"

namespace sluice {
namespace {

using io::text_of;

/// In the order of Record::Format.
constexpr std::array<std::string_view, 3> format_names{"lines", "json", "fragment"};

struct FailureMember {
  std::string_view name;
  std::string Failure::* text;
};

constexpr std::array<FailureMember, 6> failure_members{{
    {"reason", &Failure::message},
    {"type", &Failure::type},
    {"processor", &Failure::processor},
    {"tag", &Failure::tag},
    {"pipeline", &Failure::pipeline},
    {"place", &Failure::place},
}};

[[noreturn]] void refuse(const std::string& why) { throw std::invalid_argument("not a dead letter: " + why); }

std::size_t count_of(View value, std::size_t otherwise) {
  const bool is_count = value.type() == View::Type::integer && value.as_integer() >= 0;
  return is_count ? static_cast<std::size_t>(value.as_integer()) : otherwise;
}

Record::Format read_format(View letter) {
  const auto* name = std::ranges::find(format_names, text_of(letter["format"]));
  if (name == format_names.end()) refuse("[format] must be lines, json or fragment");
  return static_cast<Record::Format>(name - format_names.begin());
}

std::string read_original(View letter) {
  if (letter["original"].type() == View::Type::string) return std::string(letter["original"].as_string());
  if (letter["original_base64"].type() != View::Type::string) refuse("it has no [original]");
  Arena arena;
  const Result<std::string_view> bytes = crypto::decode_base64(arena, letter["original_base64"].as_string());
  if (!bytes) refuse("[original_base64] is not Base64");
  return std::string(*bytes);
}

}  // namespace

void DeadLetter::append_to(std::string& out) const {
  Arena arena;
  const auto millisecond = std::chrono::floor<std::chrono::milliseconds>(time);
  io::ObjectWriter letter(out);
  letter.add("version", version);
  letter.add("time", java::to_string(arena, datetime::make_timestamp(arena, millisecond)));
  letter.add("file", file);
  letter.add("line", static_cast<std::int64_t>(line));
  for (const FailureMember& member : failure_members) {
    if (const std::string& text = failure.*member.text; !text.empty()) letter.add(member.name, text);
  }
  if (failed_documents > 1) letter.add("failed_documents", static_cast<std::int64_t>(failed_documents));
  letter.add("format", format_names[static_cast<std::size_t>(format)]);
  if (utf8::is_valid(original)) {
    letter.add("original", original);
  } else {
    letter.add("original_base64", crypto::encode_base64(arena, original));
  }
  letter.close();
  out += '\n';
}

DeadLetter DeadLetter::parse(std::string_view text) {
  // Escaped, an original may be larger than a document is allowed to be; so this is not read as one.
  Arena arena;
  const Result<Value> value = json::read(arena, text);
  if (!value) refuse(std::string(java::to_string(arena, value.error().get()->message(arena))));
  const View root = detail::Access::view(arena, *value);
  const std::size_t written_as = count_of(root["version"], 0);
  if (written_as == 0) refuse("it has no [version]");
  if (written_as > version) {
    throw UnknownVersion("a dead letter has version " + std::to_string(written_as) +
                         ", and this release reads up to version " + std::to_string(version));
  }
  DeadLetter letter{.time = datetime::parse_timestamp(text_of(root["time"])).value_or(Settings::Time{}),
                    .file = std::string(text_of(root["file"])),
                    .line = count_of(root["line"], 0),
                    .format = read_format(root),
                    .original = read_original(root),
                    .failed_documents = count_of(root["failed_documents"], 1)};
  for (const FailureMember& member : failure_members)
    letter.failure.*member.text = text_of(root[member.name]);
  return letter;
}

}  // namespace sluice
