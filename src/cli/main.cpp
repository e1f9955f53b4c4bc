#include "cli/commands.hpp"

int main(int argc, char** argv) {
  using namespace sluice::cli;
  return run_command_line(argc, argv, [](Command& program) {
    add_run(program);
    add_replay(program);
    add_simulate(program);
    add_explain(program);
    add_check(program);
    add_test(program);
    add_serve(program);
  });
}
