#include "document/text.hpp"
#include "document/utf8.hpp"
#include "painless/library/text/checks.hpp"

namespace sluice::painless {
namespace {

class Joiner final : public Object {
 public:
  static constexpr ObjectType object_type{"java.util.StringJoiner"};

  Joiner(Arena& arena, std::string_view separator, std::string_view prefix, std::string_view suffix)
      : Object(object_type), joined_(arena), separator_(separator), prefix_(prefix), suffix_(suffix) {}

  void append_to(Text& text) const override {
    if (is_empty_ && when_empty) return text.append(*when_empty);
    for (const std::string_view part : {prefix_, joined_.view(), suffix_}) text.append(part);
  }

  [[nodiscard]] std::size_t length() const {
    if (is_empty_ && when_empty) return utf8::utf16_length(*when_empty);
    return utf8::utf16_length(prefix_) + joined_length_ + utf8::utf16_length(suffix_);
  }

  void add(std::string_view item) {
    for (const std::string_view part : {std::exchange(is_empty_, false) ? "" : separator_, item}) {
      joined_.append(part);
      joined_length_ += utf8::utf16_length(part);
    }
  }

  void merge(const Joiner& other) {
    if (!other.is_empty_) add(other.joined_.view());
  }

  NullableString when_empty;

 private:
  Text joined_;
  std::string_view separator_;
  std::string_view prefix_;
  std::string_view suffix_;
  std::size_t joined_length_ = 0;
  bool is_empty_ = true;
};

Joiner* make(Context& context, std::string_view separator, std::string_view prefix, std::string_view suffix) {
  return context.arena().make<Joiner>(context.arena(), separator, prefix, suffix);
}
Joiner* make_plain(Context& context, std::string_view separator) { return make(context, separator, "", ""); }

std::int32_t length(const Joiner& self) { return static_cast<std::int32_t>(self.length()); }

Joiner* add(Joiner& self, NullableString item) {
  self.add(item.value_or("null"));
  return &self;
}

Joiner* merge(Joiner& self, const Joiner& other) {
  self.merge(other);
  return &self;
}

Joiner* set_empty_value(Joiner& self, std::string_view text) {
  self.when_empty = text;
  return &self;
}

constexpr Member members[] = {
    constructor<make_plain>({"new StringJoiner('-').add('a').add('b').toString()", "a-b"}),
    constructor<make>({"new StringJoiner(', ', '<', '>').add('a').add('b').toString()", "<a, b>"}),
    method<add>("add", {"new StringJoiner('-').add('').add(null).toString()", "-null"}),
    method<length>("length", {"new StringJoiner('-', '<', '>').add('é').add('b').length()", "5"}),
    method<merge>("merge",
                  {"def j = new StringJoiner('-', '<', '>').add('a'); j.merge(j).toString()", "<a-a>"}),
    method<set_empty_value>("setEmptyValue",
                            {"new StringJoiner('-').setEmptyValue('none').toString()", "none"}),
};

}  // namespace

extern constexpr Class string_joiner_class{.name = "java.util.StringJoiner", .members = members};

}  // namespace sluice::painless
