#include <cstdint>
#include <limits>

#include "cli/commands.hpp"
#include "cli/file.hpp"
#include "cli/http.hpp"
#include "cli/pipelines.hpp"

namespace sluice::cli {

void add_serve(Command& program) {
  struct Arguments {
    PipelineArguments pipelines;
    ServerOptions server;
  };
  const auto arguments = std::make_shared<Arguments>();
  ServerOptions& server = arguments->server;
  Command command = program.subcommand("serve", "Stand in for Elasticsearch's ingest API, in tests",
                                       "It prints its URL, keeps pipelines in memory, asks for no "
                                       "credentials, and ends on SIGINT or SIGTERM.\n"
                                       "Example:\n"
                                       "  sluice serve --pipelines pipelines/ --port 0");
  command.option("--pipelines", "PATH", arguments->pipelines.paths,
                 "Definitions to start with: a file or a folder");
  arguments->pipelines.declare_settings(command);
  command.option("--host", "ADDRESS", server.host, "Where to listen; 127.0.0.1 by default");
  command.number("--port", server.port, 0, std::numeric_limits<std::uint16_t>::max(),
                 "9200 by default; 0 for any free one");
  command.number("--max-body", server.largest_body, 1, 1000 * Limits::mebibyte,
                 "The most bytes in a request's body; 100 MiB by default");
  command.option("--allow-host", "NAME", server.host_names,
                 "A name by which clients call it, besides localhost and IP addresses");
  command.action([arguments] {
    Store store = arguments->pipelines.store();
    load_http_module().serve({.listening = [](const std::string& url) { write_output(url + '\n'); },
                              .answer = std::bind_front(handle_rest, std::ref(store)),
                              .refuse = RestResponse::error},
                             arguments->server);
    return Exit::success;
  });
}

}  // namespace sluice::cli
