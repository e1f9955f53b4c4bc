// The processors that take a list whole: join and sort.
#include <algorithm>
#include <format>
#include <utility>

#include "document/text.hpp"
#include "processors/built_in.hpp"
#include "processors/text/natural_order.hpp"

namespace sluice {
namespace {

class ListProcessor : public Processor {
 public:
  ListProcessor(Options& options, std::string_view verb)
      : field_(options.required<Path>("field")),
        target_field_(options.get_or("target_field", field_)),
        verb_(verb) {}

  Status apply(IngestDocument& doc) const final {
    const Result<Value> list = doc.get(field_);
    if (!list) return list.error();
    if (list->is_null()) return doc.fail("field [{}] is null, cannot {}.", field_.text(), verb_);
    if (!list->is_list()) return doc.wrong_type(field_, *list, "java.util.List");
    doc.work(work_of_an_item * list->as_list().size());
    const Result<Value> result = transform(doc, list->as_list());
    return result ? doc.set(target_field_, *result) : result.error();
  }

 private:
  static constexpr std::size_t work_of_an_item = 128;  // to sort it

  virtual Result<Value> transform(IngestDocument& doc, List& list) const = 0;

  Path field_;
  Path target_field_;
  std::string_view verb_;
};

class Join final : public ListProcessor {
 public:
  explicit Join(Options& options)
      : ListProcessor(options, "join"), separator_(options.required<std::string_view>("separator")) {}

 private:
  Result<Value> transform(IngestDocument& doc, List& list) const override {
    Text joined(doc.arena());
    for (std::string_view before; const Value item : list) {
      if (item.is_null()) return fail(doc.arena(), errors::null_pointer, {});
      joined.append(std::exchange(before, separator_));
      java::append(joined, item);
    }
    return joined.finish();
  }

  std::string_view separator_;
};

class Sort final : public ListProcessor {
 public:
  explicit Sort(Options& options) : ListProcessor(options, "sort") {
    const std::string_view order = options.get_or("order", "asc");
    descending_ = order == "desc";
    if (!descending_ && order != "asc")
      options.refuse("order",
                     std::format("Sort direction [{}] not recognized. Valid values are: [asc, desc]", order));
  }

 private:
  Result<Value> transform(IngestDocument& doc, List& list) const override {
    List* sorted = List::of(doc.arena(), list.items());
    if (const Status done = sort_naturally(doc.arena(), sorted->items(), descending_); !done) return done;
    // A list or map sorts only if it is alone. Field and target then share it, as in Elasticsearch.
    if (list.size() == 1 && (list[0].is_list() || list[0].is_map())) doc.expect_any_shape();
    return sorted;
  }

  bool descending_;
};

}  // namespace

ProcessorPtr make_join(Options& options) { return std::make_unique<Join>(options); }
ProcessorPtr make_sort(Options& options) { return std::make_unique<Sort>(options); }

}  // namespace sluice
