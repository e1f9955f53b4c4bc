#include "crypto/hash.hpp"
#include "painless/binding/bind.hpp"

namespace sluice::painless {
namespace {

using crypto::Algorithm;

template <Algorithm algorithm>
Result<std::string_view> digest(Context& context, std::string_view self) {
  return crypto::hash_in_hex(context.arena(), algorithm, self);
}

constexpr Member members[] = {
    method<digest<Algorithm::sha1>>("sha1", {"'abc'.sha1()", "a9993e364706816aba3e25717850c26c9cd0d89d"}),
    method<digest<Algorithm::sha256>>("sha256", {"'abc'.sha256().substring(0, 16)", "ba7816bf8f01cfea"}),
    method<digest<Algorithm::sha512>>("sha512", {"'abc'.sha512().substring(0, 16)", "ddaf35a193617aba"}),
};

}  // namespace

/// String extends it.
extern constexpr Class string_hashes_class{.name = "StringHashes", .members = members, .hidden = true};

}  // namespace sluice::painless
