# Reading the JSON report of the last configure.

# The member ARGN of <feature>'s entry in section <section> of ${BUILD}/report.json.
function(from_report out section feature)
  file(READ "${BUILD}/report.json" report)
  string(JSON features GET "${report}" toolchains ${section} features)
  string(JSON count LENGTH "${features}")
  math(EXPR last "${count} - 1")
  foreach(index RANGE ${last})
    string(JSON name GET "${features}" ${index} name)
    if(name STREQUAL feature)
      string(JSON value GET "${features}" ${index} ${ARGN})
      set(${out} "${value}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
  message(FATAL_ERROR "The report has no feature ${feature}.")
endfunction()

# Every feature's answer, as the lines of the cache.
function(cached_answers out)
  file(STRINGS "${BUILD}/CMakeCache.txt" lines REGEX "^GPUPROBE_[A-Z]+_.*_ARCHITECTURES:")
  list(JOIN lines "\n" answers)
  expect_match("${answers}" ARCHITECTURES)
  set(${out} "${answers}" PARENT_SCOPE)
endfunction()

# Configures <body> with both engines, which must give the same answers.
function(expect_engines_agree body)
  scenario("${body}" ${ARGN})
  cached_answers(batched)
  expect_match("${batched}" "INTERNAL=[0-9g]" "INTERNAL=( |$)")
  scenario("${body}" ${ARGN} -DGPUPROBE_ENGINE=simple)
  expect_match("${output}" "new questions")
  cached_answers(simple)
  expect_equal("${simple}" "${batched}")
endfunction()
