# Two thirds of CMake's compiler test are nvcc reading its runtime header, which GPUProbe has just
# read and will read again. Where that can change nothing, the test goes without it.

# Needs: compilers/commands compilers/environment compilers/invoke selection/proof

# `shortcut-<language>` holds the `words` that do so.
_gpuprobe_declare_record(shortcut words)

function(_gpuprobe_plan_shortcut language facts)
  _gpuprobe_fields(${facts} identity command adapter)
  _gpuprobe_get(words adapter-${adapter} api_flags)
  _gpuprobe_settings_for_cmakes_test(settings)
  if(words AND language STREQUAL "CUDA" AND settings STREQUAL "")
    _gpuprobe_prove_once(problem "${identity} ${command}" "" _gpuprobe_try_shortcut ${facts})
    if(problem STREQUAL "")
      _gpuprobe_record(shortcut-${language} words)
    endif()
  endif()
endfunction()

# All that could add a flag to the test. One flag needs the header, and another fails on its warnings.
function(_gpuprobe_settings_for_cmakes_test out)
  _gpuprobe_environment_words(words)
  _gpuprobe_without_options(settings nvcc "${words}" host_compiler)
  get_cmake_property(names VARIABLES)
  list(
    FILTER names
    INCLUDE
    REGEX "^CMAKE_(CUDA_(FLAGS|COMPILER_ARG1)|TOOLCHAIN_FILE|USER_MAKE_RULES)"
  )
  foreach(name IN LISTS names)
    string(APPEND settings "${${name}}")
  endforeach()
  string(STRIP "${settings}$ENV{CUDAFLAGS}" settings)
  set(${out} "${settings}" PARENT_SCOPE)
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
function(_gpuprobe_enter_environment_of_cmakes_test language)
  _gpuprobe_hide_flags_in_environment()
  _gpuprobe_fields(shortcut-${language} words)
  if(words)
    string(JOIN " " flags "$ENV{NVCC_APPEND_FLAGS}" ${words})
    _gpuprobe_override_environment(NVCC_APPEND_FLAGS "${flags}")
  endif()
endfunction()
