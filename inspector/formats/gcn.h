// AMD's instructions from gfx8 to gfx12, as the "Microcode Formats" of its ISA manuals have them.
#pragma once

#include "formats/bytes.h"
#include "model/target.h"

namespace gpuprobe::gcn {

enum class Kind {
  other,
  scalar_load, // of <bytes> from the offset <value>
  load,        // of <bytes> for each thread
  store,       // or an atomic operation
  scratch,     // an access through the descriptor that the ABI keeps for the stack
  work,        // on shared memory or an image
  get_pc,
  add_literal, // the <value>
  call,
  loop, // a branch backwards, on a scalar condition
  trap,
  end,
  frame_pointer, // it is set to zero
};

struct Instruction {
  uint64_t size;
  Kind kind = Kind::other;
  bool is_flat = false; // its address may be of any kind of memory
  uint64_t bytes = 0;
  uint32_t value = 0;
};

bool is_known(const Target &target);
// The first instruction of <code>.
Instruction decode(Bytes code, int generation);

} // namespace gpuprobe::gcn
