#pragma once

#include "cli/http.hpp"

// What HttpModule's members point to.
namespace sluice::cli {

std::unique_ptr<Connection> connect_to_cluster(std::string_view url, const std::string& authorities_file);
void serve(const ServerHandlers& handlers, ServerOptions options);

}  // namespace sluice::cli
