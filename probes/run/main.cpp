// The run harness. Its arguments are tasks of five words:
//
//   <id> <device> <kind> <module> <kernel prefix>
//
// It prints "@begin <id>" and "@end <id> <outcome> <reason>" around whatever the kernel prints. A
// fault poisons the context for good, so it stops after one; the caller starts it again.
#include "session.h"

#include <cstdio>
#include <cstdlib>
#include <map>
#include <utility>

// The one kernel that is built into the program, as a project's kernels are.
__global__ void nop(int *ran) { *ran = 1; }

namespace {

using gpuprobe::Result;
using gpuprobe::Session;

struct Task {
  std::string id;
  int device;
  std::string kind; // nop, or any of plain, checked, cooperative, assert and trap, joined by "+"
  std::string module;
  std::string prefix;
};

bool is(const Task &task, const char *kind) { return task.kind.find(kind) != std::string::npos; }

Result run_nop(Session &session) {
  session.run([&] {
    GPUPROBE_LAUNCH(nop, 1, 1, session.flag());
    return gpuprobe::launch_status();
  });
  const bool ran = session.flag_is_set();
  return session.result(ran ? Result{"right", ""} : Result{"wrong", "the kernel did not run"});
}

gpuprobe::Module module_of(Session &session, const Task &task) {
  static std::map<std::pair<int, std::string>, gpuprobe::Module> loaded;
  gpuprobe::Module &module = loaded[std::make_pair(task.device, task.module)];
  if (module == nullptr)
    session.attempt("loading", [&] { return gpuprobe::load_module(&module, task.module.c_str()); });
  return module;
}

void run_grid(Session &session, const Task &task) {
  session.run_from(module_of(session, task), task.prefix + "probe", gpuprobe::blocks,
                   gpuprobe::block_size, is(task, "cooperative"));
}

Result run_and_check(Session &session, const Task &task) {
  run_grid(session, task);
  if (session.flag_is_set())
    return session.result({"wrong", "a thread computed a wrong result"});
  if (is(task, "checked"))
    session.run_from(module_of(session, task), task.prefix + "check", 1, 1, false);
  if (session.flag_is_set())
    return session.result({"wrong", "the final value is not the expected one"});
  return session.result({"right", ""});
}

// A clean control launch first: a kernel that always dies proves nothing.
Result run_to_its_end(Session &session, const Task &task) {
  run_grid(session, task);
  if (session.error() != 0)
    return session.result({});
  session.arm();
  // AMD's runtime ends the process in place of returning an error.
  std::puts("@armed");
  std::fflush(stdout);
  run_grid(session, task);
  const bool asserted = session.error() == gpuprobe::assertion_failed;
  if (session.kernel_faulted() && asserted == is(task, "assert"))
    return {"right", ""};
  return session.result({"wrong", "the runtime reported no " + task.kind});
}

Result run(Session &session, const Task &task) {
  if (is(task, "nop"))
    return run_nop(session);
  if (is(task, "assert") || is(task, "trap"))
    return run_to_its_end(session, task);
  return run_and_check(session, task);
}

} // namespace

int main(int argc, char **argv) {
  for (char **words = argv + 1; argv + argc - words >= 5; words += 5) {
    const int device = static_cast<int>(std::strtol(words[1], nullptr, 10));
    const Task task{words[0], device, words[2], words[3], words[4]};
    std::printf("@begin %s\n", task.id.c_str());
    std::fflush(stdout);
    Session session(task.device);
    const Result result = run(session, task);
    std::printf("\n@end %s %s %s\n", task.id.c_str(), result.outcome.c_str(),
                result.reason.c_str());
    std::fflush(stdout);
    if (session.kernel_faulted())
      break;
  }
  return 0;
}
