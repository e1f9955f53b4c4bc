#include "processors/support/string_processor.hpp"

namespace sluice {

ItemProcessor::ItemProcessor(Options& options)
    : field_(options.required<Path>("field")),
      target_field_(options.get_or("target_field", field_)),
      ignore_missing_(options.get_or("ignore_missing", false)),
      in_place_(field_.text() == target_field_.text() && !field_.may_be_metadata()) {}

Status ItemProcessor::apply(IngestDocument& doc) const {
  Value* value = doc.find(field_);
  if (value == nullptr) return ignore_missing_ ? Status{} : doc.missing(field_);
  if (value->is_null()) return ignore_missing_ ? Status{} : refuse_null(doc);

  const Result<Value> result =
      value->is_list() ? transform_list(doc, value->as_list()) : transform_item(doc, *value, false);
  if (!result) return result.error();
  if (!in_place_) return doc.set(target_field_, *result);
  *value = *result;
  return {};
}

Result<Value> ItemProcessor::transform_list(IngestDocument& doc, const List& list) const {
  List* results = List::make(doc.arena(), list.size());
  for (const Value item : list) {
    const Result<Value> result = transform_item(doc, item, true);
    if (!result) return result;
    results->push_back(*result);
  }
  return results;
}

Result<Value> StringProcessor::transform_item(IngestDocument& doc, Value value, bool in_list) const {
  if (value.is_string()) return transform(doc, value.as_string());
  if (!in_list) return doc.wrong_type(field(), value, "java.lang.String");
  if (value.is_null())
    return fail(doc.arena(), errors::null_pointer,
                R"x(Cannot invoke "Object.getClass()" because "value" is null)x");
  return doc.fail("value [{}] of type [{}] in list field [{}] cannot be cast to [java.lang.String]", value,
                  java::class_name(value), field().text());
}

Status StringProcessor::refuse_null(IngestDocument& doc) const {
  return doc.fail("field [{}] is null, cannot process it.", field().text());
}

}  // namespace sluice
