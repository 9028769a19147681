# The verdict on a flag is that of a plain compile of a kernel, whatever shortcuts lead to it. All
# flags are asked about in one call, so that they could hide each other's faults.
include("${ROOT}/tests/support/harness.cmake")
use_own_store()

set(plain nvcc -c -forward-unknown-to-host-compiler -gencode=arch=compute_80,code=sm_80)
file(STRINGS "${ROOT}/tests/data/flags.txt" flags REGEX "^[^#]")
list(LENGTH flags count)
expect_true(count GREATER_EQUAL 60)
file(WRITE "${SOURCE}/flags" "${flags}")
scenario("gpuprobe_enable(CUDA FROM 80-real)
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

# A fault that only a later architecture shows.
file(WRITE "${WORK}/not-90.h" "#if __CUDA_ARCH__ == 900\n#error not for Hopper\n#endif\n")
scenario("gpuprobe_enable(CUDA FROM 80-real 90-real)
  gpuprobe_check_flags(CUDA accepted -O2 --pre-include=${WORK}/not-90.h -lineinfo)
  expect_variable(accepted -O2 -lineinfo)"
)
