#include <algorithm>

#include "document/text.hpp"
#include "processors/built_in.hpp"
#include "processors/fields/list_bounds.hpp"
#include "processors/patterns/java_regex.hpp"
#include "processors/patterns/scratch.hpp"
#include "processors/patterns/trimmer.hpp"
#include "regex/split.hpp"

namespace sluice {
namespace {

using Pieces = std::vector<std::string_view>;

std::optional<Trimmer> read_trimmer(Options& options, std::string_view key) {
  const std::optional<Option> option = options.find(key);
  if (!option) return std::nullopt;
  const auto members = option->as<std::string_view>();
  try {
    return Trimmer(members, members, true);
  } catch (const SyntaxError& error) {
    option->refuse(std::string("Invalid regex pattern. ") + error.what());
  }
}

/// Null if the option is absent.
const Map* read_key_set(Options& options, std::string_view key) {
  const auto names = options.optional<Pieces>(key);
  if (!names) return nullptr;
  Map* set = Map::make(options.arena(), names->size());
  for (const std::string_view name : *names) set->set(name, {});
  return set;
}

/// The usual split of a pair, which needs no search set up. It gives two pieces, or none.
void split_at(char sign, std::string_view text, Pieces& pieces) {
  const std::size_t cut = text.find(sign);
  pieces.resize(cut != std::string_view::npos ? 2 : 0);
  if (pieces.empty()) return;
  pieces.front() = text.substr(0, cut);
  pieces.back() = text.substr(cut + 1);
}

/// A second value for one key turns it into a list.
Value appended(Arena& arena, Value existing, Value value) {
  List* list = existing.is_list() ? &existing.as_list() : List::of(arena, {&existing, 1});
  list->push_back(value);
  return list;
}

/// Adds fields whose names all start alike. Once it has found the map that they go in, it skips the path to
/// it.
class PrefixedFields {
 public:
  PrefixedFields(IngestDocument& doc, std::string_view prefix, Access access)
      : doc_(doc),
        folder_(prefix.substr(0, prefix.rfind('.') + 1)),
        stem_(prefix.substr(folder_.size())),
        may_skip_path_(access == Access::classic && folder_ != "_source." && folder_ != "_ingest."),
        parent_(may_skip_path_ && folder_.empty() ? &doc.source() : nullptr) {}

  Status add(std::string_view key, Value value) {
    const std::string_view name = joined(stem_, key);
    const bool may_be_metadata = folder_.empty() && name.starts_with('_');
    if (parent_ == nullptr || name.empty() || may_be_metadata || name.contains('.')) {
      return add_by_path(name, value);
    }
    const Key member(name);
    if (Value* existing = parent_->find(member)) {
      *existing = appended(doc_.arena(), *existing, value);
    } else {
      parent_->add(member, value);
    }
    return {};
  }

 private:
  [[nodiscard]] std::string_view joined(std::string_view start, std::string_view end) const {
    if (start.empty()) return end;
    Text text(doc_.arena(), start.size() + end.size());
    text.append(start);
    text.append(end);
    return text.view();
  }

  Status add_by_path(std::string_view name, Value value) {
    const Result<Path> path = doc_.parse_path(joined(folder_, name));
    if (!path) return path.error();
    const Value* existing = doc_.find(*path);
    const Status set =
        doc_.set(*path, existing != nullptr ? appended(doc_.arena(), *existing, value) : value);
    if (set && may_skip_path_ && !folder_.empty()) {
      const Result<Path> folder = doc_.parse_path(folder_);
      // A folder such as "a.." is valid by itself, but no name can follow it.
      const Value* parent = folder && !folder_.ends_with("..") ? doc_.find(*folder) : nullptr;
      parent_ = parent != nullptr && parent->is_map() ? &parent->as_map() : nullptr;
    }
    return set;
  }

  IngestDocument& doc_;
  /// The prefix through its last dot, and the rest of it.
  std::string_view folder_;
  std::string_view stem_;
  bool may_skip_path_;
  Map* parent_;
};

/// Turns text such as "a=1 b=2" into fields.
class KeyValue final : public Processor {
 public:
  explicit KeyValue(Options& options)
      : field_(options.required<FieldTemplate>("field")),
        target_field_(options.optional<mustache::Template>("target_field")),
        field_split_(read_regex(options.required("field_split"))),
        value_split_(read_regex(options.required("value_split"))),
        include_keys_(read_key_set(options, "include_keys")),
        exclude_keys_(read_key_set(options, "exclude_keys")),
        prefix_(options.get_or("prefix", "")),
        trim_key_(read_trimmer(options, "trim_key")),
        trim_value_(read_trimmer(options, "trim_value")),
        access_(options.whole().loading().access),
        ignore_missing_(options.get_or("ignore_missing", false)) {
    if (options.get_or("strip_brackets", false)) brackets_.emplace(R"((\[<"')", R"()\]>"')", false);
  }

  Status apply(IngestDocument& doc) const override {
    const Result<std::string_view> prefix = full_prefix(doc);
    if (!prefix) return prefix.error();
    const Result<const Path*> field = field_.resolve_unless_empty(doc);
    if (!field) return field.error();
    const std::string_view name = *field != nullptr ? (*field)->text() : "";
    if (*field == nullptr || doc.find(**field) == nullptr) {
      if (*field != nullptr && overruns_list(doc, **field)) return doc.missing(**field);
      return ignore_missing_ ? Status{} : doc.fail("field [{}] doesn't exist", name);
    }
    const Result<Value> value = doc.get_string(**field);
    if (!value) return value.error();
    if (value->is_null()) {
      return ignore_missing_ ? Status{}
                             : doc.fail("field [{}] is null, cannot extract key-value pairs.", name);
    }

    SearchBudget budget(doc);
    const Scratch<Pieces, 0> pairs;
    const Scratch<Pieces, 1> pair;
    if (!regex::split(field_split_, value->as_string(), 0, budget, *pairs))
      return too_much_work(doc, field_split_);
    PrefixedFields fields(doc, *prefix, access_);
    const std::string_view sign = value_split_.literal();
    for (const std::string_view text : *pairs) {
      if (sign.size() == 1) {
        split_at(sign.front(), text, *pair);
      } else if (!regex::split(value_split_, text, 2, budget, *pair)) {
        return too_much_work(doc, value_split_);
      }
      if (pair->size() != 2)
        return doc.fail("field [{}] does not contain value_split [{}]", name, value_split_.pattern());
      if (const Status added = add(doc, pair->front(), pair->back(), budget, fields); !added) return added;
    }
    return {};
  }

  [[nodiscard]] const Path* skipped_without() const override {
    return ignore_missing_ && cannot_overrun(field_) ? field_.fixed() : nullptr;
  }

 private:
  Result<std::string_view> full_prefix(IngestDocument& doc) const {
    if (!target_field_) return prefix_;
    const Result<std::string_view> target = doc.render(*target_field_);
    if (!target) return target;
    if (target->empty()) return prefix_;
    Text text(doc.arena());
    text.append(*target);
    text.append('.');
    text.append(prefix_);
    return text.finish();
  }

  Status add(const IngestDocument& doc, std::string_view raw_key, std::string_view raw_value,
             regex::Budget& budget, PrefixedFields& fields) const {
    const Result<std::string_view> key = trim_key_ ? trim_key_->trim(doc, raw_key, budget) : raw_key;
    if (!key) return key.error();
    if (include_keys_ != nullptr && !include_keys_->contains(*key)) return {};
    if (exclude_keys_ != nullptr && exclude_keys_->contains(*key)) return {};
    Result<std::string_view> value = brackets_ ? brackets_->trim(doc, raw_value, budget) : raw_value;
    if (value && trim_value_) value = trim_value_->trim(doc, *value, budget);
    return value ? fields.add(*key, *value) : value.error();
  }

  FieldTemplate field_;
  std::optional<mustache::Template> target_field_;
  regex::Regex field_split_;
  regex::Regex value_split_;
  const Map* include_keys_;
  const Map* exclude_keys_;
  std::string_view prefix_;
  std::optional<Trimmer> trim_key_;
  std::optional<Trimmer> trim_value_;
  std::optional<Trimmer> brackets_;
  Access access_;
  bool ignore_missing_;
};

}  // namespace

ProcessorPtr make_kv(Options& options) { return std::make_unique<KeyValue>(options); }

}  // namespace sluice
