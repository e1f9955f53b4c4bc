#include "processors/built_in.hpp"

namespace sluice {

std::span<const ProcessorType> built_in_processors() {
  static constexpr ProcessorType table[] = {
      {"append", make_append, Pace::light},
      {"bytes", make_bytes},
      {"cef", make_cef},
      {"community_id", make_community_id},
      {"convert", make_convert, Pace::light},
      {"copy", make_copy},
      {"csv", make_csv},
      {"date", make_date},
      {"date_index_name", make_date_index_name},
      {"dissect", make_dissect},
      {"dot_expander", make_dot_expander},
      {"drop", make_drop},
      {"enrich", make_enrich},
      {"fail", make_fail},
      {"fingerprint", make_fingerprint},
      {"geoip", make_geoip, Pace::gathering},
      {"grok", make_grok},
      {"gsub", make_gsub},
      {"html_strip", make_html_strip},
      {"ip_location", make_ip_location, Pace::gathering},
      {"join", make_join},
      {"json", make_json},
      {"kv", make_kv},
      {"lowercase", make_lowercase, Pace::light},
      {"network_direction", make_network_direction},
      {"normalize_for_stream", make_normalize_for_stream},
      {"recover_failure_document", make_recover_failure_document},
      {"redact", make_redact},
      {"registered_domain", make_registered_domain},
      {"remove", make_remove, Pace::light},
      {"remove_by_pattern", make_remove_by_pattern},
      {"rename", make_rename, Pace::light},
      {"reroute", make_reroute},
      {"script", make_script},
      {"set", make_set, Pace::light},
      {"sort", make_sort},
      {"split", make_split},
      {"terminate", make_terminate},
      {"trim", make_trim, Pace::light},
      {"uppercase", make_uppercase, Pace::light},
      {"uri_parts", make_uri_parts},
      {"urldecode", make_urldecode},
      {"user_agent", make_user_agent},
  };
  return table;
}

}  // namespace sluice
