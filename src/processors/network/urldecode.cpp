#include "net/url_coding.hpp"
#include "processors/built_in.hpp"
#include "processors/support/string_processor.hpp"

namespace sluice {

ProcessorPtr make_urldecode(Options& options) { return make_string_processor<net::url_decode>(options); }

}  // namespace sluice
