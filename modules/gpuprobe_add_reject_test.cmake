#[=[
gpuprobe_add_reject_test(<TC> NAME <name> SOURCE <file> [LINK_LIBRARIES <target>...])

Adds a CTest test that judges `<file>` as `gpuprobe_check_rejects` does. It reads the file and its
headers when the test runs. `LINK_LIBRARIES` gives it those targets' usage requirements, as they
stand at the end of the directory.
]=]
function(gpuprobe_add_reject_test _toolchain)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "NAME;SOURCE" LINK_LIBRARIES)
  _gpuprobe_check_keywords(gpuprobe_add_reject_test "NAME;SOURCE;LINK_LIBRARIES" LINK_LIBRARIES)
  _gpuprobe_require_arguments(gpuprobe_add_reject_test NAME SOURCE)
  _gpuprobe_begin_command("${_toolchain}")
  cmake_path(ABSOLUTE_PATH arg_SOURCE NORMALIZE OUTPUT_VARIABLE file)
  _gpuprobe_names(names "${architectures}")
  set(libraries "${arg_LINK_LIBRARIES}")
  string(SHA1 test "${CMAKE_CURRENT_BINARY_DIR} ${arg_NAME}")
  _gpuprobe_work_directory(work)
  set(directory "${work}/tests/${test}")
  _gpuprobe_record(${test} context names file libraries directory)
  cmake_language(EVAL CODE "cmake_language(DEFER CALL _gpuprobe_save_reject_test ${test})")
  _gpuprobe_timeout(timeout)
  add_test(
    NAME "${arg_NAME}"
    COMMAND
      "${CMAKE_COMMAND}" -Dtest=${test} -DGPUPROBE_TIMEOUT=${timeout} -P
      "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/checks/scripts/reject_test.cmake"
    WORKING_DIRECTORY "${directory}"
  )
endfunction()

# A script cannot call try_compile(), so the test gets every record that would need one.
function(_gpuprobe_save_reject_test test)
  _gpuprobe_fields(${test} context libraries directory)
  _gpuprobe_usage_of_libraries(usage "${libraries}")
  _gpuprobe_record(${test} usage)
  _gpuprobe_fields(${context} facts parent)
  set(records ${test} ${context} ${facts})
  if(NOT parent STREQUAL "")
    _gpuprobe_rtc_driver(_ ${context})
    set(context ${parent})
  endif()
  foreach(each IN ITEMS "" "${usage}")
    _gpuprobe_compile_command(_ ${context} "${each}")
    _gpuprobe_command_record(record ${context} "${each}")
    list(APPEND records ${record})
  endforeach()
  _gpuprobe_save_records("${directory}/records.cmake" "${records}")
endfunction()
