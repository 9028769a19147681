# A full cache costs time, and never the answer.
include("${ROOT}/tests/support/cli.cmake")
use_own_store()

file(MAKE_DIRECTORY "${WORK}/small")
set(mount "mount -t tmpfs -o size=12k none '${WORK}/small'")
execute_process(
  COMMAND unshare -rm sh -c "${mount}"
  RESULT_VARIABLE status
  ERROR_QUIET
)
if(NOT status EQUAL 0)
  skip("this system lets no user mount a small file system")
endif()
set(ENV{XDG_CACHE_HOME} "${WORK}/small")
run(unshare -rm sh -c "${mount} && '${gpuprobe}' archs cuda 8.0,9.0 --requires wgmma")
expect_equal("${stdout}" "90a-real\n")
expect_match("${stderr}" "is full, so new answers are not kept there")
