#include "sluice/bulk.hpp"

#include <stdexcept>

#include "io/object_writer.hpp"
#include "io/text_of.hpp"
#include "sluice/document.hpp"

namespace sluice {
namespace {

using io::text_of;

BulkStatus status_of(int status, View error) {
  BulkStatus result{status, std::string(text_of(error["type"])), std::string(text_of(error))};
  for (; error.type() == View::Type::map; error = error["caused_by"]) {
    const std::string_view reason = text_of(error["reason"]);
    if (!result.reason.empty() && !reason.empty()) result.reason += ": ";
    result.reason += reason;
  }
  return result;
}

}  // namespace

void append_bulk(std::string& out, const Metadata& metadata, std::string_view source,
                 std::optional<BulkAction> action) {
  const bool creates = action ? action == BulkAction::create : !metadata.id;
  io::ObjectWriter line(out);
  io::ObjectWriter parameters = line.add_object(creates ? "create" : "index");
  const auto add = [&](std::string_view name, const auto& value) {
    if (value) parameters.add(name, *value);
  };
  add("_index", metadata.index);
  add("_id", metadata.id);
  add("routing", metadata.routing);
  add("version", metadata.version);
  add("version_type", metadata.version_type);
  add("if_seq_no", metadata.if_seq_no);
  add("if_primary_term", metadata.if_primary_term);
  if (!metadata.dynamic_templates.empty()) {
    io::ObjectWriter templates = parameters.add_object("dynamic_templates");
    for (const auto& [path, name] : metadata.dynamic_templates) templates.add(path, name);
    templates.close();
  }
  parameters.close();
  line.close();
  out.append(1, '\n').append(source) += '\n';
}

std::vector<BulkStatus> read_bulk_items(std::string_view response) {
  const Document answer = Document::from_json(response);
  const View items = answer.root()["items"];
  if (items.type() != View::Type::list) throw std::invalid_argument("a _bulk response must have [items]");
  std::vector<BulkStatus> statuses;
  statuses.reserve(items.size());
  for (const View::Member item : items) {
    const View result = item.value.size() == 1 ? (*item.value.begin()).value : View{};
    if (result["status"].type() != View::Type::integer)
      throw std::invalid_argument("each item of a _bulk response must have a [status]");
    statuses.push_back(status_of(static_cast<int>(result["status"].as_integer()), result["error"]));
  }
  return statuses;
}

BulkStatus read_bulk_refusal(int status, std::string_view response) {
  return status_of(status, Document::from_json(response).root()["error"]);
}

}  // namespace sluice
