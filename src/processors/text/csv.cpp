#include "text/csv.hpp"

#include "document/utf8.hpp"
#include "processors/built_in.hpp"
#include "processors/text/text_parser.hpp"

namespace sluice {
namespace {

csv::Dialect read_dialect(Options& options) {
  const std::string_view quote = options.get_or("quote", "\"");
  const std::string_view separator = options.get_or("separator", ",");
  if (utf8::utf16_length(quote) != 1)
    options.refuse("quote", "quote has to be single character like \" or '");
  if (utf8::utf16_length(separator) != 1)
    options.refuse("separator", "separator has to be single character like , or ;");
  return {separator, quote, options.get_or("trim", false)};
}

class Csv final : public TextParser {
 public:
  explicit Csv(Options& options)
      : TextParser(options),
        dialect_(read_dialect(options)),
        empty_value_(options.get_or("empty_value", Value{})) {
    for (const std::string_view name : options.required<std::vector<std::string_view>>("target_fields"))
      targets_.emplace_back(options, name);
    if (targets_.empty()) options.refuse("target_fields", "target fields list can't be empty");
  }

 private:
  Status parse(IngestDocument& doc, std::string_view line) const override {
    csv::Reader reader(doc.arena(), dialect_, line);
    for (const Target& target : targets_) {
      const Result<Value> cell = reader.next();
      if (!cell || cell->is_null()) return cell.error();
      const bool empty = cell->as_string().empty();
      if (empty && empty_value_.is_null()) continue;
      if (const Status written = target.set(doc, empty ? deep_copy(doc.arena(), empty_value_) : *cell);
          !written)
        return written;
    }
    return {};
  }

  csv::Dialect dialect_;
  Value empty_value_;
  std::vector<Target> targets_;
};

}  // namespace

ProcessorPtr make_csv(Options& options) { return std::make_unique<Csv>(options); }

}  // namespace sluice
