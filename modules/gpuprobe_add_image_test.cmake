# Needs: build/image_tests build/targets gpuprobe_target_sources

#[=[
gpuprobe_add_image_test(<target> [NAME <name>])

Adds a CTest test, by default `<target>.images`, that the built file holds just the images that were
planned: each of its fat binaries is for the target's list or for that of a narrowed source, and none
of those lists is missing. Code from a static library that it links as a target is let through; that of
one linked by path or name is not. With relocatable code only the processors are compared, not their
forms or the PTX. The target must build host code, which `CUDA_PTX_COMPILATION` does not. The call builds
[the inspector](binaries.md#the-inspector) with a C++ compiler, unless a package brought it.

```cmake
enable_testing()
gpuprobe_target_sources(kernels REQUIRES wgmma SOURCES hopper.cu)
gpuprobe_add_image_test(kernels)
```
]=]
function(gpuprobe_add_image_test _target)
  cmake_parse_arguments(PARSE_ARGV 1 _arg "" NAME "")
  _gpuprobe_check_keywords(gpuprobe_add_image_test NAME "")
  _gpuprobe_require_arguments(gpuprobe_add_image_test ${_arg_KEYWORDS_MISSING_VALUES})
  set(types "EXECUTABLE|(STATIC|SHARED|MODULE|OBJECT)_LIBRARY")
  _gpuprobe_require_target(target "${_target}" gpuprobe_add_image_test ${types})
  if("${_arg_NAME}" STREQUAL "")
    set(_arg_NAME ${target}.images)
  endif()
  _gpuprobe_add_image_test("${_arg_NAME}" ${target})
endfunction()
