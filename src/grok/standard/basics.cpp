#include "grok/standard/sources.hpp"

namespace sluice::grok::standard {

constexpr std::string_view basics = R"grok(
# Text
DATA .*?
GREEDYDATA .*
SPACE \s*
NOTSPACE \S+
WORD \b\w++\b
QUOTEDSTRING (?<!\\)(?:"(?:[^\\"]++|\\.)*+"|'(?:[^\\']++|\\.)*+'|`(?:[^\\`]++|\\.)*+`)
QS %{QUOTEDSTRING}
LOGLEVEL [Aa]lert|ALERT|[Cc]rit?(?:ical)?|CRIT?(?:ICAL)?|[Dd]ebug|DEBUG|[Ee](?:merg(?:ency)?|rr?(?:or)?)
  +|E(?:MERG(?:ENCY)?|RR?(?:OR)?)|[Ff]atal|FATAL|%{_INFO}|[Nn]otice|NOTICE|[Ss]evere|SEVERE|[Tt]race|TRACE
  +|[Ww]arn?(?:ing)?|WARN?(?:ING)?
_INFO/legacy [Ii]nfo|INFO
_INFO/v1 [Ii]nfo?(?:rmation)?|INFO?(?:RMATION)?

# Numbers
INT [-+]?\d+
POSINT \b[1-9]\d*+\b
NONNEGINT \b\d++\b
# It never gives back its fraction. Saying so without an atomic group lets the engine use a table.
BASE10NUM (?<![-+.\d])[-+]?+(?:\d++(?:\.\d++|(?!\.)|(?=\.(?!\d)))|\.\d++)
NUMBER %{BASE10NUM}
BASE16NUM (?<!\h)[-+]?(?:0x)?\h+
BASE16FLOAT \b(?<![.\h])[-+]?(?:0x)?(?:\h+(?:\.\h*)?|\.\h+)\b

# Names
USERNAME [-.\w]+
USER %{USERNAME}
_MAIL_ATOM [-\w!#-'*+/=?^`{-~]
EMAILLOCALPART/legacy [A-Za-z][\w+-=]+
EMAILLOCALPART/v1 %{_MAIL_ATOM}{1,64}(?:\.%{_MAIL_ATOM}{1,62}){0,63}
EMAILADDRESS %{EMAILLOCALPART}@%{HOSTNAME}
UUID \h{8}-\h{4}-\h{4}-\h{4}-\h{12}
URN urn:[^\W_][-\dA-Za-z]{0,31}:(?:[\w!#$'-/:;=?@]|%\h\h)+

# Addresses
CISCOMAC \h{4}\.\h{4}\.\h{4}
WINDOWSMAC \h{2}(?:-\h{2}){5}
COMMONMAC \h{2}(?::\h{2}){5}
MAC %{CISCOMAC}|%{WINDOWSMAC}|%{COMMONMAC}
_PADDED_OCTET (?:[01]\d{0,2}|2(?:[0-4]\d?|5[0-5]?|[6-9])?|[3-9]\d?)
IPV4 (?<!\d)(?:%{_PADDED_OCTET}\.){3}%{_PADDED_OCTET}(?!\d)
_OCTET (?:2(?:5[0-5]|[0-4]\d)|1\d\d|[1-9]?\d)
_QUAD %{_OCTET}(?:\.%{_OCTET}){3}
_HEXTET \h{1,4}
_MORE (?::%{_HEXTET})
# Each level has one more leading group, then either goes deeper or ends with what may follow a "::".
_AFTER_7 %{_HEXTET}:(?:%{_HEXTET}|:)
_AFTER_6 %{_HEXTET}:(?:%{_AFTER_7}|%{_MORE}|%{_QUAD}|:)
_AFTER_5 %{_HEXTET}:(?:%{_AFTER_6}|%{_MORE}{1,2}|:%{_QUAD}|:)
_AFTER_4 %{_HEXTET}:(?:%{_AFTER_5}|%{_MORE}{1,3}|%{_MORE}?:%{_QUAD}|:)
_AFTER_3 %{_HEXTET}:(?:%{_AFTER_4}|%{_MORE}{1,4}|%{_MORE}{0,2}:%{_QUAD}|:)
_AFTER_2 %{_HEXTET}:(?:%{_AFTER_3}|%{_MORE}{1,5}|%{_MORE}{0,3}:%{_QUAD}|:)
_AFTER_1 %{_HEXTET}:(?:%{_AFTER_2}|%{_MORE}{1,6}|%{_MORE}{0,4}:%{_QUAD}|:)
IPV6 (?:%{_AFTER_1}|:(?:%{_MORE}{1,7}|%{_MORE}{0,5}:%{_QUAD}|:))(?:%.+)?
IP %{IPV6}|%{IPV4}
_LABEL [\dA-Za-z][-\dA-Za-z]{0,62}
HOSTNAME \b%{_LABEL}(?:\.%{_LABEL})*\.?
IPORHOST %{IP}|%{HOSTNAME}
HOSTPORT %{IPORHOST}:%{POSINT}

# Paths
UNIXPATH/legacy /(?:[\w!$%+-/:@~]|\\.)*
UNIXPATH/v1 /[[:alnum:]_!$%+-/:@~]*
WINPATH (?:[A-Za-z]+:|\\)\\[^*?]*
PATH %{UNIXPATH}|%{WINPATH}
TTY /dev/(?:pts|tty[pq]?)\w*/?\d+
URIPROTO [A-Za-z][-+.\dA-Za-z]+
URIHOST %{IPORHOST}(?::%{POSINT:port|})?
URIPATH /[\w!#-;=@{}~]*
_QUERY [\w!#-@\[\]{-~]*
URIQUERY/v1 %{_QUERY}
URIPARAM/legacy \?%{_QUERY}
URIPARAM/v1 \?%{URIQUERY}
URIPATHPARAM %{URIPATH}%{URIPARAM}?
_PASSWORD (?::[^@]*)?@
URI %{URIPROTO}://(?:%{USER}%{_PASSWORD})?%{URIHOST}?%{URIPATHPARAM}?

# Dates, with the months in English and German
DAY (?:Mon|Fri|Sun)(?:day)?|Tue(?:sday)?|Wed(?:nesday)?|Thu(?:rsday)?|Sat(?:urday)?
MONTH \b(?:[Jj](?:an(?:uary?)?|u(?:n[ei]?|l[iy]?))|[Ff]eb(?:ruary?)?|[Mm](?:(?:a|ä|)r(?:ch|z)?|a[iy]?)
  +|[Aa](?:pr(?:il)?|ug(?:ust)?)|[Ss]ep(?:tember)?|[Oo][ck]?t(?:ober)?|[Nn]ov(?:ember)?|[Dd]e[cz](?:ember)?)\b
MONTHNUM 0[1-9]|1[0-2]??|[2-9]
MONTHNUM2 0[1-9]|1[0-2]
MONTHDAY 0[1-9]|[12]\d?|3[01]?|[4-9]
YEAR \d{2}(?:\d{2})?
DATE_US %{MONTHNUM}[-/]%{MONTHDAY}[-/]%{YEAR}
DATE_EU %{MONTHDAY}[-./]%{MONTHNUM}[-./]%{YEAR}
DATE %{DATE_US}|%{DATE_EU}
_YMD %{YEAR}-%{MONTHNUM}-%{MONTHDAY}

# Times
HOUR [01]\d?|2[0-3]?|[3-9]
MINUTE [0-5]\d
SECOND (?:[0-5]\d?|60??|[7-9])(?:[,.:]\d+)?
_HMS %{HOUR}:%{MINUTE}:%{SECOND}
TIME %{_HMS}(?!\d)
TZ [ACEMP][DS]T|UTC
ISO8601_HOUR/legacy [01]\d|2[0-3]
ISO8601_SECOND %{SECOND}
ISO8601_TIMEZONE Z|[-+]%{HOUR}:?%{MINUTE}
_ISO_HOUR/legacy %{ISO8601_HOUR}
_ISO_HOUR/v1 %{HOUR}

# Dates with times
TIMESTAMP_ISO8601 %{_YMD}[ T]%{_ISO_HOUR}:?%{MINUTE}(?::?%{SECOND})?%{ISO8601_TIMEZONE}?
DATESTAMP %{DATE}[ -]%{TIME}
_NAMED_DAY %{DAY} %{MONTH} %{MONTHDAY}
DATESTAMP_RFC822 %{_NAMED_DAY} %{YEAR} %{TIME} %{TZ}
DATESTAMP_OTHER %{_NAMED_DAY} %{TIME} %{TZ} %{YEAR}
DATESTAMP_RFC2822 %{DAY}, %{MONTHDAY} %{MONTH} %{YEAR} %{TIME} %{ISO8601_TIMEZONE}
DATESTAMP_EVENTLOG %{YEAR}%{MONTHNUM2}%{MONTHDAY}%{HOUR}%{MINUTE}%{SECOND}
SYSLOGTIMESTAMP %{MONTH} ++%{MONTHDAY} %{TIME}
HTTPDATE %{MONTHDAY}/%{MONTH}/%{YEAR}:%{TIME} %{INT}
)grok";

}  // namespace sluice::grok::standard
