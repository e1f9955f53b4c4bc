#include "painless/binding/errors.hpp"
#include "painless/binding/objects.hpp"
#include "painless/compiler/compiler.hpp"
#include "painless/compiler/map_view.hpp"
#include "painless/runtime/sharing.hpp"

namespace sluice::painless {
namespace {

constexpr bool ends_loop(Flow flow) { return flow >= Flow::broke; }
constexpr Flow after_loop(Flow flow) { return flow == Flow::broke ? Flow::next : flow; }

struct CountedLoop {
  const Node* condition;
  const Statement* afterthought;
  const Statement* body;
  bool tests_first;
  std::size_t offset;

  Flow operator()(Frame frame) const {
    for (bool tests = tests_first;; tests = true) {
      if (tests && condition != nullptr) {
        const Result<bool> truth = condition->test(frame);
        if (!truth) return raise(frame, offset, truth.error());
        if (!*truth) return Flow::next;
      }
      frame.context.step();
      if (const Flow flow = body->run(frame); ends_loop(flow)) return after_loop(flow);
      if (afterthought != nullptr && afterthought->run(frame) == Flow::threw) return Flow::threw;
    }
  }
};

/// A loop's body that, for some kind of item, only hands it to one of the script's functions.
struct Delegate {
  const Routine* routine = nullptr;
  std::size_t offset = 0;

  [[gnu::noinline]] Flow operator()(Frame frame, Value item) const {
    const Context::Call depth(frame.context);
    Value* slots = SLUICE_STACK_VALUES(routine->frame_size);
    slots[Frame::first_parameter] = item;
    const Result<Value> result = routine->run({frame.context, slots});
    return result ? Flow::next : raise(frame, offset, result.error());
  }
};

struct ForEach {
  FieldPath source;
  std::optional<MapView> view;  ///< where the loop is over `source.values()` or the like
  TypeTest type;
  Slot slot;
  const Statement* body;
  Shapes idle;
  bool order_free;
  Delegate for_lists;
  Delegate for_maps;
  std::size_t offset;
  const Selector* iterator = registry::find_selector("iterator", 0);
  const Selector* has_next = registry::find_selector("hasNext", 0);
  const Selector* next = registry::find_selector("next", 0);

  Flow operator()(Frame frame) const {
    Result<Value> items = source(frame);
    if (view && items->is_map() && is_plain(*items)) return over_map(frame, items->as_map());
    if (view && items) items = view->of(frame.context, owned(frame.context, *items));
    if (!items) return raise(frame, offset, items.error());
    return items->is_list() && (is_plain(*items) || is_array(*items)) ? over_list(frame, items->as_list())
                                                                      : over_iterable(frame, *items);
  }

  [[nodiscard]] Flow turn(Frame frame, Value item) const {
    if (includes(idle, Shape::of(latest(frame.context, item)))) return Flow::next;
    const Delegate& delegate = item.is_map() ? for_maps : for_lists;
    const bool delegates = delegate.routine != nullptr && item.kind() >= Kind::list && is_plain(item);
    return delegates ? delegate(frame, item) : busy_turn(frame, item);
  }

  [[nodiscard, gnu::noinline]] Flow busy_turn(Frame frame, Value item) const {
    frame.context.step();
    const Result<Value> converted =
        type(item) ? item : cast_value(frame.context, item, type, Cast::explicitly);
    if (!converted) return raise(frame, offset, converted.error());
    frame.slots[slot] = *converted;
    return body->run(frame);
  }

  [[nodiscard]] Flow modified(Frame frame) const {
    return raise(frame, offset, frame.context.fail(errors::concurrent_modification));
  }

  // As in Java, a change of size is noticed when the next item is fetched, and not if there seems to be none.
  [[nodiscard]] Flow over_list(Frame frame, const List& list) const {
    const std::size_t size = list.size();
    frame.context.step(size / items_in_a_step);
    for (std::size_t index = 0; index != list.size(); ++index) {
      if (list.size() != size) return modified(frame);
      if (const Flow flow = turn(frame, list[index]); ends_loop(flow)) return after_loop(flow);
    }
    return Flow::next;
  }

  [[nodiscard]] Flow over_map(Frame frame, Map& map) const {
    const std::size_t size = map.size();
    Flow flow = Flow::next;
    visit_entries(frame.context, map, order_free, view->part == MapView::Part::value ? idle : 0,
                  [&](const Map::Entry& entry) {
                    flow = map.size() != size || entry.key.is_removed()
                               ? modified(frame)
                               : turn(frame, view->item(frame.context, map, entry));
                    return !ends_loop(flow);
                  });
    return ends_loop(flow) ? after_loop(flow) : Flow::next;
  }

  [[nodiscard, gnu::noinline]] Flow over_iterable(Frame frame, Value iterable) const {
    Context& context = frame.context;
    if (!iterable.is_null() && (iterator == nullptr || iterator->for_value(iterable) == nullptr)) {
      return raise(
          frame, offset,
          context.fail(errors::illegal_argument, "Cannot iterate over [{}]", class_name_of(iterable)));
    }
    const auto ask = [&](const Selector* method, const char* name, Value receiver) {
      return dispatch(context, method, name, {&receiver, 1});
    };
    const Result<Value> cursor = ask(iterator, "iterator", iterable);
    for (;;) {
      const Result<bool> more = truth_of(context, cursor ? ask(has_next, "hasNext", *cursor) : cursor);
      if (more && !*more) return Flow::next;
      const Result<Value> item = more ? ask(next, "next", *cursor) : more.error();
      if (!item) return raise(frame, offset, item.error());
      if (const Flow flow = busy_turn(frame, *item); ends_loop(flow)) return after_loop(flow);
    }
  }
};

}  // namespace

const Statement* Compiler::loop(const Syntax& syntax) {
  const std::size_t opened = scope_->open_block();
  std::vector<const Statement*> parts;
  if (syntax[0].present()) parts.push_back(statement(syntax[0]));
  ++scope_->open_loops;
  const std::size_t outer_weight = std::exchange(weight_, 0);
  const Node* test = syntax[1].present() ? condition(syntax[1]) : nullptr;
  const Statement* afterthought = syntax[2].present() ? statement(syntax[2]) : nullptr;
  const std::size_t first_test_weight = weight_;
  parts.push_back(performed(
      CountedLoop{test, afterthought, weighed(block(syntax[3])), syntax.text != "do", syntax.offset}));
  weight_ = outer_weight + first_test_weight;
  --scope_->open_loops;
  scope_->close_block(opened);
  return sequence(parts);
}

const Statement* Compiler::for_each(const Syntax& syntax) {
  const std::optional<MapView> view = map_view(syntax[1]);
  const Expression source = borrow(view ? syntax[1][0] : syntax[1]);
  if (view) {
    require_method(source.type, view->selector, syntax[1]);
  } else if (!source.type.is_def() && !source.type.is_array() &&
             !source.type.boxed_class().is_a(Type::named("Iterable").boxed_class())) {
    refuse(syntax[1], {"Illegal for each type [", source.type.name(), "]."});
  }

  const std::size_t opened = scope_->open_block();
  const Type type = type_of(syntax[0][0]);
  const Slot slot = scope_->declare(syntax[0].text, type, syntax[0].offset);
  ++scope_->open_loops;
  const std::size_t outer_weight = weight_;
  const Statement* body = block(syntax[2]);
  weight_ = outer_weight;
  --scope_->open_loops;
  scope_->close_block(opened);
  const Shapes idle = forecaster_.idle_in(syntax);
  const bool order_free = view && answers_for_a_number(idle) && forecaster_.is_order_free(syntax);
  const auto delegate = [&](Kind kind) {
    const Syntax* call = forecaster_.sole_call_in(syntax, kind);
    const auto found = call != nullptr ? functions_.find({call->text, 1}) : functions_.end();
    const bool takes_it =
        found != functions_.end() && (TypeTest(found->second.parameters[0]).kinds() & kinds_of(kind)) != 0;
    return takes_it ? Delegate{found->second.routine, call->offset} : Delegate{};
  };
  return performed(ForEach{source.path, view, TypeTest(type), slot, body, idle, order_free,
                           delegate(Kind::list), delegate(Kind::map), syntax[1].offset});
}

}  // namespace sluice::painless
