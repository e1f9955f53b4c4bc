#include <stdexcept>
#include <string>

#include "api/access.hpp"
#include "document/json.hpp"

namespace sluice {
namespace {

using State = detail::Access::DocumentState;

void require(State& state, Status status) {
  if (!status)
    throw std::invalid_argument(
        std::string(java::to_string(state.arena, status.get()->message(state.arena))));
}

Result<Path> parse_path(State& state, std::string_view text) {
  return state.running != nullptr ? state.running->parse_path(text) : Path::parse(state.arena, text);
}

/// The map that a path starts from. `_ingest` exists only during a run.
Map& start_of(State& state, const Path& path) {
  if (!path.in_ingest()) return state.top();
  return state.running != nullptr ? state.running->ingest() : *Map::make(state.arena);
}

void assign(State& state, std::string_view name, Value value) {
  const Result<Path> path = parse_path(state, state.copy_text(name));
  require(state, path.error());
  require(state, path->set(start_of(state, *path), value));
  state.unchecked = true;
}

void require_idle(const State& state) {
  if (state.running != nullptr) throw std::logic_error("a Document cannot be filled while it runs");
}

}  // namespace

Document::Document() : state_(std::make_unique<State>()) { clear(); }
Document::Document(Document&& other) noexcept = default;
Document& Document::operator=(Document&& other) noexcept = default;
Document::~Document() = default;

Document& Document::fill_json(std::string_view text) {
  require_idle(*state_);
  state_->restart(State::Input::json, text);
  return *this;
}

Document& Document::fill_message(std::string_view line) {
  require_idle(*state_);
  state_->restart(State::Input::message, line);
  return *this;
}

Document& Document::clear() {
  require_idle(*state_);
  state_->restart(State::Input::value);
  return *this;
}

std::string_view Document::original() const { return state_->original; }

std::string_view Document::json() const {
  Map& source = state_->source_alone();
  Text text(state_->arena, 8192 + state_->original.size());
  json::write(text, &source);
  return text.finish();
}

View Document::root() const { return detail::Access::view(state_->arena, &state_->source_alone()); }

View Document::get(std::string_view path) const {
  const Result<Path> parsed = parse_path(*state_, path);
  const Value* value = parsed ? parsed->find(start_of(*state_, *parsed)) : nullptr;
  return value != nullptr ? detail::Access::view(state_->arena, *value) : View{};
}

Document& Document::set(std::string_view path, std::string_view text) {
  assign(*state_, path, state_->copy_text(text));
  return *this;
}

Document& Document::set(std::string_view path, View value) {
  if (!value) throw std::invalid_argument("cannot set [" + std::string(path) + "] to a missing value");
  if (&detail::Access::arena(value) != &state_->arena) return set_json(path, value.json());
  assign(*state_, path, deep_copy(state_->arena, detail::Access::value(value)));
  return *this;
}

Document& Document::set_json(std::string_view path, std::string_view json) {
  const Result<Value> value = json::read(state_->arena, json);
  require(*state_, value.error());
  assign(*state_, path, *value);
  return *this;
}

Document& Document::set_double(std::string_view path, double value) {
  assign(*state_, path, value);
  return *this;
}

bool Document::remove(std::string_view path) {
  const Result<Path> parsed = parse_path(*state_, path);
  return parsed && parsed->take(start_of(*state_, *parsed));
}

}  // namespace sluice
