# Elasticsearch ships an older release of uap-core, with a few rules of its own. These edits of the YAML text
# bring release 0.16 to the same results. An edit that finds nothing in another release changes nothing.
function(sluice_amend_user_agents variable)
  set(text "${${variable}}")

  # Rules that Elasticsearch lacks, each by a part of its pattern.
  set(newer_rules
      "Phantom..ios" "[(]DuckDuckGo[)]" "Tenta/" "GlobalProtect" "surveyon" "OpenVAS" "AnyConnect" "monitis" "[(]cf[)]"
      "sap-leonardo" "SAP NetWeaver" "w[+]-HTTPClient" "[(]go-cli[)]" "Java-EurekaClient" "ping-service" "minio-go"
      "[(]ureq[)]" "[(]http..rb[)]" "GuzzleHttp" "[(]grab[)]" "[(]Transmit[)]" "Download Master" "[(]HTTrack[)]"
      "SerenityOS'" "[(]Android[)]: " "Darwin/18..[2567]" "Darwin/[(]?(19|20|21)" "[(]Pixel. a-z" "HONOR.Honor"
      "HD1903" "[(]OnePlus. a-z" " thor Build" " Thor [(]E" "Apollo Lite" "[(]moto. a-z" "[(]moto[)]")
  list(JOIN newer_rules "|" any)
  string(REGEX REPLACE "\n  - regex: [^\n]*(${any})[^\n]*(\n+    [^\n]*)*" "" text "${text}")

  # Names that it lacks in the lists of other rules.
  set(newer_names Pandora PostmanRuntime PHPCrawl CloudCockpitBackend ReactorNetty Jersey Vert.x-WebClient Apache-CXF
                  Go-CF-client go-resty AHC SerenityOS "CPU iPad OS")
  list(JOIN newer_names "|" any)
  string(REGEX REPLACE "([|](${any}))+([|)])" "\\3" text "${text}")

  # Patterns that it has in an older form.
  string(REGEX REPLACE "[(].g.G.oogle[)]. ([(]Pixel[^\n]*\n[^\n]*)[$]2" "\\1$1" text "${text}")
  string(REGEX REPLACE "'\\^[.]{0,[0-9]+}[?]?[(]" "'(" text "${text}")
  string(REPLACE [['Mac OS X\s.{1,50}\s]] [['\w\s+Mac OS X\s+\w+\s+]] text "${text}")
  string(REPLACE "(watchOS)[/ ]" "(watchOS)/" text "${text}")
  string(REPLACE [[(S3 Browser) (\d+)[.-](\d+)[.-](]] [[(S3 Browser) (\d+)-(\d+)-(]] text "${text}")
  string(REPLACE [[MESSENGER);FBAV/(\d+)(?:\.(\d+)(?:\.(\d+)(?:\.(\d+)|)]] [[MESSENGER);FBAV/(\d+)(?:\.(\d+)(?:\.(\d+)]] text "${text}")

  # Its own: AI crawlers are known by name, and "bot" at the end of a URL names nothing.
  set(crawlers ChatGPT-User OAI-SearchBot Claude-User Claude-Web Perplexity-User MistralAI-User meta-externalagent
               meta-externalfetcher cohere-ai)
  list(JOIN crawlers "|" any)
  set(first_bots "\n  - regex: '(CSimpleSpider|")
  string(REPLACE "${first_bots}" "\n  - regex: '(${any})/(\\d+)(?:\\.(\\d+))?'${first_bots}" text "${text}")
  string(REPLACE "[^C][^Uu][Bb]ot" "(?<![./])[^C][^Uu][Bb]ot" text "${text}")

  set(${variable} "${text}" PARENT_SCOPE)
endfunction()
