# Which files a job's answers depend on: those that the compiler read, and every place where a
# header that is named could appear. A compiler lists only the headers that it found, and none at
# all when one is missing. The fields of the job:
#
#   directories, system_directories  its search path: the project's -I folders, and all others
#   named_files, named_headers       the options files and the headers that its command names
#   link_files                       the libraries that its link reads, or would if they were there
#   headers, lacks_depfile           what its dependency files listed; one of them is missing
#
# `own_files` are the project's, and `files` the rest. GPUProbe's own are in every key instead.

# Needs: compilers/commands compilers/diagnostics compilers/environment compilers/headers
#        compilers/linkers context/command engine/jobs engine/pool

_gpuprobe_declare_record(dependencies files own_files)

# <question> is the job's first.
function(_gpuprobe_plan_dependencies job question)
  _gpuprobe_fields(${job} adapter probes)
  _gpuprobe_fields(${question} context probe)
  _gpuprobe_fields(${context} facts)
  _gpuprobe_fields(${facts} system_directories)
  _gpuprobe_written_command(words ${question})
  _gpuprobe_collect(under_test "${probes}" flag)
  _gpuprobe_environment_words(from_environment)
  list(APPEND words ${under_test} ${from_environment})
  _gpuprobe_option_paths(directories ${adapter} "${words}" include)
  _gpuprobe_option_paths(added ${adapter} "${words}" system_include)
  list(APPEND system_directories ${added})
  _gpuprobe_option_paths(named_files ${adapter} "${words}" options_file)
  _gpuprobe_fields(${context} builder)
  _gpuprobe_fields(${probe} usage)
  if(NOT builder STREQUAL context AND NOT usage STREQUAL "")
    # A library gets the definitions that its language would, those in options files too.
    _gpuprobe_get(builders_adapter ${builder} adapter)
    _gpuprobe_compile_command(command ${builder} "${usage}")
    _gpuprobe_option_paths(named_files ${builders_adapter} "${command}" options_file)
  endif()
  _gpuprobe_headers_in_command(named_headers ${adapter} "${words}")
  _gpuprobe_fields(${job} link)
  _gpuprobe_fields(${context} language)
  set(link_files "")
  if(NOT link STREQUAL "")
    _gpuprobe_files_of_link(link_files ${language} "${link}")
  endif()
  _gpuprobe_record(${job} directories system_directories named_files named_headers link_files)
endfunction()

function(_gpuprobe_find_dependencies job)
  _gpuprobe_fields(${job} probes headers lacks_depfile directories system_directories named_files)
  if(headers STREQUAL "")
    set(lacks_depfile TRUE)
  endif()
  _gpuprobe_headers_named_by_job(names ${job} "${lacks_depfile}")
  # The compiler's own list covers the depths of a large library.
  set(enough 1000)
  if(lacks_depfile)
    set(enough 100000)
  endif()
  _gpuprobe_reachable_headers(names "${names}" "${directories}" ${enough})
  _gpuprobe_places(own_files "${names}" "${directories}")
  list(GET probes 0 probe)
  _gpuprobe_fields(${probe} style)
  if(style MATCHES "kernel|whole")
    _gpuprobe_headers_behind_system(names ${job} "${names}" "${lacks_depfile}")
  endif()
  _gpuprobe_places(files "${names}" "${system_directories}")
  list(FILTER names EXCLUDE REGEX "^(/|[A-Za-z]:)")
  _gpuprobe_places(more "${names}" "${directories}")
  list(APPEND own_files ${more} ${named_files})
  _gpuprobe_fields(${job} link_files)
  list(APPEND files ${headers} ${own_files} ${link_files})
  _gpuprobe_get(root self root)
  _gpuprobe_literal(root "${root}")
  list(FILTER own_files EXCLUDE REGEX "^${root}/probes/")
  list(FILTER files EXCLUDE REGEX "^${root}/probes/")
  list(REMOVE_DUPLICATES own_files)
  list(REMOVE_ITEM files "" ${own_files})
  list(REMOVE_DUPLICATES files)
  list(SORT files)
  _gpuprobe_record(dependencies-${job} files own_files)
  _gpuprobe_hand_back(dependencies-${job})
endfunction()

function(_gpuprobe_headers_named_by_job out job lacks_depfile)
  _gpuprobe_fields(${job} probes questions named_headers)
  set(names "${named_headers}")
  foreach(probe question IN ZIP_LISTS probes questions)
    _gpuprobe_fields(${probe} text)
    _gpuprobe_fields(${question} reason)
    _gpuprobe_named_headers(included _ "${text}")
    list(APPEND names ${included})
    if(NOT reason STREQUAL "" AND lacks_depfile)
      _gpuprobe_headers_in_errors(blamed "${reason}")
      list(APPEND names ${blamed})
    endif()
  endforeach()
  list(REMOVE_DUPLICATES names)
  set(${out} "${names}" PARENT_SCOPE)
endfunction()

# <names>, and what a user's probe reaches through system headers, such as an imported target's.
# GPUProbe's own probes reach only the toolkit's.
function(_gpuprobe_headers_behind_system out job names lacks_depfile)
  _gpuprobe_fields(${job} headers system_directories)
  _gpuprobe_headers_with_tests(testing "${headers}")
  _gpuprobe_names_in_headers(tested "${testing}")
  if(lacks_depfile)
    _gpuprobe_reachable_headers(reached "${names}" "${system_directories}" 5000)
    list(APPEND names ${reached})
  endif()
  list(APPEND names ${tested})
  list(REMOVE_DUPLICATES names)
  set(${out} "${names}" PARENT_SCOPE)
endfunction()
