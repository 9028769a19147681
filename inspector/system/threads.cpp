#include "system/threads.h"

#include "system/platform.h"

#include <atomic>
#include <exception>
#include <vector>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace gpuprobe {
namespace {

std::atomic<int> idle_cores{0};

struct Job {
  const std::function<void(size_t)> &work;
  std::vector<std::exception_ptr> errors;
  std::atomic<size_t> next{0};

  // False once none is left. After an error no more are begun, and all earlier ones have been.
  bool do_next() {
    const size_t index = next++;
    if (index >= errors.size())
      return false;
    try {
      work(index);
    } catch (...) {
      errors[index] = std::current_exception();
      next = errors.size();
    }
    return true;
  }

  void help() {
    while (do_next()) {
    }
    ++idle_cores;
  }
};

constexpr size_t stack_size = size_t(256) << 10U;

#ifdef _WIN32
using Thread = HANDLE;

DWORD WINAPI help_with(void *job) {
  static_cast<Job *>(job)->help();
  return 0;
}

bool start_thread(Thread &thread, Job &job) {
  thread = CreateThread(nullptr, stack_size, help_with, &job, 0, nullptr);
  return thread != nullptr;
}

void join_thread(Thread thread) {
  WaitForSingleObject(thread, INFINITE);
  CloseHandle(thread);
}
#else
using Thread = pthread_t;

void *help_with(void *job) {
  static_cast<Job *>(job)->help();
  return nullptr;
}

bool start_thread(Thread &thread, Job &job) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, stack_size);
  const int problem = pthread_create(&thread, &attributes, help_with, &job);
  pthread_attr_destroy(&attributes);
  return problem == 0;
}

void join_thread(Thread thread) { pthread_join(thread, nullptr); }
#endif

void hire_idle_cores(std::vector<Thread> &helpers, Job &job) {
  while (idle_cores > 0 && helpers.size() < helpers.capacity() &&
         job.next + 1 < job.errors.size()) {
    Thread thread{};
    if (--idle_cores < 0 || !start_thread(thread, job)) {
      ++idle_cores;
      return;
    }
    helpers.push_back(thread);
  }
}

} // namespace

void set_thread_count(int count) {
  idle_cores = count - 1;
#ifdef __GLIBC__
  // Each thread unpacks one image after another. Giving their memory back between two of them
  // would take a tenth of the time.
  constexpr int most_kept = 32 << 20;
  mallopt(M_MMAP_THRESHOLD, most_kept);
  mallopt(M_TRIM_THRESHOLD, 2 * most_kept);
#endif
}

void in_parallel(size_t count, const std::function<void(size_t)> &work) {
  Job job{work, std::vector<std::exception_ptr>(count)};
  // Nothing may throw while they run.
  std::vector<Thread> helpers;
  helpers.reserve(count < 256 ? count : 256);
  do
    hire_idle_cores(helpers, job);
  while (job.do_next());
  // While this thread waits, its core serves the others.
  ++idle_cores;
  for (const Thread &helper : helpers)
    join_thread(helper);
  --idle_cores;
  for (const std::exception_ptr &error : job.errors) {
    if (error)
      std::rethrow_exception(error);
  }
}

} // namespace gpuprobe
