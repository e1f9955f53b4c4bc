#include "grok/standard/sources.hpp"

namespace sluice::grok::standard {

constexpr std::string_view applications = R"grok(
# Java
_IDENTIFIER [$A-Z_a-z][$\w]*
JAVACLASS %{_IDENTIFIER}(?:\.%{_IDENTIFIER})*
JAVAMETHOD %{_IDENTIFIER}|<init>|<clinit>
JAVAFILE [-$. \w]+
JAVATHREAD [A-Z]{2}-Processor\d+
JAVALOGMESSAGE .*
_CLASS %{JAVACLASS:class|java.log.origin.class.name}
_FUNCTION %{JAVAMETHOD:method|log.origin.function}
_LINE/legacy %{NUMBER:line}
_LINE/v1 %{INT:log.origin.file.line:int}
JAVASTACKTRACEPART %{SPACE}at %{_CLASS}\.%{_FUNCTION}\(%{JAVAFILE:file|log.origin.file.name}(?::%{_LINE})?\)
MAVEN_VERSION (?:\d+\.){0,2}(?:\d+|\*)(?:[-.](?:RELEASE|SNAPSHOT))?

# Tomcat
_JAVA_MESSAGE %{JAVALOGMESSAGE:logmessage|message}
_TOMCAT_ENTRY \| %{LOGLEVEL:level|log.level} \| %{_CLASS} - %{_JAVA_MESSAGE}
_LOOSE_HMS %{HOUR}:?%{MINUTE}:?%{SECOND}
CATALINA_DATESTAMP/legacy %{MONTH} %{MONTHDAY}, 20%{YEAR} %{_LOOSE_HMS} [AP]M
CATALINALOG/legacy %{CATALINA_DATESTAMP:timestamp} %{_CLASS} %{_JAVA_MESSAGE}
TOMCAT_DATESTAMP/legacy 20%{_YMD} %{_LOOSE_HMS} %{ISO8601_TIMEZONE}
TOMCATLOG/legacy %{TOMCAT_DATESTAMP:timestamp} %{_TOMCAT_ENTRY}
CATALINA7_DATESTAMP/v1 %{MONTH} %{MONTHDAY}, %{YEAR} %{_HMS} [AP]M
CATALINA7_LOG/v1 %{CATALINA7_DATESTAMP:timestamp} %{_CLASS}(?: %{_FUNCTION})?\s*(?:%{_LEVEL}:)? %{_JAVA_MESSAGE}
CATALINA8_DATESTAMP/v1 %{MONTHDAY}-%{MONTH}-%{YEAR} %{_HMS}
CATALINA8_LOG/v1 %{CATALINA8_DATESTAMP:timestamp} %{_LEVEL} \[%{DATA:java.log.origin.thread.name}\]
  %{_CLASS}\.%{_FUNCTION}? %{_JAVA_MESSAGE}
CATALINA_DATESTAMP/v1 %{CATALINA8_DATESTAMP}|%{CATALINA7_DATESTAMP}
CATALINALOG/v1 %{CATALINA8_LOG}|%{CATALINA7_LOG}
TOMCAT7_LOG/v1 %{CATALINA7_LOG}
TOMCAT8_LOG/v1 %{CATALINA8_LOG}
TOMCATLEGACY_DATESTAMP/v1 %{_YMD} %{_HMS}(?: %{ISO8601_TIMEZONE})?
TOMCATLEGACY_LOG/v1 %{TOMCATLEGACY_DATESTAMP:timestamp} %{_TOMCAT_ENTRY}
TOMCAT_DATESTAMP/v1 %{CATALINA8_DATESTAMP}|%{CATALINA7_DATESTAMP}|%{TOMCATLEGACY_DATESTAMP}
TOMCATLOG/v1 %{TOMCAT8_LOG}|%{TOMCAT7_LOG}|%{TOMCATLEGACY_LOG}

# Ruby
_LOGGER_HEADER , \[%{TIMESTAMP_ISO8601:timestamp} #%{_PID}\]
RUBY_LOGLEVEL DEBUG|INFO|WARN|ERROR|FATAL
RUBY_LOGGER [DEFIW]%{_LOGGER_HEADER} *%{RUBY_LOGLEVEL:loglevel|log.level} -- +%{DATA:progname|process.name}:
  %{_MESSAGE}
MCOLLECTIVE .%{_LOGGER_HEADER}%{SPACE}%{LOGLEVEL:event_level|log.level}
MCOLLECTIVEAUDIT %{TIMESTAMP_ISO8601:timestamp}:

# Rails
RUUID \h{32}
RCONTROLLER/legacy (?<controller>[^#]+)#(?<action>\w+)
RCONTROLLER/v1 (?<rails.controller.class>[^#]+)#(?<rails.controller.action>\w+)
RAILS3HEAD Started %{_METHOD} "%{URIPATHPARAM:request|url.original}" for (?m:%{_HTTPD_CLIENT})
  at (?<timestamp>%{_YMD} %{_HMS} %{ISO8601_TIMEZONE})
RPROCESSING \W*Processing by %{RCONTROLLER} as %{NOTSPACE:format|rails.request.format}
  +(?:\W*Parameters: \{%{DATA:params|rails.request.params}\}\W*)?
RAILS3PROFILE (?:\((?:Views: %{NUMBER:viewms|rails.request.duration.view:float}ms \| )?
  +ActiveRecord: %{NUMBER:activerecordms|rails.request.duration.active_record:float}ms)?
_RAILS_STATUS/legacy %{NUMBER:response}
_RAILS_STATUS/v1 %{POSINT:http.response.status_code:int}
RAILS3FOOT Completed %{_RAILS_STATUS}%{DATA} in %{NUMBER:totalms|rails.request.duration.total:float}ms
  %{RAILS3PROFILE}%{GREEDYDATA}
_RAILS_CONTEXT/legacy (?<context>(?:%{DATA}\n)*)
_RAILS_CONTEXT/v1 (?<rails.request.explain.original>(?:%{DATA}\n)*)
RAILS3 %{RAILS3HEAD}%{RPROCESSING}?%{_RAILS_CONTEXT}%{RAILS3FOOT}?

# MongoDB
MONGO_LOG %{SYSLOGTIMESTAMP:timestamp} \[%{WORD:component|mongodb.component}\] %{_MESSAGE}
MONGO_WORDDASH \b[-\w]+\b
MONGO_QUERY \{ .* \}(?= ntoreturn:)
_MONGO_OPERATION %{WORD:|mongodb.profile.op} %{MONGO_WORDDASH:database|mongodb.database}
  +\.%{MONGO_WORDDASH:collection|mongodb.collection} %{WORD}: %{MONGO_QUERY:query|mongodb.query.original}
  ntoreturn:%{NONNEGINT:ntoreturn|mongodb.profile.ntoreturn:int}
MONGO_SLOWQUERY/legacy %{_MONGO_OPERATION} %{WORD}:%{NONNEGINT:ntoskip} %{WORD}:%{NONNEGINT:nscanned}
  +.*nreturned:%{NONNEGINT:nreturned}.{2,} (?<duration>\d+)ms
MONGO_SLOWQUERY/v1 %{_MONGO_OPERATION} ntoskip:%{NONNEGINT:mongodb.profile.ntoskip:int}
  nscanned:%{NONNEGINT:mongodb.profile.nscanned:int}.*?
  nreturned:%{NONNEGINT:mongodb.profile.nreturned:int}.*? %{INT:mongodb.profile.duration:int}ms
MONGO3_SEVERITY \w
MONGO3_COMPONENT/legacy -|%{WORD}
MONGO3_COMPONENT/v1 %{WORD}
_MONGO_COMPONENT/legacy %{MONGO3_COMPONENT:component}
_MONGO_COMPONENT/v1 %{?MONGO3_COMPONENT:mongodb.component}
MONGO3_LOG %{TIMESTAMP_ISO8601:timestamp} %{MONGO3_SEVERITY:severity|log.level} %{_MONGO_COMPONENT}%{SPACE}
  +(?:\[%{DATA:context|mongodb.context}\])? %{_MESSAGE}

# PostgreSQL
POSTGRESQL %{DATESTAMP:timestamp} %{TZ:|event.timezone} %{DATA:user_id|user.name}
  %{GREEDYDATA:connection_id|postgresql.log.connection_id} %{_PID}

# Redis
REDISTIMESTAMP %{MONTHDAY} %{MONTH} %{TIME}
_REDIS_HEADER \[%{_PID}\] %{REDISTIMESTAMP:timestamp} \*
REDISLOG/legacy %{_REDIS_HEADER}[ ]
REDISLOG/v1 %{_REDIS_HEADER}
_REDIS_PORT/legacy %{NUMBER:port}
_REDIS_PORT/v1 %{POSINT:client.port:int}
REDISMONLOG %{NUMBER:timestamp} \[%{INT:database|redis.database.id} %{IP:client|client.ip}:%{_REDIS_PORT}\]
  "%{WORD:command|redis.command.name}"\s?%{GREEDYDATA:params|redis.command.args}
)grok";

}  // namespace sluice::grok::standard
