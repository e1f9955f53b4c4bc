#include "document/utf8.hpp"
#include "painless/binding/bind.hpp"

namespace sluice::painless {
namespace {

class Tokenizer final : public Object {
 public:
  static constexpr ObjectType object_type{"java.util.StringTokenizer"};

  Tokenizer(std::string_view text, std::string_view delimiter_list, bool returns_delimiters)
      : Object(object_type),
        delimiters(delimiter_list),
        rest_(text),
        returns_delimiters_(returns_delimiters) {}

  bool has_next(Context& context) const {
    return returns_delimiters_ ? !rest_.empty() : run_length(context, rest_, true) < rest_.size();
  }

  /// Empty at the end.
  std::string_view next(Context& context) {
    if (!returns_delimiters_) rest_.remove_prefix(run_length(context, rest_, true));
    std::size_t size = run_length(context, rest_, false);
    if (size == 0 && !rest_.empty()) utf8::next(rest_, size);
    return std::exchange(rest_, rest_.substr(size)).substr(0, size);
  }

  std::string_view delimiters;

 private:
  /// The bytes at the start that are all delimiters, or of which none is.
  [[nodiscard]] std::size_t run_length(Context& context, std::string_view text, bool of_delimiters) const {
    std::size_t size = 0;
    for (std::size_t end = 0; size < text.size(); size = end) {
      context.work(12 + delimiters.size() / 8);
      utf8::next(text, end);
      if (delimiters.contains(text.substr(size, end - size)) != of_delimiters) break;
    }
    return size;
  }

  std::string_view rest_;
  bool returns_delimiters_;
};

Tokenizer* make(Context& context, std::string_view text, std::string_view delimiters,
                bool returns_delimiters) {
  return context.arena().make<Tokenizer>(text, delimiters, returns_delimiters);
}
Tokenizer* make_with(Context& context, std::string_view text, std::string_view delimiters) {
  return make(context, text, delimiters, false);
}
Tokenizer* make_for_words(Context& context, std::string_view text) {
  return make_with(context, text, " \t\n\r\f");
}

bool has_next(Context& context, const Tokenizer& self) { return self.has_next(context); }

std::int32_t count(Context& context, const Tokenizer& self) {
  std::int32_t tokens = 0;
  for (Tokenizer rest = self; !rest.next(context).empty();) ++tokens;
  return tokens;
}

Result<std::string_view> next(Context& context, Tokenizer& self) {
  const std::string_view token = self.next(context);
  if (token.empty()) return context.fail(errors::no_such_element);
  return token;
}

Result<std::string_view> next_with(Context& context, Tokenizer& self, std::string_view delimiters) {
  self.delimiters = delimiters;
  return next(context, self);
}

constexpr Member members[] = {
    constructor<make_for_words>({"new StringTokenizer(' a  b ').countTokens()", "2"}),
    constructor<make_with>({"new StringTokenizer('a,;b c', ',;').countTokens()", "2"}),
    constructor<make>({"new StringTokenizer('a,;b c', ',;', true).countTokens()", "4"}),
    method<count>("countTokens",
                  {"def t = new StringTokenizer('a b c'); t.nextToken(); t.countTokens()", "2"}),
    method<has_next>("hasMoreElements", {"new StringTokenizer('a').hasMoreElements()", "true"}),
    method<has_next>("hasMoreTokens", {"new StringTokenizer('  ').hasMoreTokens()", "false"}),
    method<next>("nextElement", {"new StringTokenizer(' a b').nextElement()", "a"}),
    method<next>("nextToken", {"new StringTokenizer('«é»', '«»').nextToken()", "é"}),
    method<next_with>("nextToken", {"new StringTokenizer('a b=c').nextToken('=')", "a b"}),
};

}  // namespace

extern constexpr Class string_tokenizer_class{
    .name = "java.util.StringTokenizer", .extends = "Enumeration", .members = members};

}  // namespace sluice::painless
