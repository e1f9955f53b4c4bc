#include "document/json_index.hpp"

#include "document/json_special_x86.hpp"

namespace sluice::json {

template <class Simd>
void Index::list_stretch() {
  const auto size = static_cast<Place>(text_.size());
  const char* const text = text_.data();
  Place* end = places_.data();
  Place offset = listed_;
  simd::Mask wide = 0;
  for (; offset < size && end < places_.data() + wanted_; offset += Simd::width)
    end = Specials<Simd>::list(text, offset, end, wide);
  end[0] = end[1] = size;
  wanted_ = std::min(4 * wanted_, places_a_stretch);
  listed_ = offset;
  is_ascii_ = is_ascii_ && wide == 0;
}

const Index::Place* Index::extend() {
  simd::with_best([this]<class Simd>(Simd) { Simd::template run<&Index::list_stretch<Simd>>(this); });
  return places_.data();
}

}  // namespace sluice::json
