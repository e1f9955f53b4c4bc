#include "painless/library/streams/collector.hpp"

#include <array>

#include "document/text.hpp"
#include "painless/library/collections/elements.hpp"
#include "painless/library/streams/classes.hpp"

namespace sluice::painless::collections {
namespace {

class Characteristic final : public Object {
 public:
  static constexpr ObjectType object_type{"java.util.stream.Collector$Characteristics"};

  explicit constexpr Characteristic(std::string_view text) : Object(object_type), name(text) {}
  void append_to(Text& text) const override { text.append(name); }

  std::string_view name;
};

constexpr std::array characteristics{Characteristic("CONCURRENT"), Characteristic("UNORDERED"),
                                     Characteristic("IDENTITY_FINISH")};
enum Ordinal : std::uint8_t { concurrent, unordered, identity_finish };

template <Ordinal which>
const Characteristic* characteristic() {
  return &characteristics[which];
}

std::string_view name(const Characteristic& self) { return self.name; }
std::int32_t ordinal(const Characteristic& self) {
  return static_cast<std::int32_t>(&self - characteristics.data());
}
std::int32_t compare_to(const Characteristic& self, const Characteristic& other) {
  return ordinal(self) - ordinal(other);
}

Array values(Context& context) {
  List* all = List::make(context.arena());
  for (const Characteristic& each : characteristics) all->push_back(&each);
  return {all};
}

Result<const Characteristic*> value_of(Context& context, std::string_view text) {
  for (const Characteristic& each : characteristics) {
    if (each.name == text) return &each;
  }
  return context.fail(errors::illegal_argument,
                      "No enum constant java.util.stream.Collector.Characteristics.{}", text);
}

Collector* of_four(Context& context, const Function& supplier, const Function& accumulator,
                   const Function& combiner, const Function& finisher, Array traits) {
  const auto has = [&](Ordinal which) {
    return index_of(context, *traits.items, &characteristics[which]) >= 0;
  };
  auto* collector = context.arena().make<Collector>(&supplier, &as_consumer(accumulator),
                                                    has(identity_finish) ? nullptr : &finisher);
  collector->combiner = &combiner;
  collector->unordered = has(unordered);
  collector->concurrent = has(concurrent);
  return collector;
}

Collector* of_three(Context& context, const Function& supplier, const Function& accumulator,
                    const Function& combiner, Array traits) {
  Collector* collector = of_four(context, supplier, accumulator, combiner, combiner, traits);
  collector->finisher = nullptr;
  return collector;
}

const Function* supplier(const Collector& self) { return self.supplier; }
const Function* accumulator(const Collector& self) { return self.accumulator; }
const Function* finisher(Context& context, const Collector& self) {
  return self.finisher != nullptr ? self.finisher : identity(context);
}

Result<const Function*> combiner(Context& context, const Collector& self) {
  if (self.combiner != nullptr) return self.combiner;
  return context.fail(errors::unsupported_operation,
                      "Collector.combiner is not supported for the collectors of Collectors");
}

As<set_type> traits_of(Context& context, const Collector& self) {
  Map* traits = make_map(context.arena(), linked_hash_map);
  const std::array present{self.concurrent, self.unordered, self.finisher == nullptr};
  for (std::size_t index = 0; index < present.size(); ++index) {
    if (present[index]) traits->add(Key(Value(&characteristics[index])), true);
  }
  traits->frozen = true;
  return make_set(context.arena(), *traits);
}

constexpr Member members[] = {
    method<accumulator>("accumulator",
                        {"def list = []; Collectors.toList().accumulator().accept(list, 1); list", "[1]"}),
    method<traits_of>("characteristics",
                      {"Collectors.toSet().characteristics()", "[UNORDERED, IDENTITY_FINISH]"}),
    method<combiner>("combiner", {"Collector.of(() -> [], (l, x) -> l.add(x), (a, b) -> a, new "
                                  "Collector.Characteristics[0]).combiner().apply(1, 2)",
                                  "1"}),
    method<finisher>("finisher", {"Collectors.toList().finisher().apply([1])", "[1]"}),
    static_method<of_three>("of", {"[1, 2].stream().collect(Collector.of(() -> [], (l, x) -> l.add(0, x), "
                                   "(a, b) -> a, new Collector.Characteristics[0]))",
                                   "[2, 1]"}),
    static_method<of_four>("of", {"[1, 2].stream().collect(Collector.of(() -> [], (l, x) -> l.add(x), (a, b) "
                                  "-> a, l -> l.size(), new Collector.Characteristics[0]))",
                                  "2"}),
    method<supplier>("supplier", {"Collectors.toList().supplier().get()", "[]"}),
};

constexpr Member characteristic_members[] = {
    static_field<characteristic<concurrent>>("CONCURRENT",
                                             {"Collector.Characteristics.CONCURRENT", "CONCURRENT"}),
    static_field<characteristic<identity_finish>>(
        "IDENTITY_FINISH", {"Collector.Characteristics.IDENTITY_FINISH", "IDENTITY_FINISH"}),
    static_field<characteristic<unordered>>("UNORDERED",
                                            {"Collector.Characteristics.UNORDERED", "UNORDERED"}),
    method<compare_to>(
        "compareTo",
        {"Collector.Characteristics.CONCURRENT.compareTo(Collector.Characteristics.UNORDERED)", "-1"}),
    method<name>("name", {"Collector.Characteristics.UNORDERED.name()", "UNORDERED"}),
    method<ordinal>("ordinal", {"Collector.Characteristics.UNORDERED.ordinal()", "1"}),
    static_method<value_of>("valueOf", {"Collector.Characteristics.valueOf('CONCURRENT').ordinal()", "0"}),
    static_method<values>("values", {"Collector.Characteristics.values()[2]", "IDENTITY_FINISH"}),
};

constexpr Class classes[] = {
    {Collector::object_type.java_name, {}, members},
    {Characteristic::object_type.java_name, "Comparable", characteristic_members},
};

}  // namespace

std::span<const Class> collector_classes() { return classes; }

}  // namespace sluice::painless::collections
