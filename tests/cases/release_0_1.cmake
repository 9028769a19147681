set(COMMIT 8c5c253)
include("${ROOT}/tests/support/release.cmake")
