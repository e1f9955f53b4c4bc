#include <array>

#include "painless/binding/errors.hpp"
#include "painless/compiler/compiler.hpp"
#include "painless/compiler/map_view.hpp"

namespace sluice::painless {
namespace {

/// The heart of the scripts that drop empty fields from a whole document.
struct Pruning {
  FieldPath receiver;
  MapView view;
  Operand predicate;
  Verdicts by_value;  ///< what the predicate says of an entry whose value has each shape
  bool order_free;
  std::size_t offset;
  const Selector* remove_if = registry::find_selector("removeIf", 1);

  Result<Value> operator()(Frame frame) const {
    const Result<Value> self = receiver(frame);
    if (!self) return self;
    const Value function = *predicate(frame);
    if (self->is_map() && is_plain(*self) && frame.context.check_writable(self->as_map())) [[likely]] {
      return frame.at(
          offset, prune(frame.context, self->as_map(), static_cast<const Function&>(function.as_object())));
    }
    const Result<Value> items = view.of(frame.context, *self);
    std::array<Value, 2> arguments{*items, function};
    return frame.at(offset, items ? dispatch(frame.context, remove_if, "removeIf", arguments) : items);
  }

  Result<Value> prune(Context& context, Map& map, const Function& function) const {
    const std::size_t size_before = map.size();
    Status status;
    visit_entries(context, map, order_free, by_value.known & ~by_value.answers,
                  [&, verdicts = by_value](Map::Entry& entry) {
                    const unsigned shape = Shape::of(entry.value);
                    if (!includes(verdicts.known, shape))
                      return static_cast<bool>(status = erase_if_doomed(context, map, entry, function));
                    if (includes(verdicts.answers, shape)) map.erase(entry);
                    return true;
                  });
    return status ? Result<Value>(map.size() != size_before) : status;
  }

  [[gnu::noinline]] Status erase_if_doomed(Context& context, Map& map, Map::Entry& entry,
                                           const Function& function) const {
    const std::size_t size = map.size();
    const Value item = view.item(context, map, entry);
    const Result<bool> doomed = truth_of(context, function.invoke(context, {&item, 1}));
    if (!doomed) return doomed.error();
    if (map.size() != size || (!order_free && map.find_entry(entry.key) != &entry))
      return context.fail(errors::concurrent_modification);
    if (*doomed) map.erase(entry);
    return {};
  }
};

}  // namespace

std::optional<MapView> Compiler::map_view(const Syntax& call) const {
  if (call.form != Form::method_call || call.children.size() != 1 || call.null_safe || named_class(call[0]))
    return std::nullopt;
  using Part = MapView::Part;
  for (const auto& [part, method] : {std::pair(Part::key, "keySet"), std::pair(Part::value, "values"),
                                     std::pair(Part::entry, "entrySet")}) {
    if (call.text == method) return MapView{part, method, registry::find_selector(method, 0)};
  }
  return std::nullopt;
}

std::optional<Expression> Compiler::pruning(const Syntax& call) {
  if (call.text != "removeIf" || call.children.size() != 2) return std::nullopt;
  const std::optional<MapView> view = map_view(call[0]);
  const Syntax& predicate = call[1];
  const bool is_lambda = predicate.form == Form::lambda && predicate[0].children.size() == 1;
  const bool is_function = predicate.form == Form::reference && predicate[0].text == "this";
  if (!view || (!is_lambda && !is_function)) return std::nullopt;

  const Expression receiver = value(call[0][0]);
  require_method(receiver.type, view->selector, call[0]);
  Verdicts by_value;
  if (is_lambda && view->part != MapView::Part::key)
    by_value = forecaster_.of_predicate(predicate, view->part == MapView::Part::entry);
  if (is_function && view->part == MapView::Part::value) by_value = forecaster_.of_function(predicate.text);
  // A predicate that has an answer for a number asks what a value is before it uses it, and so will not fail
  // midway.
  const bool order_free = includes(by_value.known, Shape::of(0)) && forecaster_.is_order_free(predicate);
  return computed({Kind::boolean}, Pruning{receiver.path, *view, borrow(predicate).operand(), by_value,
                                           order_free, call.offset});
}

}  // namespace sluice::painless
