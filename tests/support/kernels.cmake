# For tests of `gpuprobe kernels`.
include("${CMAKE_CURRENT_LIST_DIR}/cli.cmake")

set(KERNELS "${ROOT}/tests/data/kernels")

# Has python/kernels.py apply its <check> to the kernels of <file>. ARGN are further options.
function(expect_kernels check file argument)
  run("${gpuprobe}" kernels "${file}" --json ${ARGN})
  file(WRITE "${WORK}/kernels.json" "${stdout}")
  run(python3 "${ROOT}/tests/python/kernels.py" ${check} kernels.json "${argument}")
  return(PROPAGATE output)
endfunction()

function(expect_kernels_as_cuobjdump file)
  find_program(cuobjdump cuobjdump HINTS "${TOOLS}/cuobjdump/bin" REQUIRED)
  run("${cuobjdump}" -res-usage "${file}")
  file(WRITE "${WORK}/cuobjdump.txt" "${stdout}")
  expect_kernels(cuobjdump "${file}" cuobjdump.txt)
  return(PROPAGATE output)
endfunction()
