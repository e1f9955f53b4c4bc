#include "crypto/hash.hpp"

#include "crypto/murmur3.hpp"

#if SLUICE_WITH_OPENSSL
// The EVP interface loads providers and reads a configuration file on first use, which takes milliseconds,
// and then allocates for each digest. These older functions reach the same code directly.
#define OPENSSL_SUPPRESS_DEPRECATED
#include <openssl/md5.h>
#include <openssl/sha.h>
#endif

namespace sluice::crypto {
namespace {

std::string_view murmur3(Arena& arena, std::string_view bytes) {
  char* const start = arena.allocate(16);
  char* out = start;
  for (const std::uint64_t half : murmur3_128(bytes)) {
    for (int shift = 56; shift >= 0; shift -= 8) *out++ = static_cast<char>(half >> shift);
  }
  return {start, out};
}

#if SLUICE_WITH_OPENSSL
template <class State, auto start, auto update, auto finish>
std::string_view digest(Arena& arena, std::string_view bytes, std::size_t size) {
  char* const out = arena.allocate(size);
  State state;
  start(&state);
  update(&state, bytes.data(), bytes.size());
  finish(reinterpret_cast<unsigned char*>(out), &state);
  return {out, size};
}
#endif

}  // namespace

Result<std::string_view> hash(Arena& arena, Algorithm algorithm, std::string_view bytes) {
  switch (algorithm) {
    case Algorithm::murmur3: return murmur3(arena, bytes);
#if SLUICE_WITH_OPENSSL
    case Algorithm::md5: return digest<MD5_CTX, MD5_Init, MD5_Update, MD5_Final>(arena, bytes, 16);
    case Algorithm::sha1: return digest<SHA_CTX, SHA1_Init, SHA1_Update, SHA1_Final>(arena, bytes, 20);
    case Algorithm::sha256:
      return digest<SHA256_CTX, SHA256_Init, SHA256_Update, SHA256_Final>(arena, bytes, 32);
    case Algorithm::sha512:
      return digest<SHA512_CTX, SHA512_Init, SHA512_Update, SHA512_Final>(arena, bytes, 64);
#endif
    default:
      return fail(arena, errors::unsupported_operation,
                  "hashing needs a build of sluice with -DSLUICE_WITH_OPENSSL=ON");
  }
}

Result<std::string_view> hash_in_hex(Arena& arena, Algorithm algorithm, std::string_view bytes) {
  const Result<std::string_view> raw = hash(arena, algorithm, bytes);
  if (!raw) return raw;
  constexpr std::string_view digits = "0123456789abcdef";
  char* const start = arena.allocate(2 * raw->size());
  char* out = start;
  for (const char byte : *raw) {
    *out++ = digits[static_cast<unsigned char>(byte) >> 4U];
    *out++ = digits[static_cast<unsigned char>(byte) & 15U];
  }
  return std::string_view(start, out);
}

}  // namespace sluice::crypto
