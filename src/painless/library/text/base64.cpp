#include "crypto/base64.hpp"

#include <format>

#include "document/ascii.hpp"
#include "document/utf8.hpp"
#include "painless/binding/bind.hpp"
#include "painless/library/text/byte_array.hpp"

namespace sluice::painless {
namespace {

using crypto::Base64Variant;

struct Encoder final : Object {
  static constexpr ObjectType object_type{"java.util.Base64$Encoder"};
  explicit constexpr Encoder(const crypto::Base64Format& wanted) : Object(object_type), format(wanted) {}
  crypto::Base64Format format;
};

struct Decoder final : Object {
  static constexpr ObjectType object_type{"java.util.Base64$Decoder"};
  explicit constexpr Decoder(Base64Variant wanted) : Object(object_type), variant(wanted) {}
  Base64Variant variant;
};

template <Base64Variant variant>
const Encoder* encoder() {
  static constexpr Encoder instance({.variant = variant});
  return &instance;
}

template <Base64Variant variant>
const Decoder* decoder() {
  static constexpr Decoder instance(variant);
  return &instance;
}

Result<Encoder*> mime_encoder(Context& context, std::int32_t line_length, ByteArray separator) {
  const std::string_view bytes = bytes_of(context.arena(), separator);
  for (const char byte : bytes) {
    if (ascii::is_alphanumeric(byte) || byte == '+' || byte == '/' || byte == '=') {
      return context.fail(errors::illegal_argument, "Illegal base64 line separator character 0x{}",
                          std::format("{:x}", static_cast<int>(byte)));
    }
  }
  const auto length = static_cast<std::size_t>(std::max(line_length, 0));
  return context.arena().make<Encoder>(crypto::Base64Format{Base64Variant::mime, true, length, bytes});
}

Encoder* without_padding(Context& context, const Encoder& self) {
  auto* unpadded = context.arena().make<Encoder>(self.format);
  unpadded->format.padded = false;
  return unpadded;
}

Result<std::int32_t> fill(Context& context, ByteArray target, std::string_view bytes,
                          std::string_view purpose) {
  if (bytes.size() > target.items->size())
    return context.fail(errors::illegal_argument, "Output byte array is too small for {} all input bytes",
                        purpose);
  if (const Status writable = context.check_writable(*target.items); !writable) return writable;
  std::ranges::copy(*make_byte_array(context.arena(), bytes).items, target.items->begin());
  return static_cast<std::int32_t>(bytes.size());
}

std::string_view encode(Context& context, const Encoder& self, ByteArray source) {
  return crypto::encode_base64(context.arena(), bytes_of(context.arena(), source), self.format);
}

/// Only a line separator can be other than ASCII.
std::string_view encode_to_string(Context& context, const Encoder& self, ByteArray source) {
  return utf8::repair(context.arena(), encode(context, self, source));
}

Result<std::int32_t> encode_into(Context& context, const Encoder& self, ByteArray source, ByteArray target) {
  return fill(context, target, encode(context, self, source), "encoding");
}

Result<ByteArray> decode(Context& context, const Decoder& self, std::string_view text) {
  const Result<std::string_view> bytes = crypto::decode_base64(context.arena(), text, self.variant);
  if (!bytes) return bytes.error();
  return make_byte_array(context.arena(), *bytes);
}

Result<std::int32_t> decode_into(Context& context, const Decoder& self, ByteArray source, ByteArray target) {
  const auto bytes = crypto::decode_base64(context.arena(), bytes_of(context.arena(), source), self.variant);
  return bytes ? fill(context, target, *bytes, "decoding") : bytes.error();
}

constexpr Member members[] = {
    static_method<decoder<Base64Variant::basic>>("getDecoder",
                                                 {"Base64.getDecoder().decode('+w==')[0]", "-5"}),
    static_method<encoder<Base64Variant::basic>>(
        "getEncoder", {"Base64.getEncoder().encodeToString(new byte[] {-5})", "+w=="}),
    static_method<decoder<Base64Variant::mime>>("getMimeDecoder",
                                                {"Base64.getMimeDecoder().decode('+ w')[0]", "-5"}),
    static_method<encoder<Base64Variant::mime>>(
        "getMimeEncoder", {"Base64.getMimeEncoder().encodeToString(new byte[60]).length()", "82"}),
    static_method<mime_encoder>(
        "getMimeEncoder",
        {"Base64.getMimeEncoder(5, new byte[] {46}).encodeToString(new byte[6])", "AAAA.AAAA"}),
    static_method<decoder<Base64Variant::url>>("getUrlDecoder",
                                               {"Base64.getUrlDecoder().decode('-w')[0]", "-5"}),
    static_method<encoder<Base64Variant::url>>(
        "getUrlEncoder", {"Base64.getUrlEncoder().encodeToString(new byte[] {-5})", "-w=="}),
};

constexpr Member encoder_members[] = {
    method<encode_into>("encode", {"Base64.getEncoder().encode(new byte[2], new byte[8])", "4"}),
    method<encode_to_string>("encodeToString",
                             {"Base64.getEncoder().encodeToString(new byte[] {1, 2})", "AQI="}),
    method<without_padding>("withoutPadding",
                            {"Base64.getEncoder().withoutPadding().encodeToString(new byte[1])", "AA"}),
};

constexpr Member decoder_members[] = {
    method<decode>("decode", {"Base64.getDecoder().decode('d2Vpcg==').length", "4"}),
    method<decode_into>("decode", {"Base64.getDecoder().decode(new byte[] {65, 81}, new byte[4])", "1"}),
};

}  // namespace

extern constexpr Class base64_class{.name = "java.util.Base64", .members = members};
extern constexpr Class base64_encoder_class{.name = "java.util.Base64$Encoder", .members = encoder_members};
extern constexpr Class base64_decoder_class{.name = "java.util.Base64$Decoder", .members = decoder_members};

}  // namespace sluice::painless
