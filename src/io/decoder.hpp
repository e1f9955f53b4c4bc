#pragma once

#include <iconv.h>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace sluice::io {

/// Turns a stream in another encoding into UTF-8.
class Decoder {
 public:
  /// Throws std::invalid_argument for a name that iconv does not know.
  explicit Decoder(const std::string& encoding);
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;
  ~Decoder();

  /// A character that is cut short waits for the next call, unless this is the last.
  void append(std::vector<char>& out, std::string_view bytes, bool last);

 private:
  /// Converts as much as is valid, and moves `bytes` past it. Returns iconv's error, or zero.
  int convert(std::vector<char>& out, std::string_view& bytes);

  iconv_t converter_;
  /// Bytes of a code unit: what to step over to stay aligned after a bad one.
  std::size_t unit_ = 1;
  std::string pending_;
};

}  // namespace sluice::io
