#pragma once

#include "processors/support/processor.hpp"

namespace sluice {

ProcessorPtr make_community_id(Options& options);
ProcessorPtr make_enrich(Options& options);
ProcessorPtr make_fingerprint(Options& options);
ProcessorPtr make_geoip(Options& options);
ProcessorPtr make_ip_location(Options& options);
ProcessorPtr make_network_direction(Options& options);
ProcessorPtr make_registered_domain(Options& options);
ProcessorPtr make_uri_parts(Options& options);
ProcessorPtr make_urldecode(Options& options);
ProcessorPtr make_user_agent(Options& options);

}  // namespace sluice
