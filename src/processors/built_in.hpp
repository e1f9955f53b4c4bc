#pragma once

#include <memory>
#include <span>

#include "processors/support/processor.hpp"

namespace sluice {

/// Every processor below, by name.
std::span<const ProcessorType> built_in_processors();

/// Compiles an `if`.
std::unique_ptr<const Condition> make_condition(const Option& source);

// fields/
ProcessorPtr make_append(Options& options);
ProcessorPtr make_convert(Options& options);
ProcessorPtr make_copy(Options& options);
ProcessorPtr make_dot_expander(Options& options);
ProcessorPtr make_drop(Options& options);
ProcessorPtr make_fail(Options& options);
ProcessorPtr make_normalize_for_stream(Options& options);
ProcessorPtr make_recover_failure_document(Options& options);
ProcessorPtr make_remove(Options& options);
ProcessorPtr make_remove_by_pattern(Options& options);
ProcessorPtr make_rename(Options& options);
ProcessorPtr make_reroute(Options& options);
ProcessorPtr make_set(Options& options);
ProcessorPtr make_terminate(Options& options);

// text/
ProcessorPtr make_bytes(Options& options);
ProcessorPtr make_cef(Options& options);
ProcessorPtr make_csv(Options& options);
ProcessorPtr make_dissect(Options& options);
ProcessorPtr make_html_strip(Options& options);
ProcessorPtr make_join(Options& options);
ProcessorPtr make_json(Options& options);
ProcessorPtr make_lowercase(Options& options);
ProcessorPtr make_sort(Options& options);
ProcessorPtr make_trim(Options& options);
ProcessorPtr make_uppercase(Options& options);

// patterns/
ProcessorPtr make_grok(Options& options);
ProcessorPtr make_gsub(Options& options);
ProcessorPtr make_kv(Options& options);
ProcessorPtr make_redact(Options& options);
ProcessorPtr make_split(Options& options);

// time/
ProcessorPtr make_date(Options& options);
ProcessorPtr make_date_index_name(Options& options);

// network/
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

// scripting/
ProcessorPtr make_script(Options& options);

}  // namespace sluice
