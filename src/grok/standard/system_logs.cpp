#include "grok/standard/sources.hpp"

namespace sluice::grok::standard {

constexpr std::string_view system_logs = R"grok(
_MESSAGE %{GREEDYDATA:message}
_PID %{POSINT:pid|process.pid:int}

# BSD syslog
PROG [!-~&&[^\[\]]]+
SYSLOGPROG %{PROG:program|process.name}(?:\[%{_PID}\])?
SYSLOGHOST %{IPORHOST}
SYSLOGFACILITY <%{NONNEGINT:facility|log.syslog.facility.code:int}
  +.%{NONNEGINT:priority|log.syslog.priority:int}>
_SYSLOG_SOURCE (?:%{SYSLOGFACILITY} )?%{SYSLOGHOST:logsource|host.hostname}
SYSLOGBASE %{SYSLOGTIMESTAMP:timestamp} %{_SYSLOG_SOURCE} %{SYSLOGPROG}:
_SYSLOG_TIME (?:%{SYSLOGTIMESTAMP:timestamp}|%{TIMESTAMP_ISO8601:timestamp8601|timestamp})
SYSLOGBASE2/legacy %{_SYSLOG_TIME} %{_SYSLOG_SOURCE}+(?: %{SYSLOGPROG}:)?
SYSLOGBASE2/v1 %{_SYSLOG_TIME}(?: %{SYSLOGFACILITY})?(?: %{SYSLOGHOST:host.hostname})?(?: %{SYSLOGPROG}:)?
SYSLOGLINE %{SYSLOGBASE2} %{_MESSAGE}
SYSLOGPAMSESSION %{SYSLOGBASE} (?=%{_MESSAGE})%{WORD:pam_module|system.auth.pam.module}
  +\(%{DATA:pam_caller|system.auth.pam.origin}\): session %{WORD:pam_session_state|system.auth.pam.session_state}
  for user %{USERNAME:username|user.name}(?: by %{GREEDYDATA:pam_by|})?
CRON_ACTION [ A-Z]+
CRONLOG %{SYSLOGBASE} \(%{USER:user|user.name}\) %{CRON_ACTION:action|system.cron.action} \(%{DATA:message}\)

# RFC 5424
SYSLOG5424PRINTASCII [!-~]+
SYSLOG5424PRI <%{NONNEGINT:syslog5424_pri|log.syslog.priority:int}>
SYSLOG5424SD \[%{DATA}\]+
_PROCESS_ID/legacy %{?SYSLOG5424PRINTASCII:syslog5424_proc}
_PROCESS_ID/v1 %{?POSINT:process.pid:int}
SYSLOG5424BASE %{SYSLOG5424PRI}%{NONNEGINT:syslog5424_ver|system.syslog.version}
  [ ]*%{?TIMESTAMP_ISO8601:syslog5424_ts|timestamp} +%{?IPORHOST:syslog5424_host|host.hostname}
  [ ]*%{?SYSLOG5424PRINTASCII:syslog5424_app|process.name} +%{_PROCESS_ID}
  [ ]*%{?SYSLOG5424PRINTASCII:syslog5424_msgid|event.code}
  [ ]*%{?SYSLOG5424SD:syslog5424_sd|system.syslog.structured_data}?
SYSLOG5424LINE %{SYSLOG5424BASE} +%{GREEDYDATA:syslog5424_msg|message}

# BIND
BIND9_TIMESTAMP %{MONTHDAY}-%{MONTH}-%{YEAR} %{TIME}
BIND9_CATEGORY/v1 queries
BIND9_DNSTYPE/v1 A(?:AAA)??|C(?:AA|DNSKEY|DS|ERT|NAME|SYNC)|D(?:LV|NAME|NSKEY|S)|HINFO|LOC|MX
  +|N(?:APTR|S(?:EC3??)??)|OPENPGPKEY|PTR|R(?:RSIG|P)|S(?:IG|MIMEA|OA|RV)|T(?:SIG|XT)|URI
_BIND_QUERY client(?::? @0x\h+)? %{IP:clientip|client.ip}#%{POSINT:clientport|client.port:int}
  \(%{GREEDYDATA:query|bind.log.question.name}\): query: %{GREEDYDATA:query|dns.question.name}
BIND9/legacy %{BIND9_TIMESTAMP:timestamp} queries: %{_LEVEL}: %{_BIND_QUERY} IN %{GREEDYDATA:querytype}
  \(%{IP:dns}\)
BIND9_QUERYLOGBASE/v1 %{_BIND_QUERY} (?<dns.question.class>IN) %{BIND9_DNSTYPE:dns.question.type}
  +(?::? %{DATA:bind.log.question.flags})? \(%{IP:server.ip}\)
# The field's name really is "bing".
BIND9_QUERYLOG/v1 %{BIND9_TIMESTAMP:timestamp} %{BIND9_CATEGORY:bing.log.category}: %{_LEVEL}:
  %{BIND9_QUERYLOGBASE}
BIND9/v1 %{BIND9_QUERYLOG}

# Exim
EXIM_MSGID (?:[^\W_]{6}-){2}[^\W_]{2}
EXIM_FLAGS/legacy [<=]=|[-*=>]>|\*\*
EXIM_FLAGS/v1 [<=]=|[-*<=>]>|\*\*
EXIM_DATE/legacy %{YEAR:exim_year}-%{MONTHNUM:exim_month}-%{MONTHDAY:exim_day} %{TIME:exim_time}
EXIM_DATE/v1 :?%{_YMD} %{TIME}
EXIM_PID \[%{_PID}\]
EXIM_QT (?:\d+y)?(?:\d+w)?(?:\d+d)?(?:\d+h)?(?:\d+m)?(?:\d+s)?
EXIM_EXCLUDE_TERMS Message is frozen|(?:Start|End) queue run|another process is handling this message
  +| (?:Warning:|retry time not reached|unexpected disconnection while reading SMTP command
  +|no (?:immediate delivery:|(?:IP address|host name) found for (?:IP address|host)))[ ]
EXIM_REMOTE_HOST H=(?:%{NOTSPACE:remote_hostname|source.address} )?
  +(?:\(%{NOTSPACE:remote_heloname|exim.log.remote_address}\) )?
  +\[%{IP:remote_host|source.ip}\](?::%{POSINT:remote_port|source.port:int})?
EXIM_INTERFACE I=\[%{IP:exim_interface|destination.ip}\]:%{NUMBER:exim_interface_port|destination.port:int}
EXIM_PROTOCOL P=%{NOTSPACE:protocol|network.protocol}
EXIM_MSG_SIZE S=%{NUMBER:exim_msg_size|exim.log.message.size:int}
EXIM_HEADER_ID id=%{NOTSPACE:exim_header_id|exim.log.header_id}
EXIM_QUOTED_CONTENT/v1 (?:[^\\"]|\\.)*
EXIM_SUBJECT/legacy T=%{QS:exim_subject}
EXIM_SUBJECT/v1 T="%{EXIM_QUOTED_CONTENT:exim.log.message.subject}"
EXIM_UNKNOWN_FIELD/legacy [^\W_]{1,4}=%{NOTSPACE}
EXIM_UNKNOWN_FIELD/v1 [^\W_]{1,4}=(?:%{QUOTEDSTRING}|%{NOTSPACE})
EXIM_NAMED_FIELDS (?: (?:%{EXIM_REMOTE_HOST}|%{EXIM_INTERFACE}|%{EXIM_PROTOCOL}|%{EXIM_MSG_SIZE}
  +|%{EXIM_HEADER_ID}|%{EXIM_SUBJECT}|%{EXIM_UNKNOWN_FIELD}))*
_EXIM_ARRIVES/legacy (?<exim_flags><=) (?<exim_status>[:a-z] )?
_EXIM_ARRIVES/v1 (?<exim.log.flags><=) (?<exim.log.status>[:a-z] )?
_EXIM_FROM/legacy
_EXIM_FROM/v1 (?: from <?%{DATA:exim.log.sender.original}>?)?
EXIM_MESSAGE_ARRIVAL %{EXIM_DATE:timestamp} (?:%{EXIM_PID} )?%{EXIM_MSGID:exim_msgid|exim.log.message.id}
  %{_EXIM_ARRIVES}%{EMAILADDRESS:exim_sender_email|exim.log.sender.email}%{EXIM_NAMED_FIELDS}
  +(?:%{_EXIM_FROM} for %{EMAILADDRESS:exim_recipient_email|exim.log.recipient.email})?
EXIM %{EXIM_MESSAGE_ARRIVAL}
)grok";

}  // namespace sluice::grok::standard
