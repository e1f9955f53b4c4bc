#include "painless/library/time/common.hpp"

namespace sluice::painless::java_time {
namespace {

Instant epoch() { return {}; }

template <class... Nanos>
Instant of_epoch_second(Checks& checks, std::int64_t second, Nanos... nanos) {
  return Temporal::instant(checks, second, nanos...);
}

constexpr Member instant_members[] = {
    static_field<epoch>("EPOCH", {"Instant.EPOCH", "1970-01-01T00:00:00Z"}),
    static_field<extreme<Shape::instant, true>>("MAX",
                                                {"Instant.MAX", "+1000000000-12-31T23:59:59.999999999Z"}),
    static_field<extreme<Shape::instant, false>>("MIN", {"Instant.MIN", "-1000000000-01-01T00:00:00Z"}),
    static_method<checked<from<Shape::instant>>>(
        "from", {"Instant.from(DateTimeFormatter.RFC_1123_DATE_TIME.parse('Tue, 3 Jun 2008 11:05:30 GMT'))",
                 "2008-06-03T11:05:30Z"})
        .folded(),
    static_method<checked<instant_of_millis>>("ofEpochMilli",
                                              {"Instant.ofEpochMilli(-1)", "1969-12-31T23:59:59.999Z"})
        .folded(),
    static_method<checked<of_epoch_second<>>>("ofEpochSecond",
                                              {"Instant.ofEpochSecond(1615710413)", "2021-03-14T08:26:53Z"})
        .folded(),
    static_method<checked<of_epoch_second<std::int64_t>>>(
        "ofEpochSecond", {"Instant.ofEpochSecond(3, -1000)", "1970-01-01T00:00:02.999999Z"})
        .folded(),
    static_method<checked<parse<Shape::instant>>>(
        "parse", {"Instant.parse('2016-12-31T23:59:60.5+01:00')", "2016-12-31T22:59:59.500Z"})
        .folded(),
    method<checked<same_instant<Shape::offset_date_time, ZoneOffset>>>(
        "atOffset", {"Instant.ofEpochMilli(1615710413589L).atOffset(ZoneOffset.ofHours(-9))",
                     "2021-03-13T23:26:53.589-09:00"}),
    method<checked<same_instant<Shape::zoned, Zone>>>(
        "atZone", {"Instant.ofEpochMilli(1615710413589L).atZone(ZoneId.of('Asia/Tokyo'))",
                   "2021-03-14T17:26:53.589+09:00[Asia/Tokyo]"}),
    method<get_long<Field::instant_seconds>>(
        "getEpochSecond", {"Instant.ofEpochMilli(1615710413589L).getEpochSecond()", "1615710413"}),
    method<checked<add_in<-1, Unit::millis>>>(
        "minusMillis", {"Instant.ofEpochMilli(1615710413589L).minusMillis(600)", "2021-03-14T08:26:52.989Z"}),
    method<checked<add_in<1, Unit::millis>>>(
        "plusMillis", {"Instant.ofEpochMilli(1615710413589L).plusMillis(600)", "2021-03-14T08:26:54.189Z"}),
};

}  // namespace

extern constexpr Class instant_class{
    .name = "java.time.Instant", .extends = "SecondPart", .members = instant_members};

}  // namespace sluice::painless::java_time
