#include <algorithm>
#include <array>

#include "painless/binding/errors.hpp"
#include "painless/compiler/compiler.hpp"
#include "painless/compiler/map_view.hpp"

namespace sluice::painless {
namespace {

/// `removeIf` on a view of a plain map.
struct MapPruner {
  MapView view;
  Verdicts by_value;  ///< what the predicate says of an entry whose value has each shape
  bool order_free;

  template <class Predicate>
  Status prune(Context& context, Map& map, const Predicate& predicate) const {
    Status status;
    visit_entries(context, map, order_free, by_value.known & ~by_value.answers,
                  [&, verdicts = by_value](Map::Entry& entry) {
                    const unsigned shape = Shape::of(entry.value);
                    if (!includes(verdicts.known, shape))
                      return static_cast<bool>(status = erase_if_doomed(context, map, entry, predicate));
                    if (includes(verdicts.answers, shape)) map.erase(entry);
                    return true;
                  });
    return status;
  }

  template <class Predicate>
  [[gnu::always_inline]] Status erase_if_doomed(Context& context, Map& map, Map::Entry& entry,
                                                const Predicate& predicate) const {
    const std::size_t size = map.size();
    const Value item = view.item(context, map, entry);
    const Result<bool> doomed = truth_of(context, predicate.invoke(context, {&item, 1}));
    if (!doomed) return doomed.error();
    if (map.size() != size || (!order_free && map.find_entry(entry.key) != &entry))
      return context.fail(errors::concurrent_modification);
    if (*doomed) map.erase(entry);
    return {};
  }
};

Result<Value> remove_if(Context& context, Value items, Value predicate) {
  static const Selector* const selector = registry::find_selector("removeIf", 1);
  std::array<Value, 2> arguments{items, predicate};
  return dispatch(context, selector, "removeIf", arguments);
}

/// The heart of the scripts that drop empty fields from a whole document.
struct Pruning {
  FieldPath receiver;
  Operand predicate;
  MapPruner pruner;
  std::size_t offset;

  Result<Value> operator()(Frame frame) const {
    const Result<Value> self = receiver(frame);
    if (!self) return self;
    const Value function = *predicate(frame);
    if (self->is_map() && is_plain(*self) && frame.context.check_writable(self->as_map())) [[likely]] {
      Map& map = self->as_map();
      const std::size_t size_before = map.size();
      const Status status =
          pruner.prune(frame.context, map, static_cast<const Function&>(function.as_object()));
      return status ? Result<Value>(map.size() != size_before) : frame.at(offset, status);
    }
    const Result<Value> items = pruner.view.of(frame.context, *self);
    return frame.at(offset, items ? remove_if(frame.context, *items, function) : items);
  }
};

/// Stands for a function that has a Recursion, and runs its code only for what that does not cover.
class TreePruner final : public Function {
 public:
  TreePruner(const Function& code, Verdicts verdicts, Recursion recursion)
      : Function(object_type, verdicts),
        code_(code),
        recursion_(recursion),
        of_maps_{{MapView::Part::value}, verdicts, true} {}

  Result<Value> invoke(Context& context, std::span<const Value> arguments) const override {
    if (arguments.size() != 1 || !includes(recursion_.shapes, Shape::of(arguments[0]))) [[unlikely]]
      return code_.invoke(context, arguments);
    const Value tree = arguments[0];
    if (!(tree.is_map() ? context.check_writable(tree.as_map()) : context.check_writable(tree.as_list())))
      return code_.invoke(context, arguments);
    const Context::Call depth(context);
    const Status status =
        tree.is_map() ? of_maps_.prune(context, tree.as_map(), *this) : prune(context, tree.as_list());
    return status ? Result<Value>(includes(recursion_.answers, Shape::of(tree))) : status;
  }

 private:
  [[gnu::noinline]] Status prune(Context& context, List& list) const {
    context.step(list.size() / items_in_a_step);
    const bool all_stay = std::ranges::all_of(list, [this](Value item) { return verdict(item) == false; });
    return all_stay ? Status{} : remove_if(context, &list, this).error();
  }

  const Function& code_;
  Recursion recursion_;
  MapPruner of_maps_;
};

}  // namespace

std::optional<MapView> Compiler::map_view(const Syntax& call) const {
  if (call.form != Form::method_call || call.children.size() != 1 || named_class(call[0]))
    return std::nullopt;
  using Part = MapView::Part;
  for (const auto& [part, method] : {std::pair(Part::key, "keySet"), std::pair(Part::value, "values"),
                                     std::pair(Part::entry, "entrySet")}) {
    if (call.text == method) return MapView{part, method, registry::find_selector(method, 0), call.null_safe};
  }
  return std::nullopt;
}

std::optional<Expression> Compiler::pruning(const Syntax& call) {
  if (call.text != "removeIf" || call.children.size() != 2) return std::nullopt;
  const std::optional<MapView> view = map_view(call[0]);
  const Syntax& predicate = call[1];
  const bool is_lambda = predicate.form == Form::lambda && predicate[0].children.size() == 1;
  const bool is_function = predicate.form == Form::reference && predicate[0].text == "this";
  if (!view || (view->null_safe && call.null_safe) || (!is_lambda && !is_function)) return std::nullopt;

  const Expression receiver = value(call[0][0]);
  require_method(receiver.type, view->selector, call[0]);
  Verdicts by_value;
  if (is_lambda && view->part != MapView::Part::key)
    by_value = forecaster_.of_predicate(predicate, view->part == MapView::Part::entry);
  if (is_function && view->part == MapView::Part::value) by_value = forecaster_.of_function(predicate.text);
  const bool order_free = answers_for_a_number(by_value.known) && forecaster_.is_order_free(predicate);
  return computed(
      {Kind::boolean},
      Pruning{receiver.path, borrow(predicate).operand(), {*view, by_value, order_free}, call.offset});
}

const Function* Compiler::with_recursion(const Function& function, std::string_view name) {
  const Recursion recursion = forecaster_.recursion_of(name);
  if (recursion.shapes == 0) return &function;
  return arena_.make<TreePruner>(function, forecaster_.of_function(name), recursion);
}

}  // namespace sluice::painless
