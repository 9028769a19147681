# A wrapper around nvcc, to count its starts and inject faults. It runs ${WORK}/fault.sh first, if
# that exists, which is not a change to the compiler.

use_own_store()
find_program(real_nvcc nvcc REQUIRED)
set(WRAPPER "${WORK}/bin/nvcc")
write_script("${WRAPPER}" "echo \"$*\" >>'${WORK}/starts'
[ ! -e '${WORK}/fault.sh' ] || . '${WORK}/fault.sh'
exec '${real_nvcc}' \"$@\""
)
list(APPEND LANE_OPTIONS "-DCMAKE_CUDA_COMPILER=${WRAPPER}")

# The command lines since the last call.
function(take_starts out)
  file(TOUCH "${WORK}/starts")
  file(READ "${WORK}/starts" starts)
  file(REMOVE "${WORK}/starts")
  set(${out} "${starts}" PARENT_SCOPE)
endfunction()
