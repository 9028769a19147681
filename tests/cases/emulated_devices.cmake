# What becomes of a harness that crashes or hangs. An emulator plays two devices, and injects the
# faults; the probes and the harness are really built.
include("${ROOT}/tests/support/harness.cmake")
include("${ROOT}/tests/support/reports.cmake")

write_script("${WORK}/emulator" [[
here=$(dirname "$0")
shift
if [ $# -eq 0 ]; then
  printf 'driver %s\ndevice 8.0 First\ndevice 8.6 Second\n' "$(cat "$here/driver")"
  exit
fi
while [ $# -gt 0 ]; do
  echo "@begin $1"
  [ "$3" = nop ] || [ -s "$4" ] || exit 9
  case $3-$2 in
    assert-1) kill -SEGV $$ ;;
    trap-0) exec sleep 100 ;;
    checked-1) printf '\n@end %s wrong the sum is off\n' "$1"; shift 5; continue ;;
  esac
  printf '\n@end %s right \n' "$1"
  shift 5
done
]]
)
file(WRITE "${WORK}/driver" 13.0)
set(
  body
  [[
  gpuprobe_enable(CUDA FROM 80-real)
  gpuprobe_define_feature(unchecked CODE "__global__ void k() {}")
  gpuprobe_check_features(CUDA nop assert trap atomic_inc_u32 printf shfl_sync tma unchecked)
  set(GPUPROBE_TIMEOUT 20)
  gpuprobe_check_features(CUDA nop assert trap atomic_inc_u32 printf shfl_sync tma unchecked RUN)
  gpuprobe_report(JSON report.json)
  expect_equal("${GPUPROBE_CUDA_RUNS_NOP} ${GPUPROBE_CUDA_RUNS_ASSERT} ${GPUPROBE_CUDA_RUNS_ATOMIC_INC_U32}"
               "TRUE NOTFOUND FALSE")
]]
)
function(ends feature regex)
  from_report(run 0 ${feature} run)
  expect_match("${run}" "${regex}")
endfunction()

set(
  options
  -DCMAKE_SYSTEM_NAME=Linux
  -DCMAKE_SYSTEM_PROCESSOR=x86_64
  "-DCMAKE_CROSSCOMPILING_EMULATOR=${WORK}/emulator"
)
scenario("${body}" ${options})
ends(shfl_sync right)
ends(assert "crashed.*on device 1, the process ended: Segmentation")
ends(trap "timed_out.*on device 0, it timed out after 20 s")
ends(atomic_inc_u32 "wrong.*on device 1, the sum is off")
ends(printf "wrong.*did not print")
ends(tma no_image)
ends(unchecked "not_tried.*it has no run check")

# Only what had no answer is tried again, until the driver changes.
write_script("${WORK}/emulator" [[
[ $# -eq 1 ] && exec printf 'driver %s\ndevice 8.0 First\ndevice 8.6 Second\n' "$(cat "$(dirname "$0")/driver")"
shift
while [ $# -gt 0 ]; do printf '@begin %s\n\n@end %s right \n' "$1" "$1"; shift 5; done
]]
)
string(REGEX REPLACE "expect_equal.*" "" body "${body}")
scenario("${body}" ${options})
ends(trap right)
ends(assert right)
ends(atomic_inc_u32 wrong)
file(WRITE "${WORK}/driver" 13.1)
scenario("${body}" ${options})
ends(atomic_inc_u32 right)
