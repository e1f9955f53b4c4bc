#include "io/decoder.hpp"

#include <array>
#include <cerrno>
#include <cstdint>
#include <stdexcept>
#include <utility>

namespace sluice::io {
namespace {

/// 0xFF is never UTF-8, so the record fails; the digits keep what the byte was.
void append_invalid(std::vector<char>& out, std::string_view bytes) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  for (const char byte : bytes) {
    const auto value = static_cast<unsigned char>(byte);
    out.insert(out.end(), {'\xFF', digits[value >> 4U], digits[value & 15U]});
  }
}

}  // namespace

Decoder::Decoder(const std::string& encoding) : converter_(iconv_open("UTF-8", encoding.c_str())) {
  if (reinterpret_cast<std::intptr_t>(converter_) == -1)
    throw std::invalid_argument("unknown encoding [" + encoding + "]; `iconv --list` gives the names");
  std::vector<char> ignored;
  for (std::string_view zeros("\0", 1); unit_ < 4 && convert(ignored, zeros) == EINVAL;) {
    unit_ *= 2;
    zeros = {"\0\0\0", unit_};
  }
  // A converter that has read something no longer looks for a byte-order mark.
  iconv_close(std::exchange(converter_, iconv_open("UTF-8", encoding.c_str())));
}

Decoder::~Decoder() { iconv_close(converter_); }

void Decoder::append(std::vector<char>& out, std::string_view bytes, bool last) {
  std::string_view rest = pending_.append(bytes);
  while (!rest.empty()) {
    const int error = convert(out, rest);
    if (error == EINVAL && !last) break;
    if (error == 0 || error == E2BIG) continue;
    const std::string_view bad = rest.substr(0, unit_);
    append_invalid(out, bad);
    rest.remove_prefix(bad.size());
  }
  pending_.erase(0, pending_.size() - rest.size());
}

int Decoder::convert(std::vector<char>& out, std::string_view& bytes) {
  std::array<char, 16384> block;
  char* from = const_cast<char*>(bytes.data());
  char* to = block.data();
  std::size_t left = bytes.size();
  std::size_t room = block.size();
  const int error = iconv(converter_, &from, &left, &to, &room) == static_cast<std::size_t>(-1) ? errno : 0;
  out.insert(out.end(), block.data(), to);
  bytes = {from, left};
  return error;
}

}  // namespace sluice::io
