#include "cli/http/module.hpp"

#include "sluice/export.hpp"

extern "C" SLUICE_API const sluice::cli::HttpModule sluice_http_module{sluice::cli::connect_to_cluster,
                                                                       sluice::cli::serve};
