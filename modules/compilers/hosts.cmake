# The dialects of the host compilers that nvcc calls. A dialect is a table of options under its
# name (option_tables.cmake), and a record:
#
#   identity_flags  preprocess without line marks, and print the search path if it can
#   quote_flag, last_resort_flag, library_flags, device_depfile_flags   nvcc's, with this host (adapter.cmake)
#   parts           the files beside the compiler that do its work

_gpuprobe_declare_record(dialect identity_flags quote_flag last_resort_flag library_flags device_depfile_flags parts)

set(identity_flags -v -P)
set(quote_flag -Xcompiler=-iquote)
set(last_resort_flag -Xcompiler=-idirafter)
# Each object holds its images under one assembler label, and GCC's LTO merges the objects.
set(library_flags "-shared;-Xcompiler=-fPIC;-nodlink;-cudart=none;-cudadevrt=none")
# For its own -MD, nvcc would preprocess the source a second time.
set(device_depfile_flags -Xcompiler=-MD,-MF,probe.d)
_gpuprobe_record(dialect-gnu identity_flags quote_flag last_resort_flag library_flags device_depfile_flags)

set(identity_flags -EP)
set(last_resort_flag -I)
set(parts c1xx.dll c2.dll)
_gpuprobe_record(dialect-msvc identity_flags last_resort_flag parts)

# On Windows nvcc takes only cl, or a clang that imitates it.
function(_gpuprobe_host_dialect out)
  if(CMAKE_HOST_WIN32)
    set(${out} msvc PARENT_SCOPE)
  else()
    set(${out} gnu PARENT_SCOPE)
  endif()
endfunction()

# MSBuild gives nvcc the toolset's cl, which lies beside its linker and need not be on the PATH. With
# CUDA alone, CMake may have found no linker. It does in a C++ project, by asking MSBuild.
function(_gpuprobe_toolsets_compiler out)
  set(linker "${CMAKE_LINKER}")
  if(NOT IS_ABSOLUTE "${linker}")
    if(NOT DEFINED _GPUPROBE_TOOLSET_LINKER)
      _gpuprobe_find_linker_in_child(linker)
      set(_GPUPROBE_TOOLSET_LINKER "${linker}" CACHE INTERNAL "")
    endif()
    set(linker "${_GPUPROBE_TOOLSET_LINKER}")
  endif()
  set(${out} "" PARENT_SCOPE)
  if(IS_ABSOLUTE "${linker}")
    cmake_path(REPLACE_FILENAME linker cl.exe)
    set(${out} "${linker}" PARENT_SCOPE)
  endif()
endfunction()

function(_gpuprobe_find_linker_in_child out)
  _gpuprobe_scratch_directory(directory)
  file(
    WRITE
    "${directory}/CMakeLists.txt"
    [[
cmake_minimum_required(VERSION 3.22...3.25)
project(linker LANGUAGES CXX)
file(WRITE linker "${CMAKE_LINKER}")
]]
  )
  set(
    command
    "${CMAKE_COMMAND}"
    -G
    "${CMAKE_GENERATOR}"
    -B
    build
  )
  foreach(name IN ITEMS INSTANCE PLATFORM TOOLSET)
    list(APPEND command "-DCMAKE_GENERATOR_${name}=${CMAKE_GENERATOR_${name}}")
  endforeach()
  _gpuprobe_protect_each(command "${command}")
  _gpuprobe_execute(_ _ "${command}" "${directory}")
  _gpuprobe_read(linker "${directory}/linker")
  file(REMOVE_RECURSE "${directory}")
  set(${out} "${linker}" PARENT_SCOPE)
endfunction()
