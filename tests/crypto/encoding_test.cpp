#include <doctest/doctest.h>

#include <string>

#include "crypto/base64.hpp"
#include "crypto/hash.hpp"

namespace sluice::crypto {
namespace {

std::string text_or_message(Arena& arena, const Result<std::string_view>& result) {
  return std::string(result ? *result : result.error().get()->message(arena).as_string());
}

TEST_CASE("MurmurHash3 gives the published values") {
  const std::pair<std::string, std::string> cases[] = {
      {"", "00000000000000000000000000000000"},
      {"hello", "cbd8a7b341bd9b025b1e906a48ae1d19"},
      {"The quick brown fox jumps over the lazy dog", "e34bbc7bbc071b6c7a433ca9c49a9347"},
  };
  Arena arena;
  for (const auto& row : cases)
    CHECK(text_or_message(arena, hash_in_hex(arena, Algorithm::murmur3, row.first)) == row.second);
}

TEST_CASE("Base64 is written and read back in each variant") {
  struct Case {
    std::string bytes;
    Base64Format format;
    std::string text;
  };
  const Case cases[] = {
      {"", {}, ""},
      {"f", {}, "Zg=="},
      {"fo", {.padded = false}, "Zm8"},
      {"\xfb\xff", {}, "+/8="},
      {"\xfb\xff", {.variant = Base64Variant::url}, "-_8="},
      {"foobar", {.variant = Base64Variant::mime, .line_length = 7}, "Zm9v\r\nYmFy"},
  };
  Arena arena;
  for (const Case& c : cases) {
    CHECK(std::string(encode_base64(arena, c.bytes, c.format)) == c.text);
    CHECK(text_or_message(arena, decode_base64(arena, c.text, c.format.variant)) == c.bytes);
  }
}

TEST_CASE("bad Base64 fails as in Java") {
  const std::pair<std::string, std::string> cases[] = {
      {"Z", "Input byte[] should at least have 2 bytes for base64 bytes"},
      {"Zm-v", "Illegal base64 character 2d"},
      {"Zm9vY", "Last unit does not have enough valid bits"},
      {"Zg=", "Input byte array has wrong 4-byte ending unit"},
      {"Zg==Zg", "Input byte array has incorrect ending byte at 4"},
  };
  Arena arena;
  for (const auto& row : cases) CHECK(text_or_message(arena, decode_base64(arena, row.first)) == row.second);
}

}  // namespace
}  // namespace sluice::crypto
