# A project that calls every public command: a reconfigure starts no compiler, and no variable of
# the project's changes an answer.
include("${ROOT}/tests/support/harness.cmake")
include("${ROOT}/tests/support/wrapper.cmake")

file(COPY "${ROOT}/examples/reject_test/atomic_inc.cu" DESTINATION "${SOURCE}")
file(WRITE "${SOURCE}/kernel.cu" "__global__ void k() {}\n")
file(WRITE "${SOURCE}/other.cu" "")
set(
  body
  [=[
  gpuprobe_enable(CUDA DEFAULT 70 80-real 90 MINIMUM 75 OPTIONS $<1:-DOPTION>)
  gpuprobe_enable(NVRTC)
  gpuprobe_enable(HIP OPTIONAL)
  add_library(headers INTERFACE)
  target_link_libraries(headers INTERFACE $<1:GPUProbe::CUDA>)
  gpuprobe_define_feature(own CODE "__global__ void k() {}" LINK_LIBRARIES headers)
  gpuprobe_define_feature(lacking CODE "__global__ void k() { nope(); }" LINK_LIBRARIES headers)
  gpuprobe_check_features(CUDA own lacking wgmma cluster nop RUN)
  gpuprobe_check_features(NVRTC cp_async wgmma)
  gpuprobe_architectures(CUDA ARCHITECTURES REQUIRES wgmma FORMAT flags)
  gpuprobe_check_flags(CUDA FLAGS -O2 --bogus TARGET test::flags)
  gpuprobe_check_flags(CUDA LINK_FLAGS LINKER:--as-needed LINK)
  gpuprobe_check_rejects(CUDA HOLDS SOURCE atomic_inc.cu)
  gpuprobe_add_reject_test(CUDA NAME rejects SOURCE atomic_inc.cu LINK_LIBRARIES headers)
  add_library(kernels STATIC)
  gpuprobe_target_sources(kernels REQUIRES wgmma SOURCES kernel.cu IF_NONE other.cu DEFINE BUILT)
  gpuprobe_add_image_test(kernels)
  gpuprobe_config_header(kernels config.h PREFIX K)
  gpuprobe_export(kernels DESTINATION lib PREFIX K)
  gpuprobe_report(JSON report.json MARKDOWN report.md HTML report.html)
  file(WRITE "${CMAKE_BINARY_DIR}/results" "${ARCHITECTURES} ${FLAGS} ${LINK_FLAGS} ${HOLDS}")
]=]
)
file(GLOB commands RELATIVE "${ROOT}/modules" "${ROOT}/modules/gpuprobe_*.cmake")
foreach(command IN LISTS commands)
  string(REPLACE .cmake "[(]" call ${command})
  expect_match("${body}" "${call}")
endforeach()

function(read_answers out)
  file(STRINGS "${BUILD}/CMakeCache.txt" answers REGEX "^GPUPROBE_")
  foreach(
    file
    IN
    ITEMS
      results
      report.json
      report.md
      report.html
      kernels-include/config.h
      kernels-gpu.cmake
      build.ninja
  )
    file(READ "${BUILD}/${file}" text)
    string(REGEX REPLACE "(cmTC_|program-)[0-9a-f]+|tmpxft_[-_0-9a-f]+" "" text "${text}")
    string(APPEND answers "${text}")
  endforeach()
  set(${out} "${answers}" PARENT_SCOPE)
endfunction()

# The inspector is built in the second tree, among the project's variables. The first borrows it.
file(GLOB inspectors "$ENV{XDG_CACHE_HOME}/gpuprobe/gpuprobe-store/*-inspect-*")
file(COPY ${inspectors} DESTINATION "${BUILD}/CMakeFiles/GPUProbe/gpuprobe-store")

list(APPEND LANE_OPTIONS -DCMAKE_HIP_COMPILER=NOTFOUND)
scenario("${body}")
read_answers(clean)
take_starts(_)
configure()
take_starts(starts)
expect_equal("${starts}" "")
expect_no_match("${output}" "new questions")

file(GLOB_RECURSE modules "${ROOT}/modules/*")
set(names "")
foreach(module IN LISTS modules)
  file(READ "${module}" text)
  string(REGEX MATCHALL "[A-Za-z0-9_]+" words "${text}")
  list(APPEND names ${words})
endforeach()
list(FILTER names INCLUDE REGEX "^[a-z]")
list(REMOVE_DUPLICATES names)
expect_true(first IN_LIST names AND definition IN_LIST names)
list(TRANSFORM names REPLACE ".+" "set(\\0 \"poison%%1\" CACHE STRING \"\")\n")
string(CONCAT poison ${names})
string(REPLACE %% ";" poison "${poison}")
file(REMOVE_RECURSE "${BUILD}")
scenario("${poison}${body}")
read_answers(poisoned)
expect_equal("${poisoned}" "${clean}")
