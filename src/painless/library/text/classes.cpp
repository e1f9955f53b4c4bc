#include "painless/library/groups.hpp"

namespace sluice::painless {

extern const Class abstract_string_builder_class, appendable_class, base64_class, base64_decoder_class,
    base64_encoder_class, char_sequence_class, character_class, character_constants_class, indexed_text_class,
    locale_class, matcher_class, normalizer_class, normalizer_form_class, pattern_class, string_buffer_class,
    string_builder_class, string_class, string_joiner_class, string_tokenizer_class, uuid_class;

Classes text_classes() {
  static constexpr const Class* classes[] = {&abstract_string_builder_class,
                                             &appendable_class,
                                             &base64_class,
                                             &base64_decoder_class,
                                             &base64_encoder_class,
                                             &char_sequence_class,
                                             &character_class,
                                             &character_constants_class,
                                             &indexed_text_class,
                                             &locale_class,
                                             &matcher_class,
                                             &normalizer_class,
                                             &normalizer_form_class,
                                             &pattern_class,
                                             &string_buffer_class,
                                             &string_builder_class,
                                             &string_class,
                                             &string_joiner_class,
                                             &string_tokenizer_class,
                                             &uuid_class};
  return classes;
}

}  // namespace sluice::painless
