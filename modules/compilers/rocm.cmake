# Finding ROCm, in its own layout and in Debian's.

# Needs: compilers/clang compilers/commands compilers/flags compilers/invoke

function(_gpuprobe_named_rocm_roots out)
  set(
    roots
    "${CMAKE_HIP_COMPILER_ROCM_ROOT};${ROCM_PATH};$ENV{ROCM_PATH};${HIP_PATH};$ENV{HIP_PATH}"
  )
  # AMD's installer for Windows ends HIP_PATH with a backslash, which would escape the separator.
  string(REPLACE "\\" / roots "${roots}")
  list(REMOVE_ITEM roots "")
  set(${out} "${roots}" PARENT_SCOPE)
endfunction()

function(_gpuprobe_ask_hipconfig out option)
  _gpuprobe_named_rocm_roots(roots)
  list(TRANSFORM roots APPEND /bin)
  _gpuprobe_find_on_path(hipconfig hipconfig ${roots})
  _gpuprobe_timeout(timeout)
  execute_process(
    COMMAND "${hipconfig}" ${option}
    TIMEOUT ${timeout}
    OUTPUT_VARIABLE answer
    ERROR_QUIET
    OUTPUT_STRIP_TRAILING_WHITESPACE
  )
  set(${out} "${answer}" PARENT_SCOPE)
endfunction()

function(_gpuprobe_find_hip_clang out)
  _gpuprobe_named_rocm_roots(roots)
  _gpuprobe_clang_in(clang "$ENV{HIP_CLANG_PATH}" "${roots}")
  if(clang STREQUAL "")
    # On Debian, the plain clang++ in hipconfig's folder is not the one that HIP was built for.
    list(TRANSFORM roots APPEND /bin)
    _gpuprobe_find_on_path(hipcc hipcc ${roots})
    _gpuprobe_clang_behind(clang "${hipcc}")
  endif()
  if(clang STREQUAL "")
    _gpuprobe_ask_hipconfig(directory --hipclangpath)
    _gpuprobe_clang_in(clang "${directory}" /opt/rocm)
  endif()
  foreach(name IN ITEMS amdclang++ clang++)
    if(clang STREQUAL "")
      _gpuprobe_find_on_path(candidate ${name} ${roots})
      _gpuprobe_rocm_of_clang(root "${candidate}")
      if(EXISTS "${root}/include/hip/hip_runtime.h")
        set(clang "${candidate}")
      endif()
    endif()
  endforeach()
  set(${out} "${clang}" PARENT_SCOPE)
endfunction()

# The ROCm that <clang> finds by itself, if any.
function(_gpuprobe_rocm_of_clang out clang)
  set(log "")
  if(NOT clang STREQUAL "")
    _gpuprobe_protect(clang "${clang}")
    _gpuprobe_start_compiler(_ log "${clang};-v;-print-targets" "")
  endif()
  _gpuprobe_toolkit_in_log(root "${log}" AMD)
  set(${out} "${root}" PARENT_SCOPE)
endfunction()

# As CMake does since 3.28, unless a compiler is named: then that decides.
function(_gpuprobe_choose_hip_platform out_platform out_problem)
  set(platform "${CMAKE_HIP_PLATFORM}")
  set(origin CMAKE_HIP_PLATFORM)
  if(NOT platform STREQUAL "")
  elseif("${CMAKE_HIP_COMPILER} $ENV{HIPCXX} " MATCHES "(nvcc|clang)[^/\\ ]* ")
    set(platform "${CMAKE_MATCH_1}")
    set(origin "the compiler")
  elseif(NOT "$ENV{HIP_PLATFORM}" STREQUAL "")
    set(platform "$ENV{HIP_PLATFORM}")
    set(origin "the environment's HIP_PLATFORM")
  else()
    _gpuprobe_ask_hipconfig(platform --platform)
    set(origin "hipconfig --platform")
  endif()
  set(${out_problem} "" PARENT_SCOPE)
  if(NOT platform MATCHES "^(nvidia|nvcc)$")
    set(platform amd)
  elseif(CMAKE_VERSION VERSION_LESS 3.28)
    set(problem "HIP's platform is NVIDIA's, says ${origin}, and that needs CMake 3.28.")
    set(
      ${out_problem}
      "${problem} Use a newer CMake, or set CMAKE_HIP_PLATFORM to amd."
      PARENT_SCOPE
    )
  else()
    set(platform nvidia)
  endif()
  set(${out_platform} ${platform} PARENT_SCOPE)
endfunction()

function(_gpuprobe_clang_in out directories roots)
  foreach(root IN LISTS roots)
    list(APPEND directories "${root}/llvm/bin" "${root}/lib/llvm/bin")
  endforeach()
  find_program(
    _gpuprobe_clang
    clang++
    PATHS ${directories} NO_CACHE
    NO_DEFAULT_PATH
    NO_CMAKE_FIND_ROOT_PATH
  )
  if(NOT _gpuprobe_clang)
    set(_gpuprobe_clang "")
  endif()
  set(${out} "${_gpuprobe_clang}" PARENT_SCOPE)
endfunction()

function(_gpuprobe_clang_behind out hipcc)
  # With an architecture named, hipcc does not go looking for a device.
  _gpuprobe_protect_each(command "${CMAKE_COMMAND};-E;env;HIPCC_VERBOSE=1;${hipcc}")
  _gpuprobe_start_compiler(_ said "${command};--offload-arch=gfx90a;--version" "")
  string(REGEX MATCH "hipcc-cmd: \"?([^\n\"]*/clang[-+0-9.a-z]*)" _ "${said}")
  set(${out} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()

# The folder with the HIP runtime that goes with CMAKE_HIP_COMPILER, or nothing.
function(_gpuprobe_find_rocm_root out flags)
  _gpuprobe_named_rocm_roots(roots)
  _gpuprobe_split_command(words "${flags}")
  _gpuprobe_option_paths(in_flags clang_hip "${words}" rocm)
  list(PREPEND roots ${in_flags})
  string(REGEX REPLACE "((/lib)?/llvm)?/bin/[^/]*$" "" around_compiler "${CMAKE_HIP_COMPILER}")
  _gpuprobe_rocm_of_clang(its_own "${CMAKE_HIP_COMPILER}")
  # clang falls back on the system's, which must not win over a ROCm that the compiler is part of.
  if(its_own MATCHES "^/usr(/local)?$")
    list(APPEND roots "${around_compiler}")
  endif()
  list(APPEND roots ${its_own})
  _gpuprobe_first_rocm_root(root "${roots};${around_compiler}")
  if(root STREQUAL "")
    _gpuprobe_ask_hipconfig(configured --rocmpath)
    _gpuprobe_first_rocm_root(root "${configured};/opt/rocm;/usr")
  endif()
  set(${out} "${root}" PARENT_SCOPE)
endfunction()

function(_gpuprobe_first_rocm_root out roots)
  set(${out} "" PARENT_SCOPE)
  list(REMOVE_ITEM roots "")
  foreach(root IN LISTS roots)
    if(EXISTS "${root}/include/hip/hip_runtime.h")
      set(${out} "${root}" PARENT_SCOPE)
      break()
    endif()
  endforeach()
endfunction()

# The fewest flags with which clang finds the HIP runtime in <root> and its device libraries.
function(_gpuprobe_rocm_flags out root flags)
  _gpuprobe_glob(bitcode "${root}" "lib/*/amdgcn/bitcode")
  list(APPEND bitcode lib/amdgcn/bitcode)
  list(GET bitcode 0 bitcode)
  _gpuprobe_split_command(words "${flags}")
  _gpuprobe_probe_words(words clang_hip "${words}")
  _gpuprobe_protect(compiler "${CMAKE_HIP_COMPILER}")
  set(added "")
  foreach(flag IN ITEMS "--rocm-path=${root}" "--rocm-device-lib-path=${root}/${bitcode}")
    _gpuprobe_compile(_ log clang_hip "${compiler};${added};${words};-v;-###;-x;hip;-c" "")
    _gpuprobe_toolkit_in_log(found "${log}" AMD)
    get_filename_component(found "${found}" REALPATH)
    get_filename_component(wanted "${root}" REALPATH)
    if(found STREQUAL wanted AND NOT log MATCHES "cannot find ROCm device library;")
      break()
    endif()
    _gpuprobe_protect(flag "${flag}")
    list(APPEND added "${flag}")
  endforeach()
  # Debian's clang 15 takes that HIP for 3.5, and then leaves out device malloc. hipcc tells it too.
  if(log MATCHES "Found HIP installation: [^\n]*, version 3\\.5\\.0")
    _gpuprobe_read(declared "${root}/share/hip/version")
    if(declared MATCHES "MAJOR=([0-9]+).*MINOR=([0-9]+).*PATCH=([0-9]+)")
      list(APPEND added --hip-version=${CMAKE_MATCH_1}.${CMAKE_MATCH_2}.${CMAKE_MATCH_3})
    endif()
  endif()
  _gpuprobe_flags_against_shadowing(more "${root}" "${words}")
  _gpuprobe_join_command(added "${added};${more}")
  string(STRIP "${added}" added)
  set(${out} "${added}" PARENT_SCOPE)
endfunction()

# clang searches ROCm's headers after a distribution's. CMake's HIP package would put them first, but
# CMake leaves out a folder that the compiler has by itself.
function(_gpuprobe_flags_against_shadowing out root words)
  _gpuprobe_option_paths(named clang_hip "${words}" "include|system_include")
  list(TRANSFORM named APPEND /hip)
  _gpuprobe_real_directories(named "${named}")
  _gpuprobe_real_directories(own "${root}/include/hip")
  _gpuprobe_real_directories(rivals "/usr/local/include/hip;/usr/include/hip")
  _gpuprobe_protect(headers "${root}/include")
  set(${out} "" PARENT_SCOPE)
  foreach(rival IN LISTS rivals)
    if(EXISTS "${rival}" AND NOT own IN_LIST rivals AND NOT own IN_LIST named)
      set(${out} "-isystem;${headers}" PARENT_SCOPE)
    endif()
  endforeach()
endfunction()

# For Debian's layout, CMake gets a root in the build tree that forwards to the real hip-lang
# package. Before 3.28 it looks in lib/cmake only; and the package puts /usr/include before the C++
# library's headers, which breaks their #include_next.
function(_gpuprobe_root_for_cmake out root)
  set(${out} "${root}" PARENT_SCOPE)
  _gpuprobe_glob(package "${root}" "lib/*/cmake/hip-lang/hip-lang-config.cmake")
  if(root STREQUAL "/usr" AND package MATCHES "^lib/([^/]+)/[^;]*")
    _gpuprobe_work_directory(work)
    string(
      CONFIGURE
      [[
set(CMAKE_LIBRARY_ARCHITECTURE @CMAKE_MATCH_1@)
include(/usr/@CMAKE_MATCH_0@)
set_target_properties(hip-lang::device hip-lang::amdhip64 PROPERTIES
  INTERFACE_INCLUDE_DIRECTORIES "" INTERFACE_SYSTEM_INCLUDE_DIRECTORIES "")
]]
      forwarder
      @ONLY
    )
    _gpuprobe_update("${work}/rocm/lib/cmake/hip-lang/hip-lang-config.cmake" "${forwarder}")
    set(${out} "${work}/rocm" PARENT_SCOPE)
  endif()
endfunction()

# What enable_language(HIP) needs, for this function's caller and queued for the project. <out_flags>
# is set only if clang needs more. What it found is cached: CMake keeps its compiler for the life of a
# build tree, too.
function(_gpuprobe_prepare_rocm out_root out_flags)
  _gpuprobe_project_flags(flags HIP)
  if(NOT _GPUPROBE_HIP_ENABLED_WITH STREQUAL CMAKE_HIP_COMPILER)
    _gpuprobe_find_rocm_root(root "${flags}")
    if(root STREQUAL "")
      return()
    endif()
    set(needed "")
    if(CMAKE_HIP_PLATFORM STREQUAL "amd")
      _gpuprobe_rocm_flags(needed "${root}" "${flags}")
    endif()
    set(_GPUPROBE_ROCM_ROOT "${root}" CACHE INTERNAL "")
    set(_GPUPROBE_ROCM_FLAGS "${needed}" CACHE INTERNAL "")
  endif()
  set(root "${_GPUPROBE_ROCM_ROOT}")
  if(CMAKE_HIP_PLATFORM STREQUAL "amd")
    _gpuprobe_root_for_cmake(root "${root}")
  endif()
  _gpuprobe_queue_variable(CMAKE_HIP_COMPILER_ROCM_ROOT "${root}")
  set(${out_root} "${root}" PARENT_SCOPE)
  if(NOT _GPUPROBE_ROCM_FLAGS STREQUAL "")
    _gpuprobe_say("adding ${_GPUPROBE_ROCM_FLAGS} to CMAKE_HIP_FLAGS: clang needs them to find HIP")
    _gpuprobe_language_flags(own HIP)
    _gpuprobe_queue_variable(CMAKE_HIP_FLAGS "${_GPUPROBE_ROCM_FLAGS} ${own}")
    set(${out_flags} "${_GPUPROBE_ROCM_FLAGS} ${own}" PARENT_SCOPE)
  endif()
endfunction()
