# Users' probes get, in a batch, the answer that they get alone.
include("${ROOT}/tests/support/harness.cmake")
include("${ROOT}/tests/support/reports.cmake")

set(list_CUDA 80-real)
set(list_HIP gfx90a)
file(WRITE "${SOURCE}/own/helper.h" "#define HELPED 1\n")
string(ASCII 239 187 191 byte_order_mark)
file(
  WRITE
  "${SOURCE}/own/probe.cu"
  "${byte_order_mark}#include \"helper.h\"\r\n__global__ void k(int *p) { *p = HELPED; }\r\n"
)
file(
  WRITE
  "${SOURCE}/features.cmake"
  [=[
  add_library(helper INTERFACE)
  add_library(library INTERFACE)
  target_include_directories(helper INTERFACE "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/own>")
  target_compile_features(helper INTERFACE cxx_std_17)
  target_link_libraries(library INTERFACE "$<BUILD_INTERFACE:m;$<$<BOOL:ON>:helper>>")

  set(yes "")
  set(no "")
  function(feature answer name)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "")
    gpuprobe_define_feature(${name} ${arg_UNPARSED_ARGUMENTS})
    set(${answer} ${${answer}} ${name} PARENT_SCOPE)
  endfunction()
  feature(yes plain CODE "__global__ void k(int *p) { *p = 1; }")
  feature(no derails CODE "__global__ void k(int *p) { if (*p { ( } }")
  feature(yes same_name CODE "__global__ void k(int *p) { *p = 2; }")
  feature(yes donor CODE "__global__ void gift() {}")
  feature(no uses_name CODE "__global__ void k(int *p) { *p = sizeof(&gift); }")
  feature(no global_clash CODE "__global__ void size_t(int *p) {}")
  feature(yes defines CODE "#define LEAK 1\n__global__ void k() {}")
  feature(no uses_macro CODE "__global__ void k(int *p) { *p = LEAK; }")
  feature(yes includes CODE "#include <cfenv>\n__global__ void k(int *p) { *p = FE_UPWARD; }")
  feature(no uses_header CODE "__global__ void k(int *p) { *p = FE_UPWARD; }")
  feature(no bad_assembly CODE "__global__ void k() { asm volatile(\"bogus;\"); }")
  feature(no host_only CODE "__global__ void k() {}\n#if !defined(__CUDA_ARCH__) && !defined(__HIP_DEVICE_COMPILE__)\n#error host\n#endif")
  feature(no lost_header CODE "__global__ void k() {}" INCLUDES no/such.h)
  feature(yes from_file SOURCE own/probe.cu)
  feature(yes with_options CODE "__global__ void k() { static_assert(sizeof(WHO) == 7, \"\"); }" OPTIONS "-DWHO=\"a b(c)\"")
  feature(yes with_library CODE "__global__ void k() { static_assert(HELPED && __cplusplus >= 201703L, \"\"); }"
          INCLUDES helper.h LINK_LIBRARIES library)
  feature(no assert CODE "__global__ void k() { hides_the_catalog(); }")

  gpuprobe_check_features(${TC} ${yes} ${no})
  string(TOUPPER "${yes}" yes)
  string(TOUPPER "${no}" no)
  foreach(name IN LISTS yes)
    expect_variable(GPUPROBE_${TC}_HAS_${name} TRUE)
  endforeach()
  foreach(name IN LISTS no)
    expect_variable(GPUPROBE_${TC}_HAS_${name} FALSE)
  endforeach()

  add_library(user OBJECT user.cu)
  set_source_files_properties(user.cu PROPERTIES LANGUAGE ${TC})
  target_link_libraries(user PRIVATE GPUProbe::${TC}::with_options GPUProbe::${TC}::with_library)
]=]
)
file(WRITE "${SOURCE}/user.cu" "#include <helper.h>\nstatic_assert(sizeof(WHO) == 7, \"\");\n")
expect_engines_agree("gpuprobe_enable(${TC} DEFAULT ${list_${TC}})\ninclude(features.cmake)")
build()
