# CMake's compiler test gets no architectures, no standard, and only a probe's flags, so that none
# of them can make a working compiler look broken. GPUProbe tests them itself, and says what is wrong.
#
#   variables      those that are hidden, each with its value in `hidden-<variable>`
#   seed, rest     the flags that CMake would have started the cache with, and what it got in their place

# Needs: compilers/flags selection/shortcut

_gpuprobe_declare_record(hidden variables value seed rest)

function(_gpuprobe_hide_settings language)
  set(prefix CMAKE_${language})
  _gpuprobe_hide_variable(${prefix}_ARCHITECTURES OFF)
  _gpuprobe_override_environment(CUDAARCHS "")
  _gpuprobe_enter_environment_of_cmakes_test()
  foreach(variable IN ITEMS ${prefix}_STANDARD_REQUIRED CMAKE_CXX_STANDARD_REQUIRED)
    if(${variable})
      _gpuprobe_hide_variable(${variable} OFF)
    endif()
  endforeach()
  _gpuprobe_language_flags(seed ${language})
  _gpuprobe_flags_for_cmakes_test(rest "${seed}")
  if(rest STREQUAL seed)
  elseif(DEFINED ${prefix}_FLAGS)
    _gpuprobe_hide_variable(${prefix}_FLAGS "${rest}")
  else()
    _gpuprobe_override_environment(${language}FLAGS "${rest}")
    _gpuprobe_hide_variable(${prefix}_FLAGS_INIT "")
    _gpuprobe_record(hidden seed rest)
  endif()
endfunction()

function(_gpuprobe_hide_variable variable stand_in)
  _gpuprobe_add(hidden variables ${variable})
  _gpuprobe_set(hidden-${variable} value "${${variable}}")
  _gpuprobe_queue_variable(${variable} "${stand_in}")
endfunction()

function(_gpuprobe_reveal_settings language)
  _gpuprobe_restore_environment()
  _gpuprobe_fields(hidden variables seed rest)
  foreach(variable IN LISTS variables)
    _gpuprobe_fields(hidden-${variable} value)
    if(value STREQUAL "$CACHE{${variable}}")
      _gpuprobe_queue_unset(${variable})
    else()
      _gpuprobe_queue_variable(${variable} "${value}")
    endif()
  endforeach()
  if(NOT seed STREQUAL "")
    # The platform's own flags follow.
    string(LENGTH "${rest}" length)
    string(SUBSTRING "$CACHE{CMAKE_${language}_FLAGS}" ${length} -1 platforms)
    string(STRIP "${seed} ${platforms}" flags)
    set_property(CACHE CMAKE_${language}_FLAGS PROPERTY VALUE "${flags}")
  endif()
  foreach(field IN ITEMS variables seed rest)
    _gpuprobe_set(hidden ${field} "")
  endforeach()
endfunction()
