set(COMMIT 7e167b4)
include("${ROOT}/tests/support/release.cmake")

# Each member that this release's JSON had is still there, with its value.
function(expect_json_kept)
  run("${earlier}/cmake/gpuprobe" ${ARGN} --json)
  file(WRITE "${WORK}/old.json" "${stdout}")
  run("${gpuprobe}" ${ARGN} --json)
  file(WRITE "${WORK}/new.json" "${stdout}")
  run(python3 "${ROOT}/tests/python/json_kept.py" old.json new.json)
endfunction()

expect_json_kept(inspect stored/prefix/lib/libmatmul.a)
expect_json_kept(covers cuda stored/prefix/lib/libmatmul.a H100)
expect_json_kept(covers cuda "8.0 9.0+PTX" A100 B200)
expect_json_kept(devices "${ROOT}/tests/data/profile-v1.json")
expect_json_kept(features cuda tma)
