#include "cli/http.hpp"

#include <dlfcn.h>

#include <filesystem>

#include "cli/command_line.hpp"

namespace sluice::cli {

const HttpModule& load_http_module() {
  // It is beside the program where that was built, and among the libraries once installed.
  std::filesystem::path folder = std::filesystem::read_symlink("/proc/self/exe").parent_path();
  if (!exists(folder / SLUICE_HTTP_MODULE)) folder /= SLUICE_MODULES;
  void* const library = dlopen((folder / SLUICE_HTTP_MODULE).c_str(), RTLD_NOW);
  const void* const entry = library != nullptr ? dlsym(library, "sluice_http_module") : nullptr;
  if (entry == nullptr)
    throw Refusal(std::string("serve and --to need the module that is installed with the program: ") +
                  dlerror());
  return *static_cast<const HttpModule*>(entry);
}

}  // namespace sluice::cli
