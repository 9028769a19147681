# Loading changes no variable, policy or environment, and writes nothing.
include("${ROOT}/tests/support/harness.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/support/helpers.cmake")
use_own_store()

copy_checkout("${WORK}/checkout")
fingerprint(original "${WORK}/checkout")

file(
  WRITE
  "${SOURCE}/state.cmake"
  [[
# Included, not called: a function would see the policies of its definition.
block(SCOPE_FOR VARIABLES)
  get_cmake_property(_variables VARIABLES)
  execute_process(COMMAND "${CMAKE_COMMAND}" -E environment OUTPUT_VARIABLE _state)
  foreach(_variable IN LISTS _variables)
    string(APPEND _state "${_variable}=${${_variable}}\n")
  endforeach()
  foreach(_number RANGE 100 142)
    cmake_policy(GET CMP0${_number} _setting)
    string(APPEND _state "CMP0${_number}=${_setting}\n")
  endforeach()
  file(GLOB_RECURSE _files "${CMAKE_BINARY_DIR}/*")
  list(FILTER _files EXCLUDE REGEX "/cmake_install.cmake$")
  file(WRITE "${CMAKE_SOURCE_DIR}/state.txt" "${_state}${_files}")
endblock()
]]
)

function(expect_no_trace_of loading)
  file(REMOVE_RECURSE "${BUILD}")
  # The old minimum leaves the later policies unset, so that setting one shows.
  file(
    WRITE
    "${SOURCE}/CMakeLists.txt"
    "
cmake_minimum_required(VERSION 3.10)
project(consumer LANGUAGES NONE)
include(state.cmake)
file(RENAME state.txt before.txt)
${loading}
include(state.cmake)
if(NOT COMMAND gpuprobe_enable)
  message(FATAL_ERROR \"GPUProbe was not loaded.\")
endif()"
  )
  configure()
  run(diff "${SOURCE}/before.txt" "${SOURCE}/state.txt")
endfunction()

expect_no_trace_of("include(../checkout/cmake/GPUProbe.cmake)")
expect_no_trace_of("add_subdirectory(../checkout gpuprobe)")

fingerprint(afterwards "${WORK}/checkout")
expect_equal("${afterwards}" "${original}")
