#include "processors/built_in.hpp"

namespace sluice {

std::span<const ProcessorType> built_in_processors() {
  static constexpr ProcessorType table[] = {
      {"append", make_append},
      {"bytes", make_bytes},
      {"cef", make_cef},
      {"community_id", make_community_id},
      {"convert", make_convert},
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
      {"geoip", make_geoip},
      {"grok", make_grok},
      {"gsub", make_gsub},
      {"html_strip", make_html_strip},
      {"ip_location", make_ip_location},
      {"join", make_join},
      {"json", make_json},
      {"kv", make_kv},
      {"lowercase", make_lowercase},
      {"network_direction", make_network_direction},
      {"normalize_for_stream", make_normalize_for_stream},
      {"recover_failure_document", make_recover_failure_document},
      {"redact", make_redact},
      {"registered_domain", make_registered_domain},
      {"remove", make_remove},
      {"remove_by_pattern", make_remove_by_pattern},
      {"rename", make_rename},
      {"reroute", make_reroute},
      {"script", make_script},
      {"set", make_set},
      {"sort", make_sort},
      {"split", make_split},
      {"terminate", make_terminate},
      {"trim", make_trim},
      {"uppercase", make_uppercase},
      {"uri_parts", make_uri_parts},
      {"urldecode", make_urldecode},
      {"user_agent", make_user_agent},
  };
  return table;
}

}  // namespace sluice
