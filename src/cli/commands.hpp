#pragma once

#include "cli/command_line.hpp"

namespace sluice::cli {

void add_check(Command& program);
void add_explain(Command& program);
void add_run(Command& program);
void add_replay(Command& program);
void add_serve(Command& program);
void add_simulate(Command& program);
void add_test(Command& program);

}  // namespace sluice::cli
