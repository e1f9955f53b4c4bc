#include "io/object_writer.hpp"

#include <algorithm>

#include "document/json.hpp"
#include "document/utf8.hpp"

namespace sluice::io {

void ObjectWriter::add(std::string_view name, std::string_view text) {
  add_name(name);
  add_string(text);
}

void ObjectWriter::add(std::string_view name, std::int64_t number) {
  add_name(name);
  out_ += std::to_string(number);
}

ObjectWriter ObjectWriter::add_object(std::string_view name) {
  add_name(name);
  return ObjectWriter(out_);
}

void ObjectWriter::add_name(std::string_view name) {
  if (!out_.ends_with('{')) out_ += ',';
  add_string(name);
  out_ += ':';
}

void ObjectWriter::add_string(std::string_view text) {
  const auto is_plain = [](char byte) { return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\'; };
  out_ += '"';
  if (std::ranges::all_of(text, is_plain)) {
    out_ += text;
  } else {
    Arena arena;
    Text escaped(arena, 2 * text.size());
    json::write_escaped(escaped, utf8::repair(arena, text));
    out_ += escaped.view();
  }
  out_ += '"';
}

}  // namespace sluice::io
