#include "painless/compiler/compiler.hpp"

namespace sluice::painless {

struct Compiler::Target {
  Type type;
  /// The variable itself, or what holds the field or element.
  Expression holder;
  Expression key{};
  const Property* property = nullptr;

  [[nodiscard]] bool is_variable() const { return key.node == nullptr && property == nullptr; }
};

Compiler::Target Compiler::target(const Syntax& syntax) {
  if (syntax.form == Form::name) {
    const Type type = variable(syntax).type;
    const Variable found = scope_->use(syntax.text, syntax.offset);
    if (found.captured) refuse(syntax, {"Variable [", syntax.text, "] is read-only."});
    return {type, in_slot(found.slot, type)};
  }
  if (syntax.form != Form::field && syntax.form != Form::index)
    refuse(syntax, {"invalid assignment: cannot assign a value to this expression"});
  if (syntax.null_safe)
    refuse(syntax, {"invalid assignment: cannot assign a value to a null safe operation [?.]"});
  if (syntax.form == Form::field && named_class(syntax[0]))
    refuse(syntax, {"invalid assignment: cannot assign a value to read-only field [", syntax.text, "]"});

  Target result{{}, value(syntax[0])};
  if (syntax.form == Form::field) {
    result.property = property(syntax.text, syntax, true);
    property_type(result.holder.type, *result.property, syntax);
    return result;
  }
  result.type = element_type(result.holder.type, syntax);
  result.key = value(syntax[1]);
  if (const Value* key = result.key.constant(); key != nullptr && key->is_string())
    result.property = property(key->as_string(), syntax, true);
  return result;
}

Expression Compiler::store(const Target& target, const Expression& value, const Syntax& at) {
  if (target.is_variable()) {
    const bool is_ctx = target.holder.path.root.slot == Frame::first_parameter && scope_ == script_scope_;
    Expression result = computed(target.type, [slot = target.holder.path.root.slot,
                                               source = (is_ctx ? own(value) : value).path](Frame frame) {
      const Result<Value> stored = source(frame);
      if (stored) frame.slots[slot] = *stored;
      return stored;
    });
    result.borrowed = value.borrowed;
    return result;
  }
  const Operand source = own(value).operand();
  if (target.property != nullptr) {
    return computed(target.type,
                    [holder = target.holder.path, source, key = Key::interned(target.property->name),
                     property = target.property](Frame frame) -> Result<Value> {
                      const Result<Value> receiver = holder(frame);
                      const Result<Value> stored = receiver ? source(frame) : receiver;
                      if (!stored) return stored;
                      frame.context.note_stored(*stored);
                      if (receiver->is_map() && receiver->as_map().flavor == 0 &&
                          frame.context.check_writable(receiver->as_map())) [[likely]] {
                        receiver->as_map().set(key, *stored);
                        return stored;
                      }
                      const Status status = store_property(frame.context, *receiver, *property, *stored);
                      return status ? stored : frame.at(property->offset, status);
                    });
  }
  return computed(target.type,
                  [holder = target.holder.path, source, key = target.key.operand(),
                   offset = at.offset](Frame frame) -> Result<Value> {
                    const Result<Value> receiver = holder(frame);
                    const Result<Value> index = receiver ? key(frame) : receiver;
                    const Result<Value> stored = index ? source(frame) : index;
                    if (!stored) return stored;
                    frame.context.note_stored(*stored);
                    frame.context.note_stored(*index);
                    const Status status = store_index(frame.context, *receiver, *index, *stored);
                    return status ? stored : frame.at(offset, status);
                  });
}

Expression Compiler::assignment(const Syntax& syntax) {
  const Target place = target(syntax[0]);
  return store(place, borrow_as(syntax[1], place.type), syntax[0]);
}

/// `x += y` gives the result the type that x had, even where x is `def`.
Expression Compiler::as_updated(const Expression& result, const Expression& old, const Syntax& at) {
  if (!old.type.is_def()) return convert(result, old.type, Cast::explicitly, at);
  return computed(
      {}, [result = result.node, old = old.operand(), offset = at.offset](Frame frame) -> Result<Value> {
        const Result<Value> updated = result->evaluate(frame);
        const Value before = *old(frame);
        if (!updated || updated->kind() == before.kind() || before.is_null()) return updated;
        if (is_number(before.kind()) && is_number(updated->kind()))
          return convert_number(*updated, before.kind());
        return frame.at(offset, frame.context.fail(errors::class_cast, "Cannot cast {} to {}",
                                                   class_name_of(*updated), class_name_of(before)));
      });
}

/// Whether Elasticsearch too takes it for `def`. It knows the types of more methods' results.
bool Compiler::is_declared_def(const Syntax& syntax) {
  switch (syntax.form) {
    case Form::name:
      return syntax.text == "ctx" || syntax.text == "params" ||
             (scope_->defines(syntax.text) && variable(syntax).type.is_def());
    case Form::field:
    case Form::index:
    case Form::unary: return is_declared_def(syntax[0]);
    case Form::binary: return is_declared_def(syntax[0]) || is_declared_def(syntax[1]);
    case Form::conditional: return is_declared_def(syntax[1]) || is_declared_def(syntax[2]);
    default: return false;
  }
}

/// A compound assignment, `++` or `--`.
Expression Compiler::update(const Syntax& syntax) {
  std::vector<const Node*> preparations;
  const auto evaluate_once = [&](const Expression& expression) {
    const Target temporary{expression.type, in_slot(scope_->temporary(syntax.offset), expression.type)};
    preparations.push_back(store(temporary, expression, syntax).node);
    return temporary.holder;
  };

  Target place = target(syntax[0]);
  Expression old = place.holder;
  if (place.is_variable() && syntax.form != Form::assignment && old.type == Type{Kind::int32}) {
    return computed(old.type, [slot = old.path.root.slot, change = syntax.text == "++" ? 1 : -1,
                               gives_old = syntax.form == Form::postfix](Frame frame) {
      const Value before = frame.slots[slot];
      frame.slots[slot] = static_cast<std::int32_t>(before.as_integer() + change);
      return Result<Value>(gives_old ? before : frame.slots[slot]);
    });
  }
  if (!place.is_variable()) {
    place.holder = evaluate_once(place.holder);
    if (place.property == nullptr) place.key = evaluate_once(place.key);
    old = place.property != nullptr ? read_property(place.holder, place.property, syntax[0])
                                    : read_index(place.holder, place.key, syntax[0]);
  }
  if (!place.is_variable() || old.type.is_def() || syntax.form == Form::postfix) old = evaluate_once(old);

  const Expression amount = syntax.form == Form::assignment ? borrow(syntax[1]) : constant(1, {Kind::int32});
  if ((syntax.text == "<<=" || syntax.text.starts_with(">>")) && !old.type.is_def() && amount.type.is_def() &&
      is_declared_def(syntax[1]))
    refuse(syntax, {"Elasticsearch cannot load [", syntax.text,
                    "] of a typed variable by a [def]: cast the distance"});
  const Expression result = arithmetic(syntax.text.substr(0, syntax.text.size() - 1), old, amount, syntax,
                                       {.to = old.type.primitive, .to_left_kind = old.type.is_def()});
  const Expression stored = store(place, as_updated(result, old, syntax), syntax[0]);
  if (preparations.empty()) return stored;
  if (syntax.form == Form::postfix) preparations.push_back(stored.node);
  return computed(old.type, [preparations = keep(preparations),
                             last = (syntax.form == Form::postfix ? old : stored).operand()](Frame frame) {
    for (const Node* preparation : preparations) {
      if (const Result<Value> prepared = preparation->evaluate(frame); !prepared) return prepared;
    }
    return last(frame);
  });
}

}  // namespace sluice::painless
