#include "document/text.hpp"

#include "document/utf8.hpp"

namespace sluice {

void Text::append_code_point(char32_t code_point) {
  commit(utf8::encode(code_point, reserve(utf8::longest_sequence)));
}

void Text::grow(std::size_t bytes) {
  if (bytes > arena_->limit()) arena_->exceed_limit();
  const std::string_view text = view();
  const std::size_t wanted = std::max(2 * capacity(), text.size() + bytes);
  if (!arena_->resize(begin_, capacity(), wanted)) {
    begin_ = arena_->allocate(wanted);
    end_ = begin_ + text.copy(begin_, text.size());
  }
  limit_ = begin_ + wanted;
}

}  // namespace sluice
