// ZoneRules and ZoneOffsetTransition.

#include "painless/library/time/amounts.hpp"
#include "painless/library/time/zone_id.hpp"

namespace sluice::painless::java_time {

using datetime::Transition;

template <>
struct Java<Transition> {
  static constexpr ObjectType type{"java.time.zone.ZoneOffsetTransition"};
  static void append(Text& text, const Transition& change);
};

namespace {

Rules of(const ZoneOffset& offset) { return {offset.zone}; }
ZoneOffset get_offset(Rules self, const Instant& at) {
  return offset_of(self.zone.offset_at(at.epoch_second()));
}
Duration get_daylight_savings(Rules self, const Instant& at) {
  return {self.zone.saving_at(at.epoch_second())};
}
bool is_daylight_savings(Rules self, const Instant& at) {
  return self.zone.saving_at(at.epoch_second()) != 0;
}
bool is_fixed_offset(Rules self) { return self.zone.is_fixed(); }

ZoneOffset get_standard_offset(Rules self, const Instant& at) {
  return offset_of(self.zone.offset_at(at.epoch_second()) - self.zone.saving_at(at.epoch_second()));
}

std::optional<Transition> get_transition(Rules self, const LocalDateTime& local) {
  const Transition around = self.zone.around_local(local.local_second());
  return around.before != around.after ? std::optional(around) : std::nullopt;
}

List* get_valid_offsets(Context& context, Rules self, const LocalDateTime& local) {
  const Transition around = self.zone.around_local(local.local_second());
  List* offsets = List::make(context.arena());
  if (!around.is_gap()) offsets->push_back(datetime::box(context.arena(), offset_of(around.before)));
  if (around.is_overlap()) offsets->push_back(datetime::box(context.arena(), offset_of(around.after)));
  return offsets;
}

bool is_valid_offset(Rules self, const LocalDateTime& local, const ZoneOffset& offset) {
  return self.zone.around_local(local.local_second()).allows(offset.offset);
}

std::optional<Transition> next_transition(Rules self, const Instant& after) {
  return self.zone.is_fixed() ? std::nullopt : self.zone.rules()->next(after.epoch_second());
}

std::optional<Transition> previous_transition(Rules self, const Instant& before) {
  return self.zone.is_fixed()
             ? std::nullopt
             : self.zone.rules()->previous(before.epoch_second() + (before.nano() > 0 ? 1 : 0));
}

constexpr Member zone_rules_members[] = {
    static_method<of>("of", {"ZoneRules.of(ZoneOffset.MAX)", "ZoneRules[currentStandardOffset=+18:00]"})
        .folded(),
    method<get_daylight_savings>(
        "getDaylightSavings",
        {"ZoneId.of('Australia/"
         "Lord_Howe').getRules().getDaylightSavings(Instant.ofEpochMilli(1615710413589L))",
         "PT30M"}),
    method<get_offset>(
        "getOffset",
        {"ZoneId.of('Europe/Paris').getRules().getOffset(Instant.ofEpochMilli(1615710413589L))", "+01:00"}),
    method<get_standard_offset>(
        "getStandardOffset",
        {"ZoneId.of('Australia/Sydney').getRules().getStandardOffset(Instant.ofEpochMilli(1615710413589L))",
         "+10:00"}),
    method<get_transition>(
        "getTransition",
        {"ZoneId.of('Europe/Paris').getRules().getTransition(LocalDateTime.of(2021, 3, 28, 2, 30))",
         "Transition[Gap at 2021-03-28T02:00+01:00 to +02:00]"}),
    method<get_valid_offsets>(
        "getValidOffsets",
        {"ZoneId.of('Europe/Paris').getRules().getValidOffsets(LocalDateTime.of(2021, 10, 31, 2, 30))",
         "[+02:00, +01:00]"}),
    method<is_daylight_savings>(
        "isDaylightSavings",
        {"ZoneId.of('Europe/Paris').getRules().isDaylightSavings(Instant.ofEpochMilli(1615710413589L))",
         "false"}),
    method<is_fixed_offset>("isFixedOffset",
                            {"ZoneId.of('Europe/Paris').getRules().isFixedOffset()", "false"}),
    method<is_valid_offset>("isValidOffset",
                            {"ZoneId.of('Europe/Paris').getRules().isValidOffset(LocalDateTime.of(2021, 3, "
                             "14, 9, 26, 53), ZoneOffset.UTC)",
                             "false"}),
    method<next_transition>(
        "nextTransition",
        {"ZoneId.of('Europe/Paris').getRules().nextTransition(Instant.parse('2999-06-01T00:00:00Z'))",
         "Transition[Overlap at 2999-10-27T03:00+02:00 to +01:00]"}),
    method<previous_transition>(
        "previousTransition",
        {"ZoneId.of('Europe/Paris').getRules().previousTransition(Instant.ofEpochMilli(1615710413589L))",
         "Transition[Overlap at 2020-10-25T03:00+02:00 to +01:00]"}),
};

using Side = std::int32_t Transition::*;

template <Side side>
ZoneOffset offset_on(const Transition& self) {
  return offset_of(self.*side);
}

template <Side side>
LocalDateTime time_on(Checks& checks, const Transition& self) {
  return Temporal::at(checks, self.epoch_second, 0, Zone::fixed(self.*side))
      .as(checks, Shape::local_date_time);
}

Duration get_duration(const Transition& self) { return {self.after - self.before}; }
Instant get_instant(Checks& checks, const Transition& self) {
  return Temporal::instant(checks, self.epoch_second);
}
bool is_gap(const Transition& self) { return self.is_gap(); }
bool is_overlap(const Transition& self) { return self.is_overlap(); }
bool allows(const Transition& self, const ZoneOffset& offset) { return self.allows(offset.offset); }
std::int64_t to_epoch_second(const Transition& self) { return self.epoch_second; }

constexpr Member zone_offset_transition_members[] = {
    method<checked<time_on<&Transition::after>>>(
        "getDateTimeAfter",
        {"ZoneId.of('CET').getRules().nextTransition(Instant.ofEpochSecond(1600000000)).getDateTimeAfter()",
         "2020-10-25T02:00"}),
    method<checked<time_on<&Transition::before>>>(
        "getDateTimeBefore",
        {"ZoneId.of('CET').getRules().nextTransition(Instant.ofEpochSecond(1600000000)).getDateTimeBefore()",
         "2020-10-25T03:00"}),
    method<get_duration>(
        "getDuration",
        {"ZoneId.of('CET').getRules().nextTransition(Instant.ofEpochSecond(1600000000)).getDuration()",
         "PT-1H"}),
    method<checked<get_instant>>(
        "getInstant",
        {"ZoneId.of('CET').getRules().nextTransition(Instant.ofEpochSecond(1600000000)).getInstant()",
         "2020-10-25T01:00:00Z"}),
    method<offset_on<&Transition::after>>(
        "getOffsetAfter",
        {"ZoneId.of('CET').getRules().nextTransition(Instant.ofEpochSecond(1600000000)).getOffsetAfter()",
         "+01:00"}),
    method<offset_on<&Transition::before>>(
        "getOffsetBefore",
        {"ZoneId.of('CET').getRules().nextTransition(Instant.ofEpochSecond(1600000000)).getOffsetBefore()",
         "+02:00"}),
    method<is_gap>(
        "isGap",
        {"ZoneId.of('CET').getRules().nextTransition(Instant.ofEpochSecond(1600000000)).isGap()", "false"}),
    method<is_overlap>(
        "isOverlap",
        {"ZoneId.of('CET').getRules().nextTransition(Instant.ofEpochSecond(1600000000)).isOverlap()",
         "true"}),
    method<allows>("isValidOffset", {"ZoneId.of('CET').getRules().nextTransition(Instant.ofEpochSecond("
                                     "1600000000)).isValidOffset(ZoneOffset.UTC)",
                                     "false"}),
    method<to_epoch_second>(
        "toEpochSecond",
        {"ZoneId.of('CET').getRules().nextTransition(Instant.ofEpochSecond(1600000000)).toEpochSecond()",
         "1603587600"}),
};

}  // namespace

extern constexpr Class zone_rules_class{.name = "java.time.zone.ZoneRules", .members = zone_rules_members};
extern constexpr Class zone_offset_transition_class{.name = "java.time.zone.ZoneOffsetTransition",
                                                    .members = zone_offset_transition_members};

void Java<Transition>::append(Text& text, const Transition& change) {
  Checks checks(text.arena());
  text.append(change.is_gap() ? "Transition[Gap at " : "Transition[Overlap at ");
  Temporal::at(checks, change.epoch_second, 0, Zone::fixed(change.before)).append_to(text);
  text.append(" to ");
  offset_of(change.after).append_to(text);
  text.append(']');
}

void Java<Rules>::append(Text& text, Rules rules) {
  constexpr std::int64_t after_listed_changes = Date::of(3000, 1, 1).epoch_day() * datetime::seconds_per_day;
  text.append("ZoneRules[currentStandardOffset=");
  offset_of(rules.zone.offset_at(after_listed_changes) - rules.zone.saving_at(after_listed_changes))
      .append_to(text);
  text.append(']');
}

}  // namespace sluice::painless::java_time
