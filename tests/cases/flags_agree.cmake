# The verdict on a flag is that of a plain compile of a kernel, whatever shortcuts lead to it. All
# flags are asked about in one call, so that they could hide each other's faults.
include("${ROOT}/tests/support/harness.cmake")

set(list 80-real 90-real)
set(
  plain
  nvcc
  -c
  -forward-unknown-to-host-compiler
  -gencode=arch=compute_80,code=sm_80
  -gencode=arch=compute_90,code=sm_90
)
file(STRINGS "${ROOT}/tests/data/flags.txt" flags REGEX "^[^#]")
list(LENGTH flags count)
expect_true(count GREATER_EQUAL 60)
file(WRITE "${SOURCE}/flags" "${flags}")
scenario("gpuprobe_enable(CUDA FROM ${list})
  file(READ flags flags)
  gpuprobe_check_flags(CUDA accepted \${flags})
  file(WRITE \"${WORK}/accepted\" \"\${accepted}\")"
)
file(READ "${WORK}/accepted" accepted)

file(WRITE "${WORK}/k.cu" "__global__ void k() {}\n")
set(compiling "")
foreach(flag IN LISTS flags)
  separate_arguments(words UNIX_COMMAND "${flag}")
  execute_process(
    COMMAND ${plain} k.cu ${words}
    WORKING_DIRECTORY "${WORK}"
    RESULT_VARIABLE status
    OUTPUT_QUIET
    ERROR_QUIET
  )
  if(status EQUAL 0)
    list(APPEND compiling "${flag}")
  endif()
endforeach()
expect_equal("${accepted}" "${compiling}")
list(LENGTH accepted count)
expect_true(count GREATER 20 AND count LESS 45)
