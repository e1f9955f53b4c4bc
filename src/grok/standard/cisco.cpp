#include "grok/standard/sources.hpp"

namespace sluice::grok::standard {

constexpr std::string_view cisco = R"grok(
CISCOTIMESTAMP %{MONTH} ++%{MONTHDAY} (?:%{YEAR} )?%{TIME}
CISCOTAG [\dA-Z]+-%{INT}-[\dA-Z_]+
CISCO_TAGGED_SYSLOG ^<%{POSINT:syslog_pri|log.syslog.priority:int}>%{CISCOTIMESTAMP:timestamp}
  +(?: %{SYSLOGHOST:sysloghost|host.hostname})? ?: %%{CISCOTAG:ciscotag|cisco.asa.tag}:
CISCO_ACTION Built|D(?:en(?:y|ied)|ropping)|Teardown|created|d(?:e(?:leted|nied(?: by ACL)??)|iscarded)
  +|est-allowed|permitted|requested
CISCO_DIRECTION (?:[Ii]n|[Oo]ut)bound
CISCO_INTERVAL %{INT}-second interval|first hit
CISCO_REASON DNS (?:Query|Response)|Duplicate TCP SYN|Failed to locate egress interface|Invalid transport field
  +|No matching connection|(?:%{WORD}\s*)*
CISCO_XLATE_TYPE dynamic|static

_ACTION %{CISCO_ACTION:action|cisco.asa.outcome}
_DIRECTION %{CISCO_DIRECTION:direction|cisco.asa.network.direction}
_TRANSPORT %{WORD:protocol|cisco.asa.network.transport}
_REASON %{CISCO_REASON:reason|event.reason}
_SOURCE_IP %{IP:src_ip|source.ip}
_SOURCE_PORT %{INT:src_port|source.port:int}
_SOURCE %{_SOURCE_IP}/%{_SOURCE_PORT}
_SOURCE_USER (?:\(%{DATA:src_fwuser|source.user.name}\))?
_DESTINATION_IP %{IP:dst_ip|destination.ip}
_DESTINATION_PORT %{INT:dst_port|destination.port:int}
_DESTINATION %{_DESTINATION_IP}/%{_DESTINATION_PORT}
_DESTINATION_USER (?:\(%{DATA:dst_fwuser|destination.user.name}\))?
_INGRESS %{DATA:src_interface|observer.ingress.interface.name}
_EGRESS %{DATA:dst_interface|observer.egress.interface.name}
# In some messages, v1 allows no space in the name of an interface.
_PLAIN_INGRESS/legacy %{_INGRESS}
_PLAIN_INGRESS/v1 %{NOTSPACE:observer.ingress.interface.name}
_PLAIN_EGRESS/legacy %{_EGRESS}
_PLAIN_EGRESS/v1 %{NOTSPACE:observer.egress.interface.name}
_ON_INTERFACE/legacy on interface %{DATA:interface}
_ON_INTERFACE/v1 on interface %{_PLAIN_EGRESS}
_ON_LAST_INTERFACE/legacy on interface %{GREEDYDATA:interface}
_ON_LAST_INTERFACE/v1 %{_ON_INTERFACE}
_ICMP_TYPE %{INT:icmp_type|cisco.asa.icmp_type:int}
_ICMP_CODE %{INT:icmp_code|cisco.asa.icmp_code:int}
_ICMP \(type %{_ICMP_TYPE}, code %{_ICMP_CODE}\)
_RULE %{DATA:policy_id|cisco.asa.rule_name}
_HASHES \[%{DATA:hashcode1|@metadata.cisco.asa.hashcode1}, %{DATA:hashcode2|@metadata.cisco.asa.hashcode2}\]
_GAP/legacy [ ]
_GAP/v1 \s?
_FULL_STOP/legacy
_FULL_STOP/v1 \.?
_FROM_USER %{_PLAIN_INGRESS}:%{_SOURCE_IP}%{_SOURCE_USER}
_TO_USER %{_PLAIN_EGRESS}:%{_DESTINATION_IP}%{_DESTINATION_USER}
_SOURCE_HOST/legacy %{DATA:src_ip}
_SOURCE_HOST/v1 (?:%{_SOURCE_IP}|%{HOSTNAME:source.address})
_DESTINATION_HOST/legacy %{DATA:dst_ip}
_DESTINATION_HOST/v1 (?:%{_DESTINATION_IP}|%{HOSTNAME:destination.address})
_FROM_HOST %{_PLAIN_INGRESS}:%{_SOURCE_HOST}(?:/%{_SOURCE_PORT})?%{_SOURCE_USER}
_TO_HOST %{_PLAIN_EGRESS}:%{_DESTINATION_HOST}(?:/%{_DESTINATION_PORT})?%{_DESTINATION_USER}
_HITS hit-cnt %{INT:hit_count|cisco.asa.hit_count:int}
CISCO_SRC_IP_USER/v1 %{_FROM_USER}
CISCO_DST_IP_USER/v1 %{_TO_USER}
CISCO_SRC_HOST_PORT_USER/v1 %{_FROM_HOST}
CISCO_DST_HOST_PORT_USER/v1 %{_TO_HOST}
CISCO_HITCOUNT_INTERVAL/v1 %{_HITS} (?:%{INT:cisco.asa.interval:int}-second interval|first hit)

# Failover
_UNIT \((?:Prim|Second)ary\)
_WATCHED/legacy [Ii]nterface %{GREEDYDATA:interface_name}
_WATCHED/v1 [Ii]nterface %{NOTSPACE:network.interface.name}
CISCOFW104001 %{_UNIT} Switching to ACTIVE - %{GREEDYDATA:switch_reason|event.reason}
CISCOFW104002 %{_UNIT} Switching to STANDBY - %{GREEDYDATA:switch_reason|event.reason}
CISCOFW104003 %{_UNIT} Switching to FAILED\.
CISCOFW104004 %{_UNIT} Switching to OK\.
CISCOFW105003 %{_UNIT} Monitoring on %{_WATCHED} waiting
CISCOFW105004 %{_UNIT} Monitoring on %{_WATCHED} normal
CISCOFW105005 %{_UNIT} Lost Failover communications with mate on %{_WATCHED}
CISCOFW105008 %{_UNIT} Testing %{_WATCHED}
CISCOFW105009 %{_UNIT} Testing on %{_WATCHED} (?:Pass|Fail)ed

# Access lists
_TCP_FLAGS/legacy %{GREEDYDATA:tcp_flags}
_TCP_FLAGS/v1 %{DATA:cisco.asa.tcp_flags}
CISCOFW106001 %{_DIRECTION} %{_TRANSPORT} connection %{_ACTION} from %{_SOURCE} to %{_DESTINATION}
  flags %{_TCP_FLAGS} %{_ON_LAST_INTERFACE}
CISCOFW106006_106007_106010 %{_ACTION} %{_DIRECTION} %{_TRANSPORT} (?:from|src) %{_SOURCE}%{_SOURCE_USER}
  (?:to|dst) %{_DESTINATION}%{_DESTINATION_USER} (?:%{_ON_INTERFACE}|due to %{_REASON})
CISCOFW106014 %{_ACTION} %{_DIRECTION} %{_TRANSPORT} src %{_FROM_USER} dst %{_TO_USER}%{_GAP}%{_ICMP}
CISCOFW106015 %{_ACTION} %{_TRANSPORT} \(%{_RULE}\) from %{_SOURCE} to %{_DESTINATION}
  flags %{DATA:tcp_flags|cisco.asa.tcp_flags} %{_ON_LAST_INTERFACE}
CISCOFW106021 %{_ACTION} %{_TRANSPORT} reverse path check from %{_SOURCE_IP} to %{_DESTINATION_IP}
  %{_ON_LAST_INTERFACE}
CISCOFW106023 %{_ACTION} (?:protocol )?%{_TRANSPORT} src %{_FROM_HOST} dst %{_TO_HOST}(?: %{_ICMP})?
  by access-group "?%{_RULE}"? %{_HASHES}
_LISTED access-list %{NOTSPACE:policy_id|cisco.asa.rule_name} %{_ACTION} %{_TRANSPORT}
_LISTED_SOURCE %{_INGRESS}/%{_SOURCE_IP}\(%{_SOURCE_PORT}\)
_LISTED_DESTINATION %{_EGRESS}/%{_DESTINATION_IP}\(%{_DESTINATION_PORT}\)
_HITS_AND_INTERVAL/legacy %{_HITS} %{CISCO_INTERVAL:interval}
_HITS_AND_INTERVAL/v1 %{CISCO_HITCOUNT_INTERVAL}
# The user after the destination is captured as the source's too.
CISCOFW106100 %{_LISTED} %{_LISTED_SOURCE}%{_SOURCE_USER} -> %{_LISTED_DESTINATION}%{_SOURCE_USER}
  %{_HITS} %{CISCO_INTERVAL:interval|} %{_HASHES}
CISCOFW106100_2_3 %{_LISTED} for user '%{DATA:src_fwuser|user.name}' %{_LISTED_SOURCE} ->
  %{_LISTED_DESTINATION} %{_HITS_AND_INTERVAL} %{_HASHES}

# Connections
CISCOFW110002 %{_REASON} for %{_TRANSPORT} from %{_INGRESS}:%{_SOURCE} to %{_DESTINATION}
CISCOFW302010 %{INT:connection_count|cisco.asa.connections.in_use:int} in use,
  %{INT:connection_count_max|cisco.asa.connections.most_used:int} most used
_CONNECTION %{_ACTION} (?:%{_DIRECTION} )?%{_TRANSPORT} connection
CISCOFW302013_302014_302015_302016 %{_CONNECTION} %{INT:connection_id|cisco.asa.connection_id}
  for %{_PLAIN_INGRESS}:%{_SOURCE}(?:
  \(%{IP:src_mapped_ip|source.nat.ip}/%{INT:src_mapped_port|source.nat.port:int}\))?%{_SOURCE_USER}
  to %{_PLAIN_EGRESS}:%{_DESTINATION}(?:
  \(%{IP:dst_mapped_ip|destination.nat.ip}/%{INT:dst_mapped_port|destination.nat.port:int}\))?
  +%{_DESTINATION_USER}(?: duration %{TIME:duration|cisco.asa.duration} bytes %{INT:bytes|network.bytes:long})?
  +(?: %{_REASON})?(?: \(%{DATA:user|user.name}\))?
CISCOFW302020_302021 %{_CONNECTION} for faddr %{_DESTINATION_IP}/%{INT:icmp_seq_num|cisco.asa.icmp_seq:int}
  +(?:\(%{DATA:fwuser|destination.user.name}\))?
  gaddr %{IP:src_xlated_ip|source.nat.ip}/%{INT:icmp_code_xlated|cisco.asa.icmp_type:int}
  laddr %{_SOURCE_IP}/%{INT:icmp_code|}(?: \(%{DATA:user|source.user.name}\))?
CISCOFW304001 %{_SOURCE_IP}%{_SOURCE_USER} Accessed URL %{_DESTINATION_IP}:%{GREEDYDATA:dst_url|url.original}
_TRANSLATED/legacy %{DATA:src_xlated_interface}:%{IP:src_xlated_ip}/%{DATA:src_xlated_port}
_TRANSLATED/v1 %{_EGRESS}:%{_DESTINATION}
CISCOFW305011 %{_ACTION} %{CISCO_XLATE_TYPE:xlate_type|} %{_TRANSPORT} translation
  from %{_INGRESS}:%{_SOURCE_IP}(?:/%{_SOURCE_PORT})?%{_SOURCE_USER} to %{_TRANSLATED}
CISCOFW313001_313004_313008 %{_ACTION} %{_TRANSPORT} type=%{_ICMP_TYPE}, code=%{_ICMP_CODE} from %{_SOURCE_IP}
  %{_ON_INTERFACE}(?: to %{_DESTINATION_IP})?
_ICMP_ERROR/legacy %{WORD:err_protocol}
  src %{DATA:err_src_interface}:%{IP:err_src_ip}(?:\(%{DATA:err_src_fwuser}\))?
  dst %{DATA:err_dst_interface}:%{IP:err_dst_ip}(?:\(%{DATA:err_dst_fwuser}\))?
  \(type %{INT:err_icmp_type}, code %{INT:err_icmp_code}\) on %{DATA:interface} interface\. {2}
_ICMP_ERROR/v1 %{WORD} src %{_FROM_USER} dst %{_TO_USER} %{_ICMP} on %{NOTSPACE} interface\.\s+
CISCOFW313005 %{_REASON} for %{_TRANSPORT} error message: %{_ICMP_ERROR}Original IP payload:
  %{WORD:protocol|cisco.asa.original_ip_payload.network.transport}
  src %{IP:orig_src_ip|cisco.asa.original_ip_payload.source.ip}
  +/%{INT:orig_src_port|cisco.asa.original_ip_payload.source.port:int}
  +(?:\(%{DATA:orig_src_fwuser|cisco.asa.original_ip_payload.source.user.name}\))?
  dst %{IP:orig_dst_ip|cisco.asa.original_ip_payload.destination.ip}
  +/%{INT:orig_dst_port|cisco.asa.original_ip_payload.destination.port:int}
  +(?:\(%{DATA:orig_dst_fwuser|cisco.asa.original_ip_payload.destination.user.name}\))?
_RESOURCE/legacy %{WORD:resource_name}
_RESOURCE/v1 %{DATA:cisco.asa.resource.name}
CISCOFW321001 Resource '%{_RESOURCE}' limit of %{POSINT:resource_limit|cisco.asa.resource.limit:int}
  reached for system
CISCOFW419001 %{_ACTION} %{_TRANSPORT} packet from %{_PLAIN_INGRESS}:%{_SOURCE}
  to %{_PLAIN_EGRESS}:%{_DESTINATION}, reason: %{GREEDYDATA:reason|event.reason}
CISCOFW419002 %{_REASON} from %{_INGRESS}:%{_SOURCE} to %{_EGRESS}:%{_DESTINATION}
  with different initial sequence number
CISCOFW500004 %{_REASON} for protocol=%{_TRANSPORT}, from %{_SOURCE} to %{_DESTINATION}
CISCOFW710001_710002_710003_710005_710006 %{_TRANSPORT} (?:access|request) %{_ACTION} from %{_SOURCE}
  to %{_EGRESS}:%{_DESTINATION}
CISCOFW733100 \[\s*%{DATA:drop_type|cisco.asa.burst.object}\s*\] drop %{DATA:drop_rate_id|cisco.asa.burst.id}
  exceeded. Current burst rate is %{INT:drop_rate_current_burst|cisco.asa.burst.current_rate:int} per second,
  max configured rate is %{INT:drop_rate_max_burst|cisco.asa.burst.configured_rate:int};
  Current average rate is %{INT:drop_rate_current_avg|cisco.asa.burst.avg_rate:int} per second,
  max configured rate is %{INT:drop_rate_max_avg|cisco.asa.burst.configured_avg_rate:int};
  Cumulative total count is %{INT:drop_total_count|cisco.asa.burst.cumulative_count:int}

# IPsec
_TUNNEL %{WORD:protocol|cisco.asa.network.type}:
_SPI \(SPI=%{_GAP}%{DATA:spi|cisco.asa.ipsec.spi}
_TUNNEL_USER \(user=%{_GAP}%{DATA:user|source.user.name}\)
_TUNNEL_TYPE/legacy %{GREEDYDATA:tunnel_type}
_TUNNEL_TYPE/v1 %{DATA:cisco.asa.ipsec.tunnel_type}
_TUNNEL_GROUP/legacy %{GREEDYDATA:group}
_TUNNEL_GROUP/v1 %{DATA:cisco.asa.source.group}
CISCOFW402117 %{_TUNNEL} Received a non-IPSec packet
  \(protocol=%{_GAP}%{WORD:orig_protocol|cisco.asa.network.transport}\)
  from %{_SOURCE_IP} to %{_DESTINATION_IP}%{_FULL_STOP}
CISCOFW402119 %{_TUNNEL} Received an %{WORD:orig_protocol|cisco.asa.ipsec.protocol} packet %{_SPI},
  sequence number=%{_GAP}%{DATA:seq_num|cisco.asa.ipsec.seq_num}\) from %{_SOURCE_IP} %{_TUNNEL_USER}
  to %{_DESTINATION_IP} that failed anti-replay checking%{_FULL_STOP}
CISCOFW602303_602304 %{_TUNNEL} An %{_DIRECTION} %{_TUNNEL_TYPE} SA %{_SPI}\) between %{_SOURCE_IP}
  and %{_DESTINATION_IP} %{_TUNNEL_USER} has been %{_ACTION}
CISCOFW713172 Group = %{_TUNNEL_GROUP}, IP = %{_SOURCE_IP}, Automatic NAT Detection Status:
  +\s+Remote end\s*%{DATA:is_remote_natted|@metadata.cisco.asa.remote_nat}\s*behind a NAT device
  +\s+This\s+end\s*%{DATA:is_local_natted|@metadata.cisco.asa.local_nat}\s*behind a NAT device
)grok";

}  // namespace sluice::grok::standard
