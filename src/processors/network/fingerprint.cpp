#include <algorithm>
#include <string>

#include "crypto/base64.hpp"
#include "crypto/hash.hpp"
#include "document/numbers.hpp"
#include "document/text.hpp"
#include "processors/built_in.hpp"
#include "processors/network/fingerprint_bytes.hpp"

namespace sluice {
namespace {

using crypto::Algorithm;

Algorithm read_method(Options& options) {
  static constexpr std::pair<std::string_view, Algorithm> methods[] = {
      {"MD5", Algorithm::md5},        {"SHA-1", Algorithm::sha1},          {"SHA-256", Algorithm::sha256},
      {"SHA-512", Algorithm::sha512}, {"MurmurHash3", Algorithm::murmur3},
  };
  const std::string_view method = options.get_or("method", "SHA-1");
  for (const auto& [name, algorithm] : methods) {
    if (name != method) continue;
    if (SLUICE_WITH_OPENSSL == 0 && algorithm != Algorithm::murmur3)
      options.refuse_unbuilt(method, "SLUICE_WITH_OPENSSL");
    return algorithm;
  }
  options.refuse("method",
                 "[" + std::string(method) +
                     "] must be one of the supported hash methods [MD5,SHA-1,SHA-256,SHA-512,MurmurHash3]");
}

/// Hashes the values of some fields, in the order of their names.
class Fingerprint final : public Processor {
 public:
  explicit Fingerprint(Options& options)
      : target_field_(options.get_or<Path>("target_field", "fingerprint")),
        salt_(options.get_or("salt", "")),
        algorithm_(read_method(options)),
        ignore_missing_(options.get_or("ignore_missing", false)) {
    for (const Option& field : options.required("fields").items()) fields_.push_back(field.as<Path>());
    if (fields_.empty()) options.refuse("fields", "must specify at least one field");
    std::ranges::sort(fields_, precedes_in_java, &Path::text);
    if (java_trim(salt_).empty()) salt_ = {};
  }

  Status apply(IngestDocument& doc) const override {
    Text bytes(doc.arena(), 256);
    bytes.append(salt_);
    const Path* missing = nullptr;
    bool found_any = false;
    for (const Path& field : fields_) {
      const Value* value = doc.find(field);
      if (value == nullptr || value->is_null()) {
        missing = &field;
        continue;
      }
      found_any = true;
      const std::size_t before = bytes.size();
      if (const Status appended = append_fingerprint_bytes(bytes, *value); !appended) return appended;
      constexpr std::size_t work_of_a_byte = 48;  // maps are sorted
      if (value->kind() >= Kind::list) doc.work(work_of_a_byte * (bytes.size() - before));
    }
    if (missing != nullptr && !ignore_missing_)
      return doc.fail("missing field [{}] when calculating fingerprint", missing->text());
    if (!found_any) return {};

    const Result<std::string_view> digest = crypto::hash(doc.arena(), algorithm_, bytes.finish());
    return digest ? doc.set(target_field_, crypto::encode_base64(doc.arena(), *digest)) : digest.error();
  }

 private:
  std::vector<Path> fields_;
  Path target_field_;
  std::string_view salt_;
  Algorithm algorithm_;
  bool ignore_missing_;
};

}  // namespace

ProcessorPtr make_fingerprint(Options& options) { return std::make_unique<Fingerprint>(options); }

}  // namespace sluice
