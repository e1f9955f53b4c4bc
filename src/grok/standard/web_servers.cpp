#include "grok/standard/sources.hpp"

namespace sluice::grok::standard {

constexpr std::string_view web_servers = R"grok(
_METHOD %{WORD:verb|http.request.method}
_HTTP_VERSION (?: HTTP/%{NUMBER:httpversion|http.version})?
_REQUEST %{_METHOD} %{NOTSPACE:request|url.original}%{_HTTP_VERSION}
_OR_RAW_REQUEST/legacy |%{DATA:rawrequest}
_OR_RAW_REQUEST/v1
_STATUS/v1 %{?INT:http.response.status_code:int}
_AGENT/v1 "%{?DATA:user_agent.original}"
_REFERRER_AND_AGENT/legacy %{QS:referrer} %{QS:agent}
_REFERRER_AND_AGENT/v1 "%{?DATA:http.request.referrer}" %{_AGENT}
_URL_HOST/v1 %{IPORHOST:url.domain}(?::%{POSINT:url.port:int})?
_URL_PATH/v1 %{URIPATH:url.path}(?:\?%{URIQUERY:url.query})?

# Apache httpd
HTTPDUSER %{EMAILADDRESS}|%{USER}
HTTPDERROR_DATE %{_NAMED_DAY} %{TIME} %{YEAR}
_VISITOR/legacy %{HTTPDUSER:ident} %{HTTPDUSER:auth}
_VISITOR/v1 %{?HTTPDUSER:apache.access.user.identity} %{?HTTPDUSER:user.name}
_RESPONSE/legacy %{?NUMBER:response} %{?NUMBER:bytes}
_RESPONSE/v1 %{_STATUS} %{?INT:http.response.body.bytes:long}
_HTTPD_CLIENT %{IPORHOST:clientip|source.address}
HTTPD_COMMONLOG %{_HTTPD_CLIENT} %{_VISITOR} \[%{HTTPDATE:timestamp}\] "(?:%{_REQUEST}|%{DATA:rawrequest|})"
  %{_RESPONSE}
HTTPD_COMBINEDLOG %{HTTPD_COMMONLOG} %{_REFERRER_AND_AGENT}
COMMONAPACHELOG %{HTTPD_COMMONLOG}
COMBINEDAPACHELOG %{HTTPD_COMBINEDLOG}
_ERROR_TIME \[%{HTTPDERROR_DATE:timestamp}\]
_LEVEL %{LOGLEVEL:loglevel|log.level}
HTTPD20_ERRORLOG %{_ERROR_TIME} \[%{_LEVEL}\] (?:\[client %{_HTTPD_CLIENT}\] )?%{_MESSAGE}
_WORKER/legacy (?::tid %{NUMBER:tid})?\](?: \(%{POSINT:proxy_errorcode}\)%{DATA:proxy_message}:)?
_WORKER/v1 (?::tid %{INT:process.thread.id:long})?\]
_CLIENT_PORT/legacy :%{POSINT:clientport}
_CLIENT_PORT/v1 (?::%{POSINT:source.port:int})?
HTTPD24_ERRORLOG %{_ERROR_TIME} \[%{WORD:module|apache.error.module}?:%{_LEVEL}\] \[pid %{_PID}%{_WORKER}
  +(?: \[client %{_HTTPD_CLIENT}%{_CLIENT_PORT}\])?(?: %{DATA:errorcode|error.code}:)? %{_MESSAGE}
HTTPD_ERRORLOG %{HTTPD20_ERRORLOG}|%{HTTPD24_ERRORLOG}

# HAProxy
HAPROXYTIME %{HOUR:haproxy_hour|}:%{MINUTE:haproxy_minute|}:%{SECOND:haproxy_second|}(?!\d)
HAPROXYDATE %{MONTHDAY:haproxy_monthday|}/%{MONTH:haproxy_month|}/%{YEAR:haproxy_year|}
  +:%{HAPROXYTIME:haproxy_time|}.%{INT:haproxy_milliseconds|}
HAPROXYCAPTUREDREQUESTHEADERS %{DATA:captured_request_headers|haproxy.http.request.captured_headers}
HAPROXYCAPTUREDRESPONSEHEADERS %{DATA:captured_response_headers|haproxy.http.response.captured_headers}
HAPROXYURI/v1 (?:%{URIPROTO:url.scheme}://)?(?:%{USER:url.username}%{_PASSWORD})?(?:%{_URL_HOST})?
  +(?:%{_URL_PATH})?
HAPROXYHTTPREQUESTLINE/v1 <BADREQ>|%{_METHOD} %{HAPROXYURI:url.original}%{_HTTP_VERSION}
_PROXY_HEADER %{_EITHER_TIMESTAMP} %{IPORHOST:syslog_server|host.hostname} %{SYSLOGPROG}:
_EITHER_TIMESTAMP (?:%{SYSLOGTIMESTAMP:syslog_timestamp|timestamp}
  +|%{TIMESTAMP_ISO8601:timestamp8601|timestamp})
_PROXY_SERVER/legacy %{NOTSPACE:server_name}
_PROXY_SERVER/v1 (?:<NOSRV>|%{NOTSPACE:haproxy.server_name})
_PROXY_ROUTE %{IP:client_ip|source.address}:%{INT:client_port|source.port:int}
  \[%{HAPROXYDATE:accept_date|haproxy.request_date}\] %{NOTSPACE:frontend_name|haproxy.frontend_name}
  %{NOTSPACE:backend_name|haproxy.backend_name}/%{_PROXY_SERVER}
_PROXY_WAITS/legacy %{INT:time_queue}/%{INT:time_backend_connect}
_PROXY_WAITS/v1 (?:-1|%{INT:haproxy.total_waiting_time_ms:int})
  +/(?:-1|%{INT:haproxy.connection_wait_time_ms:int})
_PROXY_TIME %{NOTSPACE:time_duration|haproxy.total_time_ms}
_PROXY_BYTES/legacy %{NOTSPACE:bytes_read}
_PROXY_BYTES/v1 %{INT:source.bytes:long}
_PROXY_RETRIES/legacy %{NOTSPACE:retries}
_PROXY_RETRIES/v1 %{INT:haproxy.connections.retries:int}
_PROXY_LOAD %{NOTSPACE:termination_state|haproxy.termination_state}
  %{INT:actconn|haproxy.connections.active:int}/%{INT:feconn|haproxy.connections.frontend:int}
  +/%{INT:beconn|haproxy.connections.backend:int}/%{INT:srvconn|haproxy.connections.server:int}
  +/%{_PROXY_RETRIES} %{INT:srv_queue|haproxy.server_queue:int}/%{INT:backend_queue|haproxy.backend_queue:int}
HAPROXYTCP %{_PROXY_HEADER} %{_PROXY_ROUTE} %{_PROXY_WAITS}/%{_PROXY_TIME} %{_PROXY_BYTES} %{_PROXY_LOAD}
HAPROXYHTTP %{_PROXY_HEADER} %{HAPROXYHTTPBASE}
_SENT_HEADERS \{%{HAPROXYCAPTUREDREQUESTHEADERS}\}
_RETURNED_HEADERS \{%{HAPROXYCAPTUREDRESPONSEHEADERS}\}
HAPROXYHTTPBASE/legacy %{_PROXY_ROUTE} %{INT:time_request}/%{_PROXY_WAITS}/%{INT:time_backend_response}
  +/%{_PROXY_TIME} %{INT:http_status_code} %{_PROXY_BYTES} %{DATA:captured_request_cookie}
  %{DATA:captured_response_cookie} %{_PROXY_LOAD} (?:%{_SENT_HEADERS})? ?(?:%{_RETURNED_HEADERS})? ?
  +"(?:<BADREQ>|%{WORD:http_verb} (?:%{URIPROTO:http_proto}://)?(?:%{USER:http_user}%{_PASSWORD})?
  +%{URIHOST:http_host}?%{URIPATHPARAM:http_request}?(?: HTTP/%{NUMBER:http_version})?)?"?
HAPROXYHTTPBASE/v1 %{_PROXY_ROUTE} (?:-1|%{INT:haproxy.http.request.time_wait_ms:int})/%{_PROXY_WAITS}
  +/(?:-1|%{INT:haproxy.http.request.time_wait_without_data_ms:int})/%{_PROXY_TIME}
  %{INT:http.response.status_code:int} %{_PROXY_BYTES} %{?DATA:haproxy.http.request.captured_cookie}
  %{?DATA:haproxy.http.response.captured_cookie} %{_PROXY_LOAD}
  +(?: %{_SENT_HEADERS}(?: %{_RETURNED_HEADERS})?)?(?: "%{HAPROXYHTTPREQUESTLINE}"?)?

# Squid
SQUID3_STATUS/v1 %{POSINT:http.response.status_code:int}|0(?:00)??
_SQUID_RESULT/legacy %{NONNEGINT:status_code}\s%{NUMBER:bytes}
_SQUID_RESULT/v1 %{SQUID3_STATUS}\s%{INT:http.response.bytes:long}
_SQUID_PEER/legacy %{NOTSPACE:user}\s%{WORD:hierarchy_code}/%{?IPORHOST:server}\s%{NOTSPACE:content_type}
_SQUID_PEER/v1 %{?NOTSPACE:user.name}\s%{WORD:squid.hierarchy_code}/%{?IPORHOST:destination.address}
  +\s%{?NOTSPACE:http.response.mime_type}
SQUID3 %{NUMBER:timestamp}\s+%{NUMBER:duration|squid.request.duration:int}\s%{IP:client_address|source.ip}
  +\s%{WORD:cache_result|event.action}/%{_SQUID_RESULT}\s%{WORD:request_method|http.request.method}
  +\s%{NOTSPACE:url|url.original}\s%{_SQUID_PEER}

# Amazon S3
S3_REQUEST_LINE %{_REQUEST}%{_OR_RAW_REQUEST}
_S3_BUCKET %{WORD:owner|aws.s3access.bucket_owner} %{NOTSPACE:bucket|aws.s3access.bucket}
  \[%{HTTPDATE:timestamp}\]
_S3_OPERATION %{NOTSPACE:request_id|aws.s3access.request_id} %{NOTSPACE:operation|aws.s3access.operation}
_S3_OUTCOME (?:-|"%{S3_REQUEST_LINE:|aws.s3access.request_uri}")
  %{?INT:response:int|http.response.status_code:int} %{?NOTSPACE:error_code|aws.s3access.error_code}
  %{?INT:bytes:int|aws.s3access.bytes_sent:long} %{?INT:object_size:int|aws.s3access.object_size:long}
  %{?INT:request_time_ms:int|aws.s3access.total_time:int}
  %{?INT:turnaround_time_ms:int|aws.s3access.turn_around_time:int}
S3_ACCESS_LOG/legacy %{_S3_BUCKET} %{IP:clientip} %{NOTSPACE:requester} %{_S3_OPERATION} %{NOTSPACE:key}
  %{_S3_OUTCOME} %{?QS:referrer} (?:-|"?%{QS:agent}"?) %{?NOTSPACE:version_id}
S3_ACCESS_LOG/v1 %{_S3_BUCKET} %{?IP:client.ip} %{?NOTSPACE:client.user.id} %{_S3_OPERATION}
  %{?NOTSPACE:aws.s3access.key} %{_S3_OUTCOME} %{_REFERRER_AND_AGENT} %{?NOTSPACE:aws.s3access.version_id}(?:
  %{?NOTSPACE:aws.s3access.host_id} %{?NOTSPACE:aws.s3access.signature_version} %{?NOTSPACE:tls.cipher}
  %{?NOTSPACE:aws.s3access.authentication_type} %{?NOTSPACE:aws.s3access.host_header}
  %{?NOTSPACE:aws.s3access.tls_version})?

# Amazon's load balancers
ELB_URIHOST/v1 %{_URL_HOST}
ELB_URIPATHQUERY/v1 %{_URL_PATH}
ELB_URIPATHPARAM/legacy %{URIPATH:path}%{URIPARAM:params}?
ELB_URIPATHPARAM/v1 %{ELB_URIPATHQUERY}
_ELB_HOST/legacy %{URIHOST:urihost}
_ELB_HOST/v1 %{ELB_URIHOST}
ELB_URI %{URIPROTO:proto|url.scheme}://(?:%{USER:|url.username}%{_PASSWORD})?%{_ELB_HOST}?%{ELB_URIPATHPARAM}?
ELB_REQUEST_LINE %{_METHOD} %{ELB_URI:request|url.original}%{_HTTP_VERSION}%{_OR_RAW_REQUEST}
_ELB_CLIENT %{TIMESTAMP_ISO8601:timestamp} %{NOTSPACE:elb|aws.elb.name}
  %{IP:clientip|source.ip}:%{INT:clientport:int|source.port:int}
_ELB_EXCHANGE %{INT:response:int|http.response.status_code:int}
  %{?INT:backend_response:int|aws.elb.backend.http.response.status_code:int}
  %{INT:received_bytes:int|http.request.body.bytes:long} %{INT:bytes:int|http.response.body.bytes:long}
  "%{ELB_REQUEST_LINE}"
ELB_ACCESS_LOG/legacy %{_ELB_CLIENT} (?:-|%{IP:backendip}::?%{INT:backendport:int})
  %{NUMBER:request_processing_time:float} %{NUMBER:backend_processing_time:float}
  %{NUMBER:response_processing_time:float} %{_ELB_EXCHANGE}
ELB_V1_HTTP_LOG/v1 %{_ELB_CLIENT} (?:-|%{IP:aws.elb.backend.ip}:%{INT:aws.elb.backend.port:int})
  (?:-1|%{NUMBER:aws.elb.request_processing_time.sec:float})
  (?:-1|%{NUMBER:aws.elb.backend_processing_time.sec:float})
  (?:-1|%{NUMBER:aws.elb.response_processing_time.sec:float}) %{_ELB_EXCHANGE}(?:
  %{_AGENT} %{?NOTSPACE:tls.cipher} %{?NOTSPACE:aws.elb.ssl_protocol})?
ELB_ACCESS_LOG/v1 %{ELB_V1_HTTP_LOG}

# Amazon CloudFront
_EDGE (?<timestamp>%{_YMD}\t%{TIME})\t%{WORD:x_edge_location|aws.cloudfront.x_edge_location}
_EDGE_REQUEST %{IPORHOST:clientip|source.ip}\t%{WORD:cs_method|http.request.method}
  +\t%{HOSTNAME:cs_host|url.domain}\t%{NOTSPACE:cs_uri_stem|url.path}
_EDGE_RESULT %{WORD:x_edge_result_type|aws.cloudfront.x_edge_result_type}
  +\t%{NOTSPACE:x_edge_request_id|aws.cloudfront.x_edge_request_id}
  +\t%{HOSTNAME:x_host_header|aws.cloudfront.http.request.host}\t%{URIPROTO:cs_protocol|network.protocol}
CLOUDFRONT_ACCESS_LOG/legacy %{_EDGE}\t%{?NUMBER:sc_bytes:int}\t%{_EDGE_REQUEST}\t%{NUMBER:sc_status:int}
  +\t%{GREEDYDATA:referrer}\t%{GREEDYDATA:agent}\t%{GREEDYDATA:cs_uri_query}\t%{GREEDYDATA:cookies}
  +\t%{_EDGE_RESULT}\t%{INT:cs_bytes:int}\t%{GREEDYDATA:time_taken:float}\t%{GREEDYDATA:x_forwarded_for}
  +\t%{GREEDYDATA:ssl_protocol}\t%{GREEDYDATA:ssl_cipher}\t%{GREEDYDATA:x_edge_response_result_type}
CLOUDFRONT_ACCESS_LOG/v1 %{_EDGE}\t%{?INT:destination.bytes:long}\t%{_EDGE_REQUEST}
  +\t(?:000|%{INT:http.response.status_code:int})\t%{?DATA:http.request.referrer}\t%{DATA:user_agent.original}
  +\t%{?DATA:url.query}\t%{?DATA:aws.cloudfront.http.request.cookie}\t%{_EDGE_RESULT}
  +\t%{?INT:source.bytes:long}\t%{NUMBER:aws.cloudfront.time_taken:float}\t%{?IP:network.forwarded_ip}
  +\t%{?DATA:aws.cloudfront.ssl_protocol}\t%{?NOTSPACE:tls.cipher}
  +\t%{WORD:aws.cloudfront.x_edge_response_result_type}(?:\t(?:-|HTTP/%{NUMBER:http.version})
  +\t%{?DATA:aws.cloudfront.fle_status}\t%{?DATA:aws.cloudfront.fle_encrypted_fields}\t%{INT:source.port:int}
  +\t%{NUMBER:aws.cloudfront.time_to_first_byte:float}\t%{?DATA:aws.cloudfront.x_edge_detailed_result_type}
  +\t%{?NOTSPACE:http.request.mime_type}\t%{?INT:aws.cloudfront.http.request.size:long}
  +\t%{?INT:aws.cloudfront.http.request.range.start:long}\t%{?INT:aws.cloudfront.http.request.range.end:long})?
)grok";

}  // namespace sluice::grok::standard
