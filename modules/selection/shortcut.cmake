# Two thirds of CMake's compiler test are nvcc reading its runtime header, which the proof of the toolchain
# reads anyway. Where a trial shows that the test passes without the header, it goes without.

# Needs: compilers/environment compilers/invoke selection/proof

# True if it does. The trial then also stands for the compile by hand.
function(_gpuprobe_plan_shortcut out language facts)
  set(${out} FALSE PARENT_SCOPE)
  _gpuprobe_fields(${facts} identity command adapter)
  _gpuprobe_get(shortcut adapter-${adapter} api_flags)
  if(shortcut AND language STREQUAL "CUDA")
    _gpuprobe_doubts_about_cmakes_test(problem)
    if(problem STREQUAL "")
      _gpuprobe_prove_once(problem "${identity} ${command}" _gpuprobe_try_shortcut ${facts})
    endif()
    if(problem STREQUAL "")
      _gpuprobe_record(enabling shortcut)
      set(${out} TRUE PARENT_SCOPE)
    endif()
  endif()
endfunction()

# The trial has the language's flags and the environment's, and the test may get others: one that needs the
# header, or fails on a warning. An optional toolchain must fail on the header's own warnings, too.
function(_gpuprobe_doubts_about_cmakes_test out)
  _gpuprobe_fields(enabling optional)
  _gpuprobe_property(others DIRECTORY PROPERTY COMPILE_OPTIONS)
  _gpuprobe_read(text "${CMAKE_TOOLCHAIN_FILE}")
  get_cmake_property(names VARIABLES)
  list(FILTER names INCLUDE REGEX "^CMAKE_CUDA_(FLAGS|COMPILER_ARG1)")
  if(optional)
    _gpuprobe_environment_words(words)
    string(APPEND others " $ENV{CUDAFLAGS} ${words}")
  else()
    list(FILTER names INCLUDE REGEX "_FLAGS_")
  endif()
  foreach(name IN LISTS names)
    string(APPEND others " ${${name}}")
  endforeach()
  string(
    REGEX MATCH
    "-include|-imacros|-optf|-options-file|[-/]FI|Werror|[-/]WX"
    doubt
    "${others} ${text}"
  )
  set(
    ${out}
    "${doubt}${CMAKE_USER_MAKE_RULES_OVERRIDE}${CMAKE_USER_MAKE_RULES_OVERRIDE_CUDA}"
    PARENT_SCOPE
  )
endfunction()

# The test's program is CMake's to change, so it is tried.
function(_gpuprobe_try_shortcut out_problem facts)
  _gpuprobe_fields(${facts} command adapter)
  _gpuprobe_fields(adapter-${adapter} api_flags object_flags)
  set(text "#include \"${CMAKE_ROOT}/Modules/CMakeCUDACompilerABI.cu\"\n")
  _gpuprobe_compile(verdict _ ${adapter} "${command};${api_flags};${object_flags}" "${text}")
  string(REPLACE yes "" problem ${verdict})
  set(${out_problem} "${problem}" PARENT_SCOPE)
endfunction()

# Until _gpuprobe_restore_environment(). CMake would keep flags that it got in any other way.
function(_gpuprobe_enter_environment_of_cmakes_test)
  _gpuprobe_hide_flags_in_environment()
  _gpuprobe_fields(enabling shortcut)
  if(shortcut)
    string(JOIN " " flags "$ENV{NVCC_APPEND_FLAGS}" ${shortcut})
    _gpuprobe_override_environment(NVCC_APPEND_FLAGS "${flags}")
  endif()
endfunction()
