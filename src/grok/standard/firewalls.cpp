#include "grok/standard/sources.hpp"

namespace sluice::grok::standard {

constexpr std::string_view firewalls = R"grok(
# Juniper NetScreen
_SCREEN_SESSION duration=%{INT:duration|netscreen.session.duration:int}
  policy_id=%{INT:policy_id|netscreen.policy_id} service=%{DATA:service|netscreen.service}
  proto=%{INT:proto|netscreen.protocol_number:int} src zone=%{WORD:src_zone|observer.ingress.zone}
  dst zone=%{WORD:dst_zone|observer.egress.zone} action=%{WORD:action|event.action}
  sent=%{INT:sent|source.bytes:long} rcvd=%{INT:rcvd|destination.bytes:long}
  src=%{IPORHOST:src_ip|source.address} dst=%{IPORHOST:dst_ip|destination.address}
_SCREEN_PORTS src_port=%{_SOURCE_PORT} dst_port=%{_DESTINATION_PORT}
_SCREEN_END session_id=%{INT:session_id|netscreen.session.id}
  reason=%{GREEDYDATA:reason|netscreen.session.reason}
NETSCREENSESSIONLOG/legacy %{SYSLOGTIMESTAMP:date} %{IPORHOST:device} %{IPORHOST}: NetScreen
  device_id=%{WORD:device_id}%{DATA}: start_time=%{QUOTEDSTRING:start_time} %{_SCREEN_SESSION} %{_SCREEN_PORTS}
  src-xlated ip=%{IPORHOST:src_xlated_ip} port=%{INT:src_xlated_port}
  dst-xlated ip=%{IPORHOST:dst_xlated_ip} port=%{INT:dst_xlated_port} %{_SCREEN_END}
NETSCREENSESSIONLOG/v1 %{SYSLOGTIMESTAMP:timestamp} %{IPORHOST:observer.hostname} %{NOTSPACE:observer.name}:
  (?<observer.product>NetScreen) device_id=%{WORD:netscreen.device_id}
  .*?(?:system-\w+-%{NONNEGINT:event.code}\(%{WORD:netscreen.session.type}\))?:
  start_time="%{DATA:netscreen.session.start_time}" %{_SCREEN_SESSION}(?: %{_SCREEN_PORTS})?(?:
  src-xlated ip=%{IP:source.nat.ip} port=%{INT:source.nat.port:int}
  dst-xlated ip=%{IP:destination.nat.ip} port=%{INT:destination.nat.port:int})?(?: %{_SCREEN_END})?

# Juniper SRX
_FLOW_TAGS RT_FLOW_SESSION_(?:CREATE|CLOSE|DENY)
RT_FLOW_EVENT %{_FLOW_TAGS}
RT_FLOW_TAG/v1 %{_FLOW_TAGS}
_FLOW_TAG/legacy %{RT_FLOW_EVENT:event}
_FLOW_TAG/v1 %{RT_FLOW_TAG:juniper.srx.tag}
_FLOW %{IP:src-ip|source.ip}/%{INT:src-port|source.port:int}
  +->%{IP:dst-ip|destination.ip}/%{INT:dst-port|destination.port:int} %{DATA:service|juniper.srx.service_name}
_FLOW_RULES/legacy %{DATA:src-nat-rule-name} %{DATA:dst-nat-rule-name}
_FLOW_RULES/v1 (?:None|%{DATA:juniper.srx.src_nat_rule_name}) (?:None|%{DATA:juniper.srx.dst_nat_rule_name})
_FLOW_PROTOCOL %{INT:protocol-id|network.iana_number}
_FLOW_POLICY %{DATA:policy-name|rule.name} %{DATA:from-zone|observer.ingress.zone}
  %{DATA:to-zone|observer.egress.zone}
_FLOW_SESSION %{_FLOW} %{IP:nat-src-ip|source.nat.ip}/%{INT:nat-src-port|source.nat.port:int}
  +->%{IP:nat-dst-ip|destination.nat.ip}/%{INT:nat-dst-port|destination.nat.port:int} %{_FLOW_RULES}
  %{_FLOW_PROTOCOL} %{_FLOW_POLICY} %{INT:session-id|juniper.srx.session_id}
_FLOW_BYTES/legacy \d+\(%{DATA:sent}\) \d+\(%{DATA:received}\)
_FLOW_BYTES/v1 \d+\(%{INT:source.bytes:long}\) \d+\(%{INT:destination.bytes:long}\)
RT_FLOW1 %{_FLOW_TAG}: %{GREEDYDATA:close-reason|juniper.srx.reason}: %{_FLOW_SESSION} %{_FLOW_BYTES}
  %{INT:elapsed-time|juniper.srx.elapsed_time:int} .*
RT_FLOW2 %{_FLOW_TAG}: session created %{_FLOW_SESSION} .*
RT_FLOW3 %{_FLOW_TAG}: session denied %{_FLOW} %{_FLOW_PROTOCOL}\(\d\) %{_FLOW_POLICY} .*

# iptables
IPTABLES_TCP_FLAGS/v1 (?:(?:ACK|CWR|ECE|FIN|PSH|RST|SYN|URG) )*
IPTABLES_TCP_PART/v1 (?:SEQ=%{INT:iptables.tcp.seq:int}\s+)?(?:ACK=%{INT:iptables.tcp.ack:int}\s+)?
  +WINDOW=%{INT:iptables.tcp.window:int}\s+RES=0x%{BASE16NUM:iptables.tcp_reserved_bits}
  +\s+%{IPTABLES_TCP_FLAGS:iptables.tcp.flags}
_PACKET_LENGTH/v1 \s+LEN=%{INT:iptables.length:int}?\s+
_SERVICE_TYPE/v1 (?:0|0x%{BASE16NUM:iptables.tos})?\s+
_HOPS/v1 %{INT:iptables.ttl:int}?\s+
IPTABLES4_FRAG/v1 (?:(?<= )(?:CE|[DM]F))?
IPTABLES4_PART/v1 SRC=%{IPV4:source.ip}\s+DST=%{IPV4:destination.ip}%{_PACKET_LENGTH}TOS=%{_SERVICE_TYPE}
  +PREC=(?:0x%{BASE16NUM:iptables.precedence_bits})?\s+TTL=%{_HOPS}ID=%{INT:iptables.id}?
  +\s+%{IPTABLES4_FRAG:iptables.fragment_flags}?(?:\s+FRAG: %{INT:iptables.fragment_offset:int})?
IPTABLES6_PART/v1 SRC=%{IPV6:source.ip}\s+DST=%{IPV6:destination.ip}%{_PACKET_LENGTH}TC=%{_SERVICE_TYPE}
  +HOPLIMIT=%{_HOPS}FLOWLBL=%{INT:iptables.flow_label}?
IPTABLES/v1 IN=%{NOTSPACE:observer.ingress.interface.name}?\s+OUT=%{NOTSPACE:observer.egress.interface.name}?\s+
  +(?:MAC=%{COMMONMAC:destination.mac}?(?::%{COMMONMAC:source.mac})?(?::\h{2}:\h{2})?\s+)?
  +(?::?%{IPTABLES4_PART}|%{IPTABLES6_PART}).*?PROTO=%{WORD:network.transport}?
  +\s+SPT=%{_SOURCE_PORT}?\s+DPT=%{_DESTINATION_PORT}?\s+%{IPTABLES_TCP_PART}?

# Shorewall
_SHOREWALL %{SYSLOGTIMESTAMP:timestamp} %{WORD:nf_host|observer.hostname}
  .*Shorewall:%{WORD:nf_action1|shorewall.firewall.type}?:%{WORD:nf_action2|shorewall.firewall.action}?.*
SHOREWALL/legacy %{_SHOREWALL}IN=%{USERNAME:nf_in_interface}?
  +.*OUT=(?: *MAC=%{COMMONMAC:nf_dst_mac}:%{COMMONMAC:nf_src_mac}?|%{USERNAME:nf_out_interface})
  +.*SRC=%{IPV4:nf_src_ip}.*DST=%{IPV4:nf_dst_ip}.*LEN=%{WORD:nf_len}.*TOS=%{WORD:nf_tos}.*PREC=%{WORD:nf_prec}
  +.*TTL=%{INT:nf_ttl}.*ID=%{INT:nf_id}.*PROTO=%{WORD:nf_protocol}
  +.*SPT=%{INT:nf_src_port}?.*DPT=%{INT:nf_dst_port}?.*
SHOREWALL/v1 %{_SHOREWALL}%{IPTABLES}

# SuSEfirewall2
_SUSE_HEADER (?:%{SYSLOGTIMESTAMP:timestamp}|%{TIMESTAMP_ISO8601:timestamp})\s*%{HOSTNAME:|observer.hostname}
_SUSE_ACTION SFW2-INext-%{NOTSPACE:nf_action|suse.firewall.action}
SFW2_LOG_PREFIX/v1 %{_SUSE_ACTION}
SFW2/legacy %{_SUSE_HEADER}\s*kernel\S+\s*(?:%{NAGIOSTIME}\s*)?%{_SUSE_ACTION}\s*IN=%{USERNAME:nf_in_interface}
  +.*OUT=(?:\s*%{USERNAME:nf_out_interface})?\s*MAC=(?:%{COMMONMAC:nf_dst_mac}:%{COMMONMAC:nf_src_mac}|\s*)
  +.*SRC=%{IP:nf_src_ip}\s*DST=%{IP:nf_dst_ip}.*PROTO=%{WORD:nf_protocol}
  +(?:.*SPT=%{INT:nf_src_port}.*DPT=%{INT:nf_dst_port}.*)?
SFW2/v1 %{_SUSE_HEADER}.*?%{SFW2_LOG_PREFIX:suse.firewall.log_prefix}\s*%{IPTABLES}
)grok";

}  // namespace sluice::grok::standard
