#include "document/json_layout.hpp"

#include "document/json.hpp"
#include "document/list.hpp"
#include "document/map.hpp"
#include "document/nesting.hpp"
#include "document/object.hpp"

namespace sluice::json {
namespace {

class Writer {
 public:
  Writer(Text& out, Layout layout) : out_(out), layout_(layout) {}

  void value(Value given, std::size_t level) {
    if (given.is_object()) given = given.as_object().stored_form(out_.arena());
    if (!given.is_list() && !given.is_map()) return write(out_, given);
    const Nesting nesting;
    out_.append(given.is_list() ? '[' : '{');
    std::size_t count = 0;
    if (given.is_list()) {
      for (const Value item : given.as_list()) {
        start_item(count++, level + 1);
        value(item, level + 1);
      }
    } else if (layout_.java_order) {
      for (const Map::Entry* entry : given.as_map().in_java_order(out_.arena()))
        member(*entry, count++, level + 1);
    } else {
      for (const Map::Entry& entry : given.as_map()) member(entry, count++, level + 1);
    }
    if (count > 0) break_line(level);
    if (count == 0 && layout_.indented) out_.append(' ');
    out_.append(given.is_list() ? ']' : '}');
  }

 private:
  void member(const Map::Entry& entry, std::size_t position, std::size_t level) {
    start_item(position, level);
    write(out_, java::to_string(out_.arena(), entry.key.value()));
    out_.append(layout_.indented ? " : " : ":");
    value(entry.value, level);
  }

  void start_item(std::size_t position, std::size_t level) {
    if (position > 0) out_.append(',');
    break_line(level);
  }

  void break_line(std::size_t level) {
    if (!layout_.indented) return;
    out_.append('\n');
    out_.append(2 * level, ' ');
  }

  Text& out_;
  Layout layout_;
};

}  // namespace

void write_with(Text& out, Value value, Layout layout) { Writer(out, layout).value(value, 0); }

}  // namespace sluice::json
