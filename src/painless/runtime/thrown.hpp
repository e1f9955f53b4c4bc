#pragma once

#include "document/object.hpp"
#include "document/status.hpp"

namespace sluice::painless {

/// An exception as a script holds it.
class Thrown final : public Object {
 public:
  static constexpr ObjectType object_type{"java.lang.Exception"};

  /// Its class is the nearest ancestor of the error's type that the library has.
  static Thrown* make(Arena& arena, const Error& error);

  Thrown(const ObjectType& type, const Error& held) : Object(type), error(held) {}
  void append_to(Text& text) const override;

  const Error& error;
};

/// Whether `catch` of the class with that full name takes the error.
bool is_caught_by(const Error& error, std::string_view java_name);

}  // namespace sluice::painless
