#include "formats/sass.h"

#include <array>

namespace gpuprobe::sass {
namespace {

constexpr int first_of_maxwell = 50;
constexpr int first_of_volta = 70;

constexpr Effects stack_load = far_call << 1U;
constexpr Effects checks_stack = far_call << 2U;
// Through an address that may be of any kind of memory.
constexpr Effects generic_load = far_call << 3U;
constexpr Effects generic_store = far_call << 4U;
// From here on, an instruction may be passed over.
constexpr Effects jump = far_call << 5U;

Effects of_special_register(uint64_t number) {
  constexpr uint64_t first_clock = 0x50;
  constexpr uint64_t last_clock = 0x53;
  constexpr uint64_t end_of_stack = 0x37; // SR_LMEMHIOFF
  if (number == end_of_stack)
    return checks_stack;
  return number >= first_clock && number <= last_clock ? effect::work : 0;
}

// From Volta on, an instruction has 16 bytes. The low nine bits are the operation, and the next
// three the form of its operands. From 0x160 on, operations are on textures and memory.
Effects of_volta(uint64_t low, uint64_t high) {
  const uint64_t start = low & 0xffffU;
  const bool is_always = start >> 12U == 7;
  const Effects condition = is_always ? 0 : effect::branch;
  const uint64_t operation = start & 0x1ffU;
  switch (operation) {
  case 0x005: // CS2R
  case 0x0cb: // CS2UR
  case 0x119: // S2R
  case 0x1c3: // S2UR
    return of_special_register(high >> 8U & 0xffU);
  case 0x143: // CALL.ABS
    return far_call | condition;
  case 0x144: // CALL.REL, which has one form for an address in a register
    return (start & 0xfffU) == 0x344 ? effect::work : condition | jump;
  case 0x147: // BRA, whose further forms have a second condition
    return jump |
           ((start & 0xfffU) == 0x947 && (high >> 23U & 7U) == 7 ? condition : effect::branch);
  case 0x149: // BRX
  case 0x150: // RET
    return jump | condition;
  case 0x14d: // EXIT
    return effect::exit | (is_always ? jump : condition);
  case 0x15c: // BPT
    return effect::trap | condition;
  case 0x15d: // NANOSLEEP
    return effect::work;
  case 0x180: // LD
    return generic_load;
  case 0x181: // LDG
    return effect::read;
  case 0x183: // LDL
    return stack_load;
  case 0x185: // ST
    return generic_store;
  case 0x182: // LDC
  case 0x184: // LDS
  case 0x187: // STL
  case 0x189: // SHFL
  case 0x192: // MEMBAR
  case 0x1a1: // MATCH
  case 0x1aa: // QSPC
  case 0x1ab: // ERRBAR
  case 0x1ac: // LDCU
  case 0x1c2: // R2UR
  case 0x1c4: // REDUX
  case 0x1c6: // FENCE
  case 0x1c7: // UCGABAR_ARV and _WAIT
  case 0x1c8: // USETMAXREG
    return 0;
  case 0x18f: // CCTL. A fence has the form without an address
    return (low >> 24U & 0xffU) == 0xff ? 0 : effect::work;
  default:
    return operation >= 0x160 ? effect::work : 0;
  }
}

// Before that it has 8 bytes, with the operation in the highest bits.
Effects of_maxwell(uint64_t instruction) {
  struct Range {
    uint64_t first, last;
    Effects effects;
  };
  static constexpr Range ranges[]{
      {0x8000, 0x9fff, generic_load},  // LD
      {0xa000, 0xbfff, generic_store}, // ST
      {0xc000, 0xdfff, effect::work},  // textures
      {0xe200, 0xe20f, far_call},      // JMX
      {0xe220, 0xe22f, far_call},      // JCAL
      {0xe250, 0xe25f, effect::work},  // BRX
      {0xe300, 0xe30f, effect::exit},  // EXIT
      {0xe3a0, 0xe3af, effect::trap},  // BPT
      {0xea00, 0xee7f, effect::work},  // surfaces and atomics
      {0xeec8, 0xeed7, effect::read},  // LDG
      {0xeed8, 0xeeff, effect::work},  // STG, ATOM.CAS
      {0xef40, 0xef47, stack_load},    // LDL
      {0xef58, 0xef5f, effect::work},  // STS
  };
  const uint64_t operation = instruction >> 48U;
  const uint64_t operands = instruction & 0xffffffffU;
  if (operation == 0x50c8 || operation == 0xf0c8) // CS2R, S2R
    return of_special_register(operands >> 20U & 0xffU);
  if (operation >> 5U == 0xef60 >> 5U) // CCTL. A fence has the form without an address
    return (operands >> 8U & 0xffU) == 0xff ? 0 : effect::work;
  const bool is_always = (operands >> 16U & 15U) == 7;
  const bool is_exit = operation >> 4U == 0xe30;
  const bool is_jump = operation >> 4U == 0xe24 || operation >> 3U == 0xf0f8 >> 3U || // BRA, SYNC
                       (operation >= 0xe320 && operation < 0xe360); // RET, BRK, CONT
  Effects effects = (is_jump || is_exit) && !is_always ? effect::branch : 0;
  effects |= is_jump || (is_exit && is_always) ? jump : 0;
  for (const Range &range : ranges)
    effects |= operation >= range.first && operation <= range.last ? range.effects : 0;
  return effects;
}

// Up to the first instruction that has one of <enough>, or one of <fatal> that no thread gets past.
Effects scan(Bytes code, int capability, Effects enough, Effects fatal) {
  const uint64_t width = capability >= first_of_volta ? 16 : 8;
  Effects effects = 0;
  for (uint64_t at = 0; at + width <= code.size() && (effects & enough) == 0; at += width) {
    if (width == 8 && at % 32 == 0) // Every fourth word schedules the three that follow.
      continue;
    std::array<uint64_t, 2> words{};
    std::memcpy(words.data(), code.text().data() + at, 8);
    std::memcpy(&words[1], code.text().data() + at + width - 8, 8);
    const Effects own = width == 16 ? of_volta(words[0], words[1]) : of_maxwell(words[0]);
    effects |= own;
    if ((own & fatal) != 0 && (own & effect::branch) == 0 && (effects & jump) == 0)
      break;
  }
  return effects;
}

} // namespace

// Optimised code reaches its stack with STL and LDL. Other code does so with ST and LD, and first
// checks that the stack has room.
Effects effects_of(Bytes code, int capability, bool only_asserts) {
  if (capability < first_of_maxwell)
    return effect::unsure;
  const Effects effects =
      scan(code, capability, effect::work, effect::trap | (only_asserts ? far_call : 0));
  if ((effects & (generic_load | generic_store)) == 0)
    return effects;
  if ((effects & checks_stack) != 0)
    return effects | effect::unsure;
  return effects | ((effects & generic_store) != 0 ? effect::work : effect::read);
}

bool may_refill(Bytes code, int capability) {
  return capability < first_of_maxwell || (scan(code, capability, stack_load, 0) & stack_load) != 0;
}

} // namespace gpuprobe::sass
