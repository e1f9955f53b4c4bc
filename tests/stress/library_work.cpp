// Calls every member of the Painless library on large operands, and lists those that take much longer than
// the work, steps and memory that they count. A loop of such calls would outlast the limits.
#include <ctime>
#include <deque>
#include <iostream>
#include <string>
#include <vector>

#include "painless/binding/registry.hpp"
#include "painless/script.hpp"

namespace {

using namespace sluice;
using namespace sluice::painless;

/// `ctx.a` is a long text of one letter, and `ctx.n` a long list of numbers.
constexpr const char* operand_sources[] = {
    "ctx.a",
    "ctx.a.replace('a', 'é')",
    "ctx.a.replace('a', ' ')",
    "ctx.a.replace('a', '1')",
    "'b'",
    "'ab'",
    "0",
    "1",
    "9000",
    "1L",
    "1.5",
    "true",
    "(char) 'a'",
    "ctx.n",
    "def l = new LinkedList(); l.addAll(ctx.n); l",
    "def l = new ArrayDeque(); l.addAll(ctx.n); l",
    "def q = new PriorityQueue(); q.addAll(ctx.n); q",
    "def s = new Stack(); s.addAll(ctx.n); s",
    "[[ctx.n], [new ArrayList(ctx.n)]]",
    "[ctx.a + 1, ctx.a + 2]",
    "ctx.n.toArray()",
    "ctx.a.toCharArray()",
    "new byte[50000]",
    "new long[50000]",
    "new HashSet(ctx.n)",
    "def s = new TreeSet(); s.addAll(ctx.n); s",
    "def m = [:]; for (n in ctx.n) m[n] = n; m",
    "def m = new TreeMap(); for (n in ctx.n) m[n] = n; m",
    "def m = [:]; for (n in ctx.n) m[n] = n; m.keySet().removeIf(n -> n > 1); m",
    "[ctx.a + 1: 1, ctx.a + 2: 2]",
    "def m = new TreeMap(); m[ctx.a + 1] = 1; m[ctx.a + 2] = 2; m",
    "ctx.entrySet()",
    "['k': ctx.n].entrySet().iterator().next()",
    "Optional.of(ctx.n)",
    "new StringBuilder(ctx.a)",
    "new StringJoiner(',').add(ctx.a)",
    "new StringTokenizer(ctx.a)",
    "new BitSet(9000000)",
    "/b/",
    "/a*/.matcher(ctx.a)",
    "BigInteger.TEN.pow(2000)",
    "BigDecimal.TEN.pow(2000)",
    "Comparator.naturalOrder()",
    "Function.identity()",
    "Predicate.isEqual(-1)",
    "new Random(1)",
    "Locale.US",
    "new Locale(ctx.a)",
    "new Exception(ctx.a)",
    "ctx.n.iterator()",
    "ctx.n.stream()",
    "field('n')",
    "field(ctx.a)",
    "ZonedDateTime.parse('2025-01-01T00:00:00Z[Europe/Paris]')",
    "DateTimeFormatter.ISO_DATE",
    "new SimpleDateFormat('y')",
    "new DecimalFormat('#')",
    "Base64.getDecoder()",
    "Base64.getEncoder()"};

constexpr std::size_t calls = 4;
constexpr double nanoseconds_of_a_step = 200;
constexpr double nanoseconds_of_a_byte = 1;
/// For a call that is slow on any operands, and for the clock.
constexpr double nanoseconds_allowed = 20'000;
constexpr double tolerance = 4;

struct Meter final : Host {
  [[nodiscard]] std::chrono::system_clock::time_point now() const override { return {}; }
  void account(std::size_t steps) const override { counted += nanoseconds_of_a_step * double(steps); }
  void account_work(std::size_t units) const override { counted += double(units); }
  mutable double counted = 0;
};

double cpu_nanoseconds() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return 1e9 * double(time.tv_sec) + double(time.tv_nsec);
}

class Survey {
 public:
  Survey() {
    Map& ctx = fill(constants_);
    for (const char* source : operand_sources) {
      makers_.emplace_back(constants_, source, Purpose::value, Value(), limits_);
      samples_.push_back(operand(makers_.size() - 1, ctx));
    }
  }

  /// Whether all of its calls were counted well enough.
  bool judge(const ClassInfo& owner, const Member& member) {
    std::vector<std::vector<std::size_t>> choices;
    for (const JavaType* type : member.parameters) {
      const bool is_receiver = choices.empty() && member.role == Role::method;
      choices.push_back(accepted_by(*type, is_receiver ? &member : nullptr));
      if (choices.back().empty()) return true;
    }
    if (choices.empty()) return true;
    std::size_t most = 1;
    for (const auto& each : std::span(choices).subspan(1)) most = std::max(most, each.size());
    for (const std::size_t first : choices[0]) {
      for (std::size_t turn = 0; turn < most; ++turn) {
        std::vector<std::size_t> operands{first};
        for (const auto& each : std::span(choices).subspan(1)) operands.push_back(each[turn % each.size()]);
        if (overrun(member, operands) == 0 || overrun(member, operands) == 0) continue;
        const double nanoseconds = overrun(member, operands);
        if (nanoseconds == 0) continue;
        std::cout << owner.short_name << '.' << member.name << ": " << int(nanoseconds / 1000) << " µs on";
        for (const std::size_t operand : operands) std::cout << " <" << operand_sources[operand] << '>';
        std::cout << '\n' << std::flush;
        return false;
      }
    }
    return true;
  }

 private:
  Map& fill(Arena& arena) const {
    Map& ctx = *Map::make(arena);
    List* numbers = List::make(arena, 10'000);
    for (std::int32_t number = 0; number < 10'000; ++number) numbers->push_back(number);
    ctx.add("a", std::string_view(letters_));
    ctx.add("n", numbers);
    return ctx;
  }

  Value operand(std::size_t index, Map& ctx) const {
    const Result<Value> made = makers_[index].run(ctx, Limits{}, Meter());
    if (!made) throw std::logic_error(operand_sources[index]);
    return *made;
  }

  std::vector<std::size_t> accepted_by(const JavaType& type, const Member* method) const {
    std::vector<std::size_t> accepted;
    for (std::size_t index = 0; index < samples_.size(); ++index) {
      const Value sample = samples_[index];
      if (method != nullptr &&
          registry::find_selector(method->name, method->arity())->for_value(sample) != method)
        continue;
      if ((type.kinds & kinds_of(sample.kind())) != 0 || (type.accepts != nullptr && type.accepts(sample)))
        accepted.push_back(index);
    }
    return accepted;
  }

  /// The time of a call if that is too long, and otherwise zero. The first call may fill a cache.
  double overrun(const Member& member, const std::vector<std::size_t>& operands) {
    arena_.reset(Limits::mebibyte);
    arena_.set_limit(limits_.document_memory / 16);
    Map& ctx = fill(arena_);
    std::vector<Value> values;
    values.reserve(operands.size());
    for (const std::size_t index : operands) values.push_back(operand(index, ctx));

    const Meter meter;
    double taken = 0;
    try {
      Context context(ctx, limits_, meter, false);
      static_cast<void>(call_member(context, member, values.data()));
      meter.counted = -nanoseconds_of_a_byte * double(arena_.used());
      const double start = cpu_nanoseconds();
      for (std::size_t call = 0; call < calls; ++call)
        static_cast<void>(call_member(context, member, values.data()));
      taken = (cpu_nanoseconds() - start) / calls;
    } catch (const Aborted&) {        // expected
    } catch (const LimitExceeded&) {  // expected
    }
    const double counted = (meter.counted + nanoseconds_of_a_byte * double(arena_.used())) / calls;
    return taken > nanoseconds_allowed + tolerance * counted ? taken : 0;
  }

  const Limits limits_{.script_steps = 50'000};
  const std::string letters_ = std::string(100'000, 'a');
  Arena constants_;
  Arena arena_;
  std::deque<Script> makers_;
  std::vector<Value> samples_;
};

}  // namespace

int main(int count, char** arguments) {
  const std::vector<std::string_view> wanted(arguments + 1, arguments + count);
  Survey survey;
  int members = 0;
  int faults = 0;
  for (const ClassInfo& owner : registry::classes()) {
    for (const Member& member : owner.definition->members) {
      if (member.invoke == nullptr || (!wanted.empty() && !std::ranges::contains(wanted, member.name)))
        continue;
      ++members;
      faults += survey.judge(owner, member) ? 0 : 1;
    }
  }
  std::cout << members << " members, " << faults << " faults\n";
  return faults == 0 ? 0 : 1;
}
