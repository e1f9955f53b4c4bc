#include "datetime/zone.hpp"

#include <algorithm>

#include "datetime/digits.hpp"
#include "datetime/offset.hpp"

namespace sluice::datetime {
namespace {

bool is_signed(std::string_view id) { return id.starts_with('+') || id.starts_with('-'); }

Zone of_region(Checks& checks, std::string_view id) {
  if (const ZoneRules* rules = ZoneRules::find(id)) return Zone(*rules);
  const auto allowed = [](char c) {
    return is_letter(c) || is_digit(c) || std::string_view("~/._+-").contains(c);
  };
  if (!is_letter(id[0]) || !std::ranges::all_of(id, allowed)) {
    checks.fail(errors::date_time, "Invalid ID for region-based ZoneId, invalid format: {}", id);
  }
  checks.fail(errors::zone_rules, "Unknown time-zone ID: {}", id);
  return {};
}

}  // namespace

Zone Zone::of(Checks& checks, std::string_view id) {
  if (id.size() <= 1 || is_signed(id)) return of_offset(checks, id);
  for (const Prefix prefix : {Prefix::utc, Prefix::gmt, Prefix::ut}) {
    if (!id.starts_with(text_of(prefix))) continue;
    const std::string_view rest = id.substr(text_of(prefix).size());
    if (rest.empty()) return fixed(0, prefix);
    if (!is_signed(rest) || !checks) break;
    const Zone offset = of_offset(checks, rest);
    if (!checks) checks.wrap(errors::date_time, "Invalid ID for offset-based ZoneId: {}", id);
    return fixed(offset.offset_, prefix);
  }
  return of_region(checks, id);
}

Zone Zone::of_offset(Checks& checks, std::string_view id) {
  if (id == "Z") return {};
  std::array<char, 3> widened{};
  if (id.size() == 2 && static_cast<unsigned char>(id[0]) < 0x80U) {
    widened = {id[0], '0', id[1]};
    id = {widened.data(), widened.size()};
  }
  const auto refuse = [&](std::string_view why) {
    if (checks)
      checks.fail(errors::date_time, "Invalid ID for ZoneOffset, {}: {}", why, checks.arena().copy(id));
  };
  if (id.size() < 3 || id.size() == 4 || id.size() == 8 || id.size() > 9) {
    refuse("invalid format");
    return {};
  }
  const std::size_t step = id.size() % 3 == 0 ? 3 : 2;
  std::array<std::int64_t, 3> parts{};
  for (std::size_t part = 0, at = 1; at < id.size(); ++part, at += step) {
    if (part > 0 && step == 3 && id[at - 1] != ':') refuse("colon not found when expected");
    parts[part] = read_two_digits(&id[at]);
    if (parts[part] < 0) refuse("non numeric characters found");
  }
  if (!is_signed(id)) refuse("plus/minus not found when expected");
  const int sign = id[0] == '-' ? -1 : 1;
  return fixed(checks.offset(sign * parts[0], sign * parts[1], sign * parts[2]));
}

void Zone::append_id(Text& out) const {
  if (rules_ != nullptr) return out.append(rules_->id());
  out.append(text_of(prefix_));
  append_offset(out, offset_, {}, prefix_ == Prefix::none ? "Z" : "");
}

std::string_view Zone::id(Arena& arena) const {
  if (rules_ != nullptr) return rules_->id();
  Text text(arena, 16);
  append_id(text);
  return text.finish();
}

}  // namespace sluice::datetime
