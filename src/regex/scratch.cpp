#include "regex/scratch.hpp"

namespace sluice::regex {

Scratch& Scratch::prepare(std::size_t pair_count) {
  thread_local Scratch scratch;
  scratch.slot_pairs.resize(pair_count + pairs_a_block);
  scratch.usable_pairs_ = pair_count;
  return *(current_ = &scratch);
}

Frame* Scratch::grow_frames() {
  const std::size_t height = frames.size();
  if (height >= most_frames) return nullptr;
  frames.resize(2 * height);
  return frames.data() + height;
}

void Scratch::shrink_frames() { frames = std::vector<Frame>(usual_frames); }

}  // namespace sluice::regex
