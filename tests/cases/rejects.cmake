# With the offline compiler and with its runtime compiler.
include("${ROOT}/tests/support/harness.cmake")

function(write_kernel name)
  list(JOIN ARGN "\n" lines)
  string(REPLACE "@" ";" lines "${lines}")
  file(WRITE "${SOURCE}/${name}.cu" "__global__ void k(int *p) {\n${lines}\n}\n")
endfunction()

file(COPY "${ROOT}/examples/reject_test/atomic_inc.cu" DESTINATION "${SOURCE}")
write_kernel(swapped "*p = 1@ // expect-error" "*p = nope@")
write_kernel(accepted "*p = nope@ // expect-error: nope\r" "*p = 1@ // expect-error")
write_kernel(other_message "*p = nope + sizeof(double)@ // expect-error: double")
write_kernel(lost_header "#include <no/such.h>" "*p = nope@ // expect-error")
write_kernel(unmarked "*p = nope@")
write_kernel(with_library "*p = FROM_LIBRARY@" "*p = nope@ // expect-error")

set(enable_CUDA "gpuprobe_enable(CUDA DEFAULT 80)\ngpuprobe_enable(NVRTC)\nset(RTC NVRTC)\n")
set(enable_HIP "gpuprobe_enable(HIP DEFAULT gfx90a)\ngpuprobe_enable(HIPRTC)\nset(RTC HIPRTC)\n")
file(
  WRITE
  "${SOURCE}/checks.cmake"
  [[
  function(fails file regex)
    gpuprobe_check_rejects(${TC} holds SOURCE ${file}.cu)
    expect_match("${holds} ${holds_REASON}" "^FALSE [^ ]*${file}.cu${regex}")
  endfunction()
  foreach(toolchain IN ITEMS ${TC} ${RTC})
    gpuprobe_check_rejects(${toolchain} holds SOURCE atomic_inc.cu)
    expect_variable(holds TRUE)
    gpuprobe_add_reject_test(${toolchain} NAME library_${toolchain} SOURCE with_library.cu LINK_LIBRARIES library)
  endforeach()
  fails(swapped ":3: wrongly rejected.*nope")
  fails(accepted ":3: wrongly accepted on [0-9a-z]+$")
  fails(other_message ":2: rejected on [^ ]+, but not with 'double'")
  fails(lost_header ":2: a header is missing.*no/such.h")

  enable_testing()
  add_library(library INTERFACE)
  target_compile_definitions(library INTERFACE FROM_LIBRARY=1)
]]
)
scenario("${enable_${TC}}include(checks.cmake)")
run("${CMAKE_CTEST_COMMAND}" --test-dir "${BUILD}" --output-on-failure)
expect_match("${output}" "100% tests passed.* out of 2")

# The test reads the file when it runs.
write_kernel(with_library "*p = FROM_LIBRARY@ // expect-error")
run("${CMAKE_CTEST_COMMAND}" --test-dir "${BUILD}" --output-on-failure -R "_${TC}$" EXIT nonzero)
expect_match("${output}" "with_library.cu:2: wrongly accepted")

scenario_fails(
  "${enable_${TC}}gpuprobe_check_rejects(${TC} holds SOURCE unmarked.cu)" "has no line that ends in"
)
