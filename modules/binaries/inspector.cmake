# The inspector, inspector/: a program for this machine that needs no GPU toolkit. A package
# brings it along. Otherwise it is built on first use, and the store keeps it.

# Needs: compilers/logs store/store

# `file` is the program, once it has been looked for.
_gpuprobe_declare_record(inspector file)

# It changes with the sources, so that no program from another release is taken.
function(_gpuprobe_inspector_name out)
  _gpuprobe_own_checksum(checksum inspector "*")
  string(SUBSTRING ${checksum} 0 12 name)
  if(CMAKE_HOST_WIN32)
    string(APPEND name .exe)
  endif()
  set(${out} inspect-${name} PARENT_SCOPE)
endfunction()

function(_gpuprobe_inspector out)
  _gpuprobe_fields(inspector file)
  if(file STREQUAL "")
    _gpuprobe_get(root self root)
    _gpuprobe_inspector_name(name)
    set(file "${root}/../../libexec/gpuprobe/${name}")
    if(NOT EXISTS "${file}")
      _gpuprobe_stored_inspector(file ${name})
    endif()
    _gpuprobe_record(inspector file)
  endif()
  set(${out} "${file}" PARENT_SCOPE)
endfunction()

function(_gpuprobe_use_inspector file)
  _gpuprobe_record(inspector file)
endfunction()

function(_gpuprobe_stored_inspector out name)
  # Machines of several kinds can share a home folder.
  cmake_host_system_information(
    RESULT system
    QUERY OS_NAME OS_PLATFORM DISTRIB_ID DISTRIB_VERSION_ID
  )
  string(MAKE_C_IDENTIFIER "${system}" system)
  _gpuprobe_stored_file(file ${system}-${name})
  if(NOT EXISTS "${file}")
    _gpuprobe_grow_store(store)
    _gpuprobe_own_store(own)
    file(MAKE_DIRECTORY "${own}")
    _gpuprobe_say("building the program that reads binaries, once, into ${store}")
    _gpuprobe_show_progress("building the program that reads binaries")
    _gpuprobe_build_inspector(problem "${own}/${system}-${name}")
    _gpuprobe_fail_on("${problem}")
    _gpuprobe_move_to_cache(${system}-${name})
    _gpuprobe_stored_file(file ${system}-${name})
    if(NOT EXISTS "${file}")
      _gpuprobe_fail("The program that reads binaries could not be saved in ${own}. Make room there.")
    endif()
  endif()
  set(${out} "${file}" PARENT_SCOPE)
endfunction()

function(_gpuprobe_build_inspector out_problem file)
  _gpuprobe_get(root self root)
  _gpuprobe_scratch_directory(directory)
  _gpuprobe_inspector_settings(settings)
  _gpuprobe_worker_count(jobs)
  _gpuprobe_protect_each(configure "${CMAKE_COMMAND};-S;${root}/inspector;-B;.;${settings}")
  _gpuprobe_protect_each(build "${CMAKE_COMMAND};--build;.;--config;Release;--parallel;${jobs}")
  _gpuprobe_execute(exit log "${configure}" "${directory}")
  if(exit STREQUAL "0")
    _gpuprobe_execute(exit log "${build}" "${directory}")
  endif()
  _gpuprobe_restore_environment()
  set(problem "")
  if(exit STREQUAL "0")
    cmake_path(GET file EXTENSION LAST_ONLY suffix)
    _gpuprobe_try_to_move(_ "${directory}/inspect${suffix}" "${file}")
  else()
    string(REGEX REPLACE "(^|\n)-- [^\n]*" "" log "${log}")
    _gpuprobe_excerpt(log "${log}")
    _gpuprobe_indent(log "${log}")
    string(
      CONCAT
      problem
      "Reading binaries takes a small program, which could not be built. Install a C++17 compiler "
      "and make or Ninja, name the compiler in CXX, or install GPUProbe's wheel, which has it.\n${log}"
    )
  endif()
  file(REMOVE_RECURSE "${directory}")
  set(${out_problem} "${problem}" PARENT_SCOPE)
endfunction()

# A project's own compiler and generator serve, unless they are for another machine. Then so is the
# environment, which is put aside until _gpuprobe_restore_environment().
function(_gpuprobe_inspector_settings out)
  set(settings -DCMAKE_BUILD_TYPE=Release)
  _gpuprobe_find_on_path(ninja ninja)
  if(CMAKE_GENERATOR MATCHES "Ninja|Make")
    list(APPEND settings "-G${CMAKE_GENERATOR}" "-DCMAKE_MAKE_PROGRAM=${CMAKE_MAKE_PROGRAM}")
  elseif(ninja AND NOT CMAKE_HOST_WIN32 AND NOT DEFINED ENV{CMAKE_GENERATOR})
    list(APPEND settings -GNinja)
  endif()
  if(CMAKE_CROSSCOMPILING)
    foreach(name IN ITEMS CXX CXXFLAGS LDFLAGS CMAKE_TOOLCHAIN_FILE)
      _gpuprobe_override_environment(${name} "")
    endforeach()
  elseif(CMAKE_CXX_COMPILER_LOADED)
    list(APPEND settings "-DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}")
  endif()
  set(${out} "${settings}" PARENT_SCOPE)
endfunction()
