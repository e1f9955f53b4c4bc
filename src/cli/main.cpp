#include "cli/commands.hpp"

int main(int argc, char** argv) {
  using namespace sluice::cli;
  return run_command_line(argc, argv,
                          {{"run", add_run},
                           {"replay", add_replay},
                           {"simulate", add_simulate},
                           {"explain", add_explain},
                           {"check", add_check},
                           {"test", add_test},
                           {"serve", add_serve}});
}
