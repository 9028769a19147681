# Enable, ask, build: on every lane, and with the generators in turn.
include("${ROOT}/tests/support/harness.cmake")
use_own_store()

if(LANE MATCHES "cmake-4")
  set(GENERATOR "Ninja Multi-Config")
elseif(LANE MATCHES "clang|cmake-3")
  set(GENERATOR "Unix Makefiles")
endif()
set(facts "75 80" cp_async 80 cuda_runtime.h)
if(LANE MATCHES "hip-nvidia")
  set(facts "75 80" cp_async 80 hip/hip_runtime.h)
elseif(TC STREQUAL "HIP")
  set(facts "gfx90a gfx1030" mfma gfx90a hip/hip_runtime.h)
endif()
list(POP_FRONT facts list feature having header)
string(TOUPPER ${feature} FEATURE)

file(
  WRITE
  "${SOURCE}/main.cu"
  "#include <${header}>
__global__ void kernel() {}
int main(int argc, char **) { if (argc > 1) kernel<<<1, 1>>>(); }\n"
)
file(WRITE "${SOURCE}/fast.cu" "#include <${header}>\n__global__ void fast() {}\n")
scenario("
gpuprobe_enable(${TC} DEFAULT ${list})
expect_variable(GPUPROBE_${TC}_FOUND TRUE)
expect_variable(CMAKE_${TC}_ARCHITECTURES ${list})
expect_match(\"\${GPUPROBE_${TC}_VERSION} \${GPUPROBE_${TC}_HOST_COMPILER_ID}\" [[^[0-9]+\\.[0-9.]+ (GNU|Clang)$]])
gpuprobe_check_features(${TC} assert ${feature} wgmma)
expect_variable(GPUPROBE_${TC}_HAS_ASSERT TRUE)
expect_variable(GPUPROBE_${TC}_HAS_${FEATURE} FALSE)
expect_variable(GPUPROBE_${TC}_${FEATURE}_ARCHITECTURES ${having})
expect_true(TARGET GPUProbe::${TC}::${feature} AND NOT TARGET GPUProbe::${TC}::wgmma)
gpuprobe_check_flags(${TC} flags -DANSWER=42 --bogus TARGET test::flags)
expect_variable(flags -DANSWER=42)
add_executable(main main.cu)
set_source_files_properties(main.cu PROPERTIES LANGUAGE ${TC})
target_link_libraries(main PRIVATE GPUProbe::${TC} test::flags)
gpuprobe_target_sources(main REQUIRES ${feature} SOURCES fast.cu)
"
)
build()
configure()
expect_no_match("${output}" "new questions")

if(LANE MATCHES "^clang")
  expect_no_match("${output}" "leaves out")
  list(TRANSFORM LANE_OPTIONS REPLACE " --cuda-include-ptx=all" "")
  configure("-DCMAKE_PREFIX_PATH=${TOOLS}/nvcc-12.0")
  string(REGEX MATCH "leaves[ \n]+out" warning "${output}")
  expect_match("${LANE} ${warning}" "^(clang-19 |clang-22 leaves out)$")
endif()
