# Compiles in uap-core's regexes (Apache License 2.0, https://github.com/ua-parser/uap-core).
find_file(SLUICE_UAP_REGEXES regexes.yaml PATH_SUFFIXES share/uap-core DOC "uap-core's regexes.yaml")
if(SLUICE_UAP_REGEXES)
  set(sluice_uap_found ON)
endif()
option(SLUICE_WITH_UAP "user_agent's built-in regexes, from uap-core" ${sluice_uap_found})
target_compile_definitions(sluice PRIVATE SLUICE_WITH_UAP=$<BOOL:${SLUICE_WITH_UAP}>)

# Reading the YAML at start-up would take tens of milliseconds. Each of its lines is `key: 'value'` or a
# section's name, so they become the rows of a table here.
function(sluice_embed_user_agents source folder)
  file(READ ${source} text)
  string(REGEX REPLACE "\n *#[^\n]*" "" text "\n${text}")
  sluice_amend_user_agents(text)
  string(REGEX REPLACE "\n([a-z_]+): *" "\n{\"\\1\", \"\"}," text "${text}")
  string(REGEX REPLACE "\n[ -]+([a-z0-9_]+) *: *'([^\n]*)' *(#[^\n]*)?" "\n{\"\\1\", R\"uap(\\2)uap\"}," text "${text}")
  string(REPLACE "''" "'" text "${text}")
  file(WRITE ${folder}/uap_core_regexes.new "${text}")
  file(COPY_FILE ${folder}/uap_core_regexes.new ${folder}/uap_core_regexes.inc ONLY_IF_DIFFERENT)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  set_property(SOURCE src/user_agent/rule_sources.cpp APPEND PROPERTY INCLUDE_DIRECTORIES ${folder})
endfunction()

if(SLUICE_WITH_UAP)
  include(${CMAKE_CURRENT_LIST_DIR}/uap-amendments.cmake)
  sluice_embed_user_agents(${SLUICE_UAP_REGEXES} ${PROJECT_BINARY_DIR}/embedded)
endif()
