#pragma once

#include <string_view>

// The standard patterns, both sets at once, in a notation that standard_patterns.cpp turns into plain grok:
//
//   NAME text            belongs to both sets; NAME/legacy and NAME/v1 belong to one
//   _NAME text           is a fragment, pasted in wherever %{_NAME} appears
//   %{INT:old|new:int}   has a capture for each set, either of which may be empty
//   %{?INT:name}         is a dash, or else the pattern
//   an indented line     continues the one before after a space, or with none if it starts with +
//
// The order in which a pattern tries its endings is part of its meaning: MONTHNUM takes "1" before "12".

namespace sluice::grok::standard {

extern const std::string_view basics;
extern const std::string_view web_servers;
extern const std::string_view system_logs;
extern const std::string_view applications;
extern const std::string_view firewalls;
extern const std::string_view cisco;
extern const std::string_view network_monitors;
extern const std::string_view nagios;
extern const std::string_view bacula;

}  // namespace sluice::grok::standard
