#include "sluice/detail/loan.hpp"

#include <vector>

#include "api/access.hpp"
#include "document/nesting.hpp"
#include "document/utf8.hpp"

namespace sluice::detail {

struct Loan::Container {
  Value value;
  std::size_t depth;
};

namespace {

/// More than one only if a processor or a sink runs another pipeline.
thread_local std::vector<Document> idle_documents;

Document borrow() {
  if (idle_documents.empty()) {
    idle_documents.reserve(idle_documents.capacity() + 1);  // so that giving it back cannot throw
    return {};
  }
  Document document = std::move(idle_documents.back());
  idle_documents.pop_back();
  return document;
}

template <class... Arguments>
void spoil(Access::DocumentState& state, std::string_view format, const Arguments&... arguments) {
  if (state.given) state.given = fail(state.arena, errors::illegal_argument, format, arguments...);
}

void place(Document& document, Loan::Container* parent, std::string_view key, Value value) {
  auto& state = Access::state(document);
  if (parent == nullptr) {
    if (state.given) state.given = value;
  } else if (parent->value.is_list()) {
    parent->value.as_list().push_back(value);
  } else if (utf8::is_valid(key)) {
    parent->value.as_map().add(key, value);
  } else {
    spoil(state, "Invalid UTF-8 in the name [{}]", utf8::repair(state.arena, key));
  }
}

}  // namespace

Loan::Loan() : document_(borrow()) {}

Loan::~Loan() { idle_documents.push_back(std::move(document_.clear())); }

std::string Loan::text() const {
  auto& state = Access::state(document_);
  if (!state.given)
    throw DefinitionError(
        {{.message = std::string(state.given.error().get()->message(state.arena).as_string())}});
  return std::string(Access::view(state.arena, *state.given).json());
}

Loan::Container* Loan::open(Container* parent, std::string_view key, bool is_map, std::size_t size) {
  auto& state = Access::state(document_);
  const std::size_t depth = parent != nullptr ? parent->depth + 1 : 1;
  if (depth > Nesting::deepest_document) {
    spoil(state, "Document nesting depth exceeds the maximum allowed ({})", Nesting::deepest_document);
    return nullptr;
  }
  const Value value = is_map ? Value(Map::make(state.arena, size + (parent == nullptr ? 16 : 0)))
                             : Value(List::make(state.arena, size));
  place(document_, parent, key, value);
  return state.arena.make<Container>(value, depth);
}

void Loan::add_null(Container* parent, std::string_view key) { place(document_, parent, key, {}); }

void Loan::add(Container* parent, std::string_view key, bool value) { place(document_, parent, key, value); }

void Loan::add(Container* parent, std::string_view key, std::int64_t value) {
  place(document_, parent, key, Value::narrowest(value));
}

void Loan::add(Container* parent, std::string_view key, std::uint64_t value) {
  if (std::in_range<std::int64_t>(value)) return add(parent, key, static_cast<std::int64_t>(value));
  place(document_, parent, key,
        Value::big_integer(Access::state(document_).arena.copy(std::to_string(value))));
}

void Loan::add(Container* parent, std::string_view key, double value) {
  place(document_, parent, key, value);
}

void Loan::add(Container* parent, std::string_view key, std::string_view value) {
  auto& state = Access::state(document_);
  if (!utf8::is_valid(value))
    return spoil(state, "Invalid UTF-8 at byte {} of [{}]", utf8::valid_prefix(value) + 1,
                 utf8::repair(state.arena, key));
  state.input_size += key.size() + value.size();
  place(document_, parent, key, value);
}

void Loan::refuse(std::string_view type_name) {
  spoil(Access::state(document_), "a document cannot hold a value of type [{}]", type_name);
}

}  // namespace sluice::detail
