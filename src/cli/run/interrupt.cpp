#include "cli/run/interrupt.hpp"

#include <atomic>
#include <csignal>
#include <initializer_list>

namespace sluice::cli {
namespace {

std::atomic<bool> asked_to_stop = false;

void ask_to_stop(int signal) {
  asked_to_stop = true;
  std::signal(signal, SIG_DFL);
}

}  // namespace

void defer_interrupts() {
  for (const int signal : {SIGINT, SIGTERM}) {
    // A shell's background job ignores Ctrl-C, and should go on doing so.
    if (std::signal(signal, ask_to_stop) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
}

bool interrupted() { return asked_to_stop; }

}  // namespace sluice::cli
