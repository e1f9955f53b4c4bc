#pragma once

#include "painless/binding/class.hpp"

// Each folder of the library lists its classes in its classes.cpp.
namespace sluice::painless {

Classes core_classes();
Classes exception_classes();
Classes text_classes();
Classes number_classes();
Classes collection_classes();
Classes stream_classes();
Classes time_classes();
Classes ingest_classes();

}  // namespace sluice::painless
