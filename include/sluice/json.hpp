#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "sluice/as_json.hpp"
#include "sluice/detail/changes.hpp"
#include "sluice/detail/loan.hpp"
#include "sluice/pipeline.hpp"
#include "sluice/simulate.hpp"
#include "sluice/store.hpp"

// Everything that uses nlohmann is inline, so a host may use any version of it, or ordered_json.
namespace sluice {

namespace detail {

template <JsonValue Json>
void copy_into(Loan& loan, const Json& json, Loan::Container* parent = nullptr, std::string_view key = {}) {
  using Type = Json::value_t;
  switch (json.type()) {
    case Type::null: return loan.add_null(parent, key);
    case Type::boolean: return loan.add(parent, key, json.template get<bool>());
    case Type::number_integer: return loan.add(parent, key, json.template get<std::int64_t>());
    case Type::number_unsigned: return loan.add(parent, key, json.template get<std::uint64_t>());
    case Type::number_float: return loan.add(parent, key, json.template get<double>());
    case Type::string:
      return loan.add(parent, key, std::string_view(json.template get_ref<const typename Json::string_t&>()));
    case Type::array:
      if (Loan::Container* list = loan.open(parent, key, false, json.size())) {
        for (const Json& item : json) copy_into(loan, item, list);
      }
      return;
    case Type::object:
      if (Loan::Container* map = loan.open(parent, key, true, json.size())) {
        for (const auto& member : json.template get_ref<const typename Json::object_t&>())
          copy_into(loan, member.second, map, member.first);
      }
      return;
    default: return loan.refuse(json.type_name());
  }
}

/// JSON text for a definition or a request. Unlike dump, it bounds its depth and fails with a
/// DefinitionError.
template <JsonValue Json>
std::string text_of(const Json& json) {
  Loan loan;
  copy_into(loan, json);
  return loan.text();
}

template <JsonValue Json, class Run>
Outcome run_in_place(Json& document, const Metadata& metadata, Run&& run) {
  Loan loan;
  copy_into(loan, document);
  Outcome outcome = run(loan.document().set_metadata(metadata));
  if (outcome.ok()) assign_result(document, loan.document().root());
  return outcome;
}

}  // namespace detail

template <JsonValue Json>
Pipeline Pipeline::from_json(const Json& definition, const Settings& settings) {
  return parse(detail::text_of(definition), settings);
}

template <JsonValue Json>
Outcome Pipeline::run(Json& document, const Metadata& metadata) const {
  return detail::run_in_place(document, metadata, [this](Document& lent) { return run(lent); });
}

template <JsonValue Json>
Outcome Pipeline::run(const Json& document, const Sink& sink, const Metadata& metadata) const {
  detail::Loan loan;
  copy_into(loan, document);
  return run(loan.document().set_metadata(metadata), sink);
}

template <JsonValue Json, class OnFailure>
std::vector<Json> Pipeline::run_batch(const std::vector<Json>& documents, OnFailure&& on_failure) const {
  std::vector<Json> results;
  for (const Json& original : documents) {
    run(original, [&](const Document& result, const Outcome& outcome) {
      if (outcome.ok()) results.push_back(as_json<Json>(result.root()));
      if (outcome.failed()) on_failure(original, outcome);
    });
  }
  return results;
}

template <JsonValue Json>
void Store::put(std::string_view id, const Json& definition, std::optional<int> if_version) {
  put(id, std::string_view(detail::text_of(definition)), if_version);
}

template <JsonValue Json>
Outcome Store::run(Json& document, const Metadata& metadata) const {
  return detail::run_in_place(document, metadata, [this](Document& lent) { return run(lent); });
}

template <JsonValue Json>
Outcome Store::run(std::string_view id, Json& document, const Metadata& metadata) const {
  return detail::run_in_place(document, metadata, [&](Document& lent) { return run(id, lent); });
}

/// Answers the body of `POST _ingest/pipeline/_simulate`. Throws as simulate_text does.
template <JsonValue Json = nlohmann::json>
Json simulate(const Json& request, const SimulateOptions& options = {}) {
  return Json::parse(simulate_text(detail::text_of(request), options));
}

}  // namespace sluice
