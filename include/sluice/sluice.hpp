#pragma once

// All that a service needs: Pipeline, Document, Store, simulate, and their forms for nlohmann::json.
#include "sluice/json.hpp"
