#include "cli/http.hpp"

#include <dlfcn.h>

#include "cli/command_line.hpp"

namespace sluice::cli {

const HttpModule& load_http_module() {
  void* const library = dlopen(SLUICE_HTTP_MODULE, RTLD_NOW);
  const void* const entry = library != nullptr ? dlsym(library, "sluice_http_module") : nullptr;
  if (entry == nullptr)
    throw Refusal(std::string("serve and --to need the module that is installed with the program: ") +
                  dlerror());
  return *static_cast<const HttpModule*>(entry);
}

}  // namespace sluice::cli
