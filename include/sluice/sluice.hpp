#pragma once

// All that a service needs: Pipeline, Document, BatchRunner, Store, simulate, and their forms for
// nlohmann::json.
#include "sluice/batch_runner.hpp"
#include "sluice/json.hpp"
