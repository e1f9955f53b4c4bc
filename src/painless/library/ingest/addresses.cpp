#include "net/ip_address.hpp"
#include "painless/binding/bind.hpp"

namespace sluice::painless {
namespace {

class Cidr final : public Object {
 public:
  static constexpr ObjectType object_type{"org.elasticsearch.painless.api.CIDR"};
  explicit Cidr(net::IpRange network) : Object(object_type), range(network) {}

  const net::IpRange range;
};

class Address final : public Object {
 public:
  static constexpr ObjectType object_type{"org.elasticsearch.script.field.IPAddress"};
  explicit Address(net::IpAddress held) : Object(object_type), address(held) {}

  void append_to(Text& text) const override { address.append_to(text); }
  [[nodiscard]] Value stored_form(Arena& arena) const override { return java::to_string(arena, this); }

  const net::IpAddress address;
};

template <class Wrapper, class Parsed>
Result<Wrapper*> parse(Context& context, std::string_view text) {
  const Result<Parsed> parsed = Parsed::parse(context.arena(), text);
  return parsed ? Result<Wrapper*>(context.arena().make<Wrapper>(*parsed)) : parsed.error();
}

Result<bool> contains(Context& context, const Cidr& self, std::optional<std::string_view> text) {
  if (!text || text->empty()) return false;
  const Result<net::IpAddress> address = net::IpAddress::parse(context.arena(), *text);
  return address ? Result<bool>(self.range.contains(*address)) : address.error();
}

bool is_v4(const Address& self) { return self.address.is_v4(); }
bool is_v6(const Address& self) { return !is_v4(self); }

constexpr Member cidr_members[] = {
    constructor<parse<Cidr, net::IpRange>>({"new CIDR('2001:db8::/32').contains('2001:db9::1')", "false"})
        .folded(),
    method<contains>("contains", {"new CIDR('10.0.0.0/8').contains('10.1.2.3')", "true"}),
};

constexpr Member address_members[] = {
    constructor<parse<Address, net::IpAddress>>({"new IPAddress('2001:db8:0:0:0:0:0:1')", "2001:db8::1"}),
    method<is_v4>("isV4", {"new IPAddress('10.1.2.3').isV4()", "true"}),
    method<is_v6>("isV6", {"new IPAddress('10.1.2.3').isV6()", "false"}),
};

}  // namespace

extern constexpr Class cidr_class{.name = Cidr::object_type.java_name, .members = cidr_members};
extern constexpr Class ip_address_class{.name = Address::object_type.java_name, .members = address_members};

}  // namespace sluice::painless
