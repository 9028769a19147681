# The header has the right values, without a warning, for every compiler that reads it.
include("${ROOT}/tests/support/harness.cmake")

if(TC STREQUAL "CUDA")
  set(
    facts
    "75-real 80 90-real"
    wgmma
    cp_async
    86
    NVRTC
  )
  # What each pass must say: its name, the warp size, and the two features.
  set(
    passes
    [[
#if __CUDA_ARCH__ == 750
#define EXPECTED "75", 32, 0, 0
#elif __CUDA_ARCH__ == 800
#define EXPECTED "80", 32, 0, 1
#elif defined(__CUDA_ARCH_FEAT_SM90_ALL)
#define EXPECTED "90a", 32, 1, 1
#elif __CUDA_ARCH__ == 900
#define EXPECTED "90", 32, 0, 1
#else
#define EXPECTED "unknown", 32, 0, 0
#endif]]
  )
  set(
    dispatch
    "can_run(has_wgmma, 9, 0) && !can_run(has_wgmma, 10, 0) && can_run(has_cp_async, 12, 0) &&
      !can_run(has_cp_async, 7, 5) && can_run(has_nop, 7, 5) && !can_run(has_nop, 7, 0) && !can_run(has_nop, \"gfx90a\")"
  )
else()
  set(
    facts
    "gfx906 gfx90a:xnack- gfx1030"
    mfma
    wave32
    gfx908
    HIPRTC
  )
  set(
    passes
    [[
#if defined(__gfx906__)
#define EXPECTED "gfx906", 64, 0, 0
#elif defined(__gfx90a__)
#define EXPECTED "gfx90a:xnack-", 64, 1, 0
#elif defined(__gfx1030__)
#define EXPECTED "gfx1030", 32, 0, 1
#else
#define EXPECTED "unknown", 64, 0, 0
#endif]]
  )
  set(
    dispatch
    "can_run(has_mfma, \"gfx90a:sramecc+:xnack-\") && !can_run(has_mfma, \"gfx90a:xnack+\") &&
      !can_run(has_mfma, \"gfx906\") && can_run(has_wave32, \"gfx1030\") && !can_run(has_nop, \"gfx103\") && !can_run(has_nop, 9, 0)"
  )
endif()
list(
  POP_FRONT
  facts
  list
  first
  second
  stranger
  rtc
)
string(TOUPPER ${first} FIRST)
string(TOUPPER ${second} SECOND)

file(
  WRITE
  "${SOURCE}/values.h"
  "#if !defined(__CUDACC_RTC__)
// Not a flag, since nvcc's own headers break it.
#pragma GCC diagnostic error \"-Wundef\"
#endif
#include <lib/config.hpp>
#include <other.h>
#if LIB_DEVICE_PASS
${passes}
#else
#define EXPECTED \"host\", 0, 0, 0
#endif
#if LIB_DETAIL_RTC
#define CONSTEXPR __device__ constexpr
#else
#define CONSTEXPR constexpr
#endif
CONSTEXPR bool same(const char *a, const char *b) { return *a == *b && (!*a || same(a + 1, b + 1)); }
CONSTEXPR bool is(const char *name, int warp, int first, int second) {
  return same(name, LIB_ARCH_NAME) && warp == LIB_WARP_SIZE && first == LIB_HAS_${FIRST} && second == LIB_HAS_${SECOND};
}
static_assert(is(EXPECTED), \"this pass\");
static_assert(LIB_ANY_${FIRST} && !LIB_ALL_${FIRST} && LIB_ALL_NOP && !LIB_ANY_TCGEN05, \"the build\");
static_assert(LIB_CPP_DIALECT >= 2011 && OTHER_ALL_NOP && COMPILER, \"the compiler\");
LIB_NAMESPACE_BEGIN
struct Inside {};
LIB_NAMESPACE_END
typedef my::lib::Inside Outside;
"
)
foreach(name IN ITEMS kernel narrowed stranger)
  file(WRITE "${SOURCE}/${name}.cu" "#include \"values.h\"\n")
endforeach()
file(
  WRITE
  "${SOURCE}/rtc.cu"
  "#include \"values.h\"\n__global__ void k() {}\nint x = nope; // expect-error\n"
)
file(
  WRITE
  "${SOURCE}/main.cpp"
  "#include \"values.h\"
LIB_DEPRECATED(\"gone\") void old();
using namespace my::lib;
int main() { return ${dispatch} ? 0 : 1; }\n"
)

set(compiler LIB_DEVICE_COMPILER_CLANG_${TC})
set(
  warnings
  -Wall
  -Wextra
  -Wundef
  -pedantic
  -Werror
)
if(LANE MATCHES "nvcc")
  set(compiler LIB_DEVICE_COMPILER_NVCC)
  set(warnings -Xcompiler=-Wall,-Wextra,-Werror -Werror=all-warnings)
elseif(LANE MATCHES "clang")
  list(APPEND warnings -Wno-unknown-cuda-version)
endif()
scenario("
  gpuprobe_enable(${TC} DEFAULT ${list})
  gpuprobe_enable(${rtc})
  add_library(lib OBJECT kernel.cu)
  gpuprobe_config_header(lib lib/config.hpp PREFIX LIB NAMESPACE my::lib DESTINATION include)
  gpuprobe_target_sources(lib REQUIRES ${first} SOURCES narrowed.cu)
  gpuprobe_check_features(${TC} ${second} tcgen05)
  add_library(other INTERFACE)
  gpuprobe_config_header(other other.h PREFIX OTHER)
  target_link_libraries(lib PUBLIC other)

  add_library(stranger OBJECT stranger.cu)
  set_target_properties(stranger PROPERTIES ${TC}_ARCHITECTURES ${stranger})
  target_link_libraries(stranger PRIVATE lib)
  set_source_files_properties(kernel.cu stranger.cu PROPERTIES LANGUAGE ${TC})
  foreach(target IN ITEMS lib stranger)
    target_compile_options(\${target} PRIVATE ${warnings} -DCOMPILER=${compiler})
  endforeach()

  add_library(for_rtc INTERFACE)
  target_compile_definitions(for_rtc INTERFACE COMPILER=LIB_DEVICE_COMPILER_${rtc})
  enable_testing()
  gpuprobe_add_reject_test(${rtc} NAME rtc SOURCE rtc.cu LINK_LIBRARIES lib for_rtc)"
)
build()
run("${CMAKE_CTEST_COMMAND}" --test-dir "${BUILD}" --output-on-failure --no-tests=error)

run("${CMAKE}" --install "${BUILD}" --prefix installed)
foreach(
  host
  IN
  ITEMS
    "g++;-std=c++11;-DCOMPILER=LIB_HOST_COMPILER_GCC"
    "clang++-19;-std=c++20;-DCOMPILER=LIB_HOST_COMPILER_CLANG"
)
  run(${host} -Wall -Wextra -Wundef -pedantic -Werror -Iinstalled/include "-I${BUILD}/other-include"
      "${SOURCE}/main.cpp" -o main
  )
  run(./main)
endforeach()

configure()
build()
expect_match("${output}" "no work to do")
