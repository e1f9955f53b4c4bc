#include "painless/library/groups.hpp"

namespace sluice::painless {

extern const Class ingest_script_class, write_field_class, nested_document_class, metadata_class, json_class,
    processors_class, string_hashes_class, cidr_class, ip_address_class;

Classes ingest_classes() {
  static constexpr const Class* classes[] = {&ingest_script_class, &write_field_class, &nested_document_class,
                                             &metadata_class,      &json_class,        &processors_class,
                                             &string_hashes_class, &cidr_class,        &ip_address_class};
  return classes;
}

}  // namespace sluice::painless
