#include "grok/standard/sources.hpp"

namespace sluice::grok::standard {

constexpr std::string_view network_monitors = R"grok(
# Zeek, and Bro as it was once called. Columns are parted by tabs.
BRO_BOOL/v1 [FT]
BRO_DATA/v1 [^\t]+
ZEEK_BOOL/v1 [FT]
ZEEK_DATA/v1 [^\t]+
_ENDS %{NUMBER:ts|timestamp}\t%{NOTSPACE:uid|zeek.session_id}\t%{IP:orig_h|source.ip}
  +\t%{INT:orig_p|source.port:int}\t%{IP:resp_h|destination.ip}\t%{INT:resp_p|destination.port:int}
_ENDS_AND_TRANSPORT %{_ENDS}\t%{WORD:proto|network.transport}
_TRANSACTION %{_ENDS}\t%{INT:trans_depth|zeek.http.trans_depth:int}
_FILE %{NUMBER:ts|timestamp}\t%{NOTSPACE:fuid|zeek.files.fuid}

BRO_CONN/legacy %{_ENDS_AND_TRANSPORT}\t%{GREEDYDATA:service}\t%{NUMBER:duration}\t%{NUMBER:orig_bytes}
  +\t%{NUMBER:resp_bytes}\t%{GREEDYDATA:conn_state}\t%{GREEDYDATA:local_orig}\t%{GREEDYDATA:missed_bytes}
  +\t%{GREEDYDATA:history}\t%{GREEDYDATA:orig_pkts}\t%{GREEDYDATA:orig_ip_bytes}\t%{GREEDYDATA:resp_pkts}
  +\t%{GREEDYDATA:resp_ip_bytes}\t%{GREEDYDATA:tunnel_parents}
_CONNECTION_START/v1 %{_ENDS_AND_TRANSPORT}\t%{?ZEEK_DATA:network.protocol}
  +\t%{?NUMBER:zeek.connection.duration:float}\t%{?INT:zeek.connection.orig_bytes:long}
  +\t%{?INT:zeek.connection.resp_bytes:long}\t%{?ZEEK_DATA:zeek.connection.state}
  +\t%{?ZEEK_BOOL:zeek.connection.local_orig}
_LOCAL_RESPONDER/v1 \t%{?ZEEK_BOOL:zeek.connection.local_resp}
_TRAFFIC/v1 \t%{?INT:zeek.connection.missed_bytes:long}\t%{?ZEEK_DATA:zeek.connection.history}
  +\t%{?INT:source.packets:long}\t%{?INT:source.bytes:long}\t%{?INT:destination.packets:long}
  +\t%{?INT:destination.bytes:long}
BRO_CONN/v1 %{_CONNECTION_START}(?:%{_LOCAL_RESPONDER})?%{_TRAFFIC}
  +\t(?:\(empty\)|%{BRO_DATA:zeek.connection.tunnel_parents})
ZEEK_CONN/v1 %{_CONNECTION_START}%{_LOCAL_RESPONDER}%{_TRAFFIC}\t%{?ZEEK_DATA:zeek.connection.tunnel_parents}
  +(?:\t%{?COMMONMAC:source.mac}\t%{?COMMONMAC:destination.mac})?

BRO_DNS/legacy %{_ENDS_AND_TRANSPORT}\t%{INT:trans_id}\t%{GREEDYDATA:query}\t%{GREEDYDATA:qclass}
  +\t%{GREEDYDATA:qclass_name}\t%{GREEDYDATA:qtype}\t%{GREEDYDATA:qtype_name}\t%{GREEDYDATA:rcode}
  +\t%{GREEDYDATA:rcode_name}\t%{GREEDYDATA:AA}\t%{GREEDYDATA:TC}\t%{GREEDYDATA:RD}\t%{GREEDYDATA:RA}
  +\t%{GREEDYDATA:Z}\t%{GREEDYDATA:answers}\t%{GREEDYDATA:TTLs}\t%{GREEDYDATA:rejected}
_LOOKUP/v1 %{_ENDS_AND_TRANSPORT}\t%{?INT:dns.id:int}
_QUESTION/v1 \t%{?ZEEK_DATA:dns.question.name}\t%{?INT:zeek.dns.qclass:int}\t%{?ZEEK_DATA:zeek.dns.qclass_name}
  +\t%{?INT:zeek.dns.qtype:int}\t%{?ZEEK_DATA:dns.question.type}\t%{?INT:zeek.dns.rcode:int}
  +\t%{?ZEEK_DATA:dns.response_code}
_ANSWER/v1 \t%{?ZEEK_DATA:zeek.dns.answers}\t%{?DATA:zeek.dns.TTLs}\t%{?ZEEK_BOOL:zeek.dns.rejected}
BRO_DNS/v1 %{_LOOKUP}%{_QUESTION}\t%{?BRO_BOOL:zeek.dns.AA}\t%{?BRO_BOOL:zeek.dns.TC}\t%{?BRO_BOOL:zeek.dns.RD}
  +\t%{?BRO_BOOL:zeek.dns.RA}\t%{?NONNEGINT:zeek.dns.Z:int}%{_ANSWER}
ZEEK_DNS/v1 %{_LOOKUP}\t%{?NUMBER:zeek.dns.rtt:float}%{_QUESTION}\t%{ZEEK_BOOL:zeek.dns.AA}
  +\t%{ZEEK_BOOL:zeek.dns.TC}\t%{ZEEK_BOOL:zeek.dns.RD}\t%{ZEEK_BOOL:zeek.dns.RA}\t%{NONNEGINT:zeek.dns.Z:int}
  +%{_ANSWER}

BRO_HTTP/legacy %{_TRANSACTION}\t%{GREEDYDATA:method}\t%{GREEDYDATA:domain}\t%{GREEDYDATA:uri}
  +\t%{GREEDYDATA:referrer}\t%{GREEDYDATA:user_agent}\t%{NUMBER:request_body_len}\t%{NUMBER:response_body_len}
  +\t%{GREEDYDATA:status_code}\t%{GREEDYDATA:status_msg}\t%{GREEDYDATA:info_code}\t%{GREEDYDATA:info_msg}
  +\t%{GREEDYDATA:filename}\t%{GREEDYDATA:bro_tags}\t%{GREEDYDATA:username}\t%{GREEDYDATA:password}
  +\t%{GREEDYDATA:proxied}\t%{GREEDYDATA:orig_fuids}\t%{GREEDYDATA:orig_mime_types}\t%{GREEDYDATA:resp_fuids}
  +\t%{GREEDYDATA:resp_mime_types}
_PAGE/v1 %{_TRANSACTION}\t%{?WORD:http.request.method}\t%{?ZEEK_DATA:url.domain}\t%{?ZEEK_DATA:url.original}
  +\t%{?ZEEK_DATA:http.request.referrer}
_REPLY/v1 \t%{?NUMBER:http.request.body.bytes:long}\t%{?NUMBER:http.response.body.bytes:long}
  +\t%{?POSINT:http.response.status_code:int}\t%{?DATA:zeek.http.status_msg}
  +\t%{?POSINT:zeek.http.info_code:int}\t%{?DATA:zeek.http.info_msg}
_LOGIN/v1 \t(?:\(empty\)|%{ZEEK_DATA:zeek.http.tags})\t%{?ZEEK_DATA:url.username}\t%{?ZEEK_DATA:url.password}
  +\t%{?ZEEK_DATA:zeek.http.proxied}\t%{?ZEEK_DATA:zeek.http.orig_fuids}
_CONTENT/v1 \t%{?ZEEK_DATA:http.request.mime_type}\t%{?ZEEK_DATA:zeek.http.resp_fuids}
BRO_HTTP/v1 %{_PAGE}\t%{?BRO_DATA:user_agent.original}%{_REPLY}\t%{?BRO_DATA:zeek.http.filename}%{_LOGIN}
  +%{_CONTENT}\t%{?BRO_DATA:http.response.mime_type}
ZEEK_HTTP/v1 %{_PAGE}\t%{?NUMBER:http.version}\t%{?ZEEK_DATA:user_agent.original}
  +\t%{?ZEEK_DATA:zeek.http.origin}%{_REPLY}%{_LOGIN}\t%{?ZEEK_DATA:zeek.http.orig_filenames}%{_CONTENT}
  +\t%{?ZEEK_DATA:zeek.http.resp_filenames}\t%{?ZEEK_DATA:http.response.mime_type}

BRO_FILES/legacy %{_FILE}\t%{IP:tx_hosts}\t%{IP:rx_hosts}\t%{NOTSPACE:conn_uids}\t%{GREEDYDATA:source}
  +\t%{GREEDYDATA:depth}\t%{GREEDYDATA:analyzers}\t%{GREEDYDATA:mime_type}\t%{GREEDYDATA:filename}
  +\t%{GREEDYDATA:duration}\t%{GREEDYDATA:local_orig}\t%{GREEDYDATA:is_orig}\t%{GREEDYDATA:seen_bytes}
  +\t%{GREEDYDATA:total_bytes}\t%{GREEDYDATA:missing_bytes}\t%{GREEDYDATA:overflow_bytes}
  +\t%{GREEDYDATA:timedout}\t%{GREEDYDATA:parent_fuid}\t%{GREEDYDATA:md5}\t%{GREEDYDATA:sha1}
  +\t%{GREEDYDATA:sha256}\t%{GREEDYDATA:extracted}
_TRANSFER/v1 \t%{?ZEEK_DATA:zeek.files.session_ids}\t%{?ZEEK_DATA:zeek.files.source}
  +\t%{?INT:zeek.files.depth:int}\t%{?ZEEK_DATA:zeek.files.analyzers}\t%{?ZEEK_DATA:file.mime_type}
  +\t%{?ZEEK_DATA:file.name}\t%{?NUMBER:zeek.files.duration:float}\t%{?ZEEK_DATA:zeek.files.local_orig}
  +\t%{?ZEEK_BOOL:zeek.files.is_orig}\t%{?INT:zeek.files.seen_bytes:long}\t%{?INT:file.size:long}
  +\t%{?INT:zeek.files.missing_bytes:long}\t%{?INT:zeek.files.overflow_bytes:long}
  +\t%{?ZEEK_BOOL:zeek.files.timedout}\t%{?ZEEK_DATA:zeek.files.parent_fuid}\t%{?ZEEK_DATA:file.hash.md5}
  +\t%{?ZEEK_DATA:file.hash.sha1}\t%{?ZEEK_DATA:file.hash.sha256}\t%{?ZEEK_DATA:zeek.files.extracted}
_MORE_HOSTS (?:[,\s]%{IP})+
ZEEK_FILES_TX_HOSTS/v1 %{?IP:server.ip}|(?<zeek.files.tx_hosts>%{IP:server.ip}%{_MORE_HOSTS})
ZEEK_FILES_RX_HOSTS/v1 %{?IP:client.ip}|(?<zeek.files.rx_hosts>%{IP:client.ip}%{_MORE_HOSTS})
BRO_FILES/v1 %{_FILE}\t%{?IP:server.ip}\t%{?IP:client.ip}%{_TRANSFER}
ZEEK_FILES/v1 %{_FILE}\t%{ZEEK_FILES_TX_HOSTS}\t%{ZEEK_FILES_RX_HOSTS}%{_TRANSFER}
  +(?:\t%{?ZEEK_BOOL:zeek.files.extracted_cutoff}\t%{?INT:zeek.files.extracted_size:long})?
)grok";

}  // namespace sluice::grok::standard
