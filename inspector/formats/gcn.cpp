#include "formats/gcn.h"

#include <algorithm>

namespace gpuprobe::gcn {
namespace {

constexpr uint32_t literal = 255;

class Decoder {
public:
  Decoder(Bytes code, int generation) : code_(code), generation_(generation) {}

  Instruction decode() const {
    if (bits(31, 1) == 0)
      return {has_extra_word(bits(0, 9)) || has_constant() ? 8U : 4U};
    if (bits(30, 2) == 2)
      return scalar();
    const uint32_t format = bits(26, 6);
    if (format == by_generation(0x30, 0x3d, 0x3d))
      return scalar_memory();
    if (format == (generation_ < 12 ? 0x37U : 0x3bU))
      return flat();
    if (format == (generation_ < 12 ? 0x38U : 0x31U))
      return buffer();
    if (format == by_generation(0x34, 0x35, 0x35) || (generation_ >= 10 && format == 0x33))
      return vector_with_three_sources();
    if (generation_ >= 11 && format == 0x32)
      return vector_pair();
    return {8, Kind::work};
  }

private:
  // Counted through the instruction's words.
  uint32_t bits(uint64_t first, uint64_t count) const {
    return static_cast<uint32_t>(code_[{first / 32 * 4, 4}] >> first % 32 &
                                 ((uint64_t(1) << count) - 1));
  }

  uint32_t by_generation(uint32_t to_gfx9, uint32_t gfx10, uint32_t later) const {
    return generation_ <= 9 ? to_gfx9 : generation_ == 10 ? gfx10 : later;
  }

  static bool is_among(uint32_t value, std::initializer_list<uint32_t> values) {
    return std::find(values.begin(), values.end(), value) != values.end();
  }

  // For a literal, SDWA or DPP.
  static bool has_extra_word(uint32_t source) {
    return is_among(source, {literal, 249, 250, 233, 234});
  }

  // v_madmk, v_fmaak and their like.
  bool has_constant() const {
    const uint32_t operation = bits(25, 6);
    if (generation_ <= 9)
      return is_among(operation, {23, 24, 36, 37});
    return is_among(operation, {44, 45, 55, 56}) ||
           (generation_ == 10 && is_among(operation, {32, 33}));
  }

  Instruction vector_with_three_sources() const {
    const bool is_longer =
        has_extra_word(bits(32, 9)) || bits(41, 9) == literal || bits(50, 9) == literal;
    return {generation_ >= 10 && is_longer ? 12U : 8U};
  }

  Instruction vector_pair() const {
    const bool has_literal = bits(0, 9) == literal || bits(32, 9) == literal ||
                             is_among(bits(22, 4), {1, 2}) || is_among(bits(17, 5), {1, 2});
    return {has_literal ? 12U : 8U};
  }

  Instruction scalar() const {
    constexpr uint32_t sop1 = 0x17d;
    constexpr uint32_t sopc = 0x17e;
    constexpr uint32_t sopp = 0x17f;
    constexpr uint32_t sopk = 0xb;
    const uint32_t format = bits(23, 9);
    if (format == sop1)
      return scalar_with_one_source();
    if (format == sopp)
      return program_flow();
    if (bits(28, 4) == sopk && format != sopc)
      return scalar_with_constant();
    const bool has_constant = format != sopc && is_among(bits(23, 7), {69, 70}); // s_fmaak, s_fmamk
    if (bits(0, 8) != literal && bits(8, 8) != literal && !has_constant)
      return {4};
    return {8, bits(23, 7) == 0 ? Kind::add_literal : Kind::other, false, 0, bits(32, 32)};
  }

  Instruction scalar_with_constant() const {
    constexpr uint32_t base_of_shared_memory = 0x7c0f; // as s_getreg_b32 names it
    if (bits(23, 5) == by_generation(17, 18, 17) && bits(0, 16) == base_of_shared_memory)
      return {4, Kind::work};
    return {bits(23, 5) == by_generation(20, 21, 19) ? 8U : 4U}; // s_setreg_imm32_b32
  }

  Instruction scalar_with_one_source() const {
    constexpr uint32_t frame_register = 33;
    constexpr uint32_t zero = 128;
    constexpr uint32_t base_of_shared_memory = 235;
    const uint32_t operation = bits(8, 8);
    if (operation == by_generation(28, 31, 71))
      return {4, Kind::get_pc};
    if (operation == by_generation(30, 33, 73))
      return {4, Kind::call};
    if (operation == by_generation(0, 3, 0) && bits(16, 7) == frame_register && bits(0, 8) == zero)
      return {4, Kind::frame_pointer};
    return {bits(0, 8) == literal ? 8U : 4U,
            bits(0, 8) == base_of_shared_memory ? Kind::work : Kind::other};
  }

  Instruction program_flow() const {
    const uint32_t operation = bits(16, 7);
    const uint32_t first_on_condition = by_generation(4, 4, 33);
    if (operation == by_generation(18, 18, 16))
      return {4, Kind::trap};
    if (operation == by_generation(1, 1, 48))
      return {4, Kind::end};
    const bool is_conditional =
        operation >= first_on_condition && operation < first_on_condition + 4;
    return {4, is_conditional && bits(15, 1) == 1 ? Kind::loop : Kind::other};
  }

  Instruction scalar_memory() const {
    constexpr uint32_t last_of_whole_words = 4;
    constexpr uint32_t three_words = 5;
    const uint32_t operation = generation_ < 12 ? bits(18, 8) : bits(13, 6);
    if (operation > three_words)
      return {8};
    return {8, Kind::scalar_load, false, operation <= last_of_whole_words ? 4U << operation : 12,
            bits(32, 20)};
  }

  Instruction flat() const {
    constexpr uint32_t flat_segment = 0;
    constexpr uint32_t scratch_segment = 1;
    const uint64_t size = generation_ < 12 ? 8 : 12;
    const uint32_t segment = bits(generation_ < 11 ? 14 : generation_ == 11 ? 16 : 24, 2);
    const uint32_t operation = generation_ < 12 ? bits(18, 7) : bits(14, 8);
    const bool is_for_cache = generation_ == 12 && is_among(operation, {43, 44, 79});
    if (segment == scratch_segment || is_for_cache)
      return {size};
    const uint32_t first_load = by_generation(16, 8, 16);
    const uint32_t first_half = by_generation(32, 32, 30);
    if (operation >= first_load && operation < first_load + 8)
      return {size, Kind::load, segment == flat_segment, operation > first_load + 4 ? 8U : 4U};
    const bool loads_half = operation >= first_half && operation < first_half + 6;
    return {size, loads_half ? Kind::load : Kind::store, segment == flat_segment, 2};
  }

  // One that is for the caches has no operands.
  Instruction buffer() const {
    if (generation_ == 12)
      return {12, Kind::store};
    if (bits(32, 32) == 0)
      return {8};
    return {8, bits(48, 5) == 0 ? Kind::scratch : Kind::store};
  }

  Bytes code_;
  int generation_;
};

} // namespace

// gfx1250 has further formats.
bool is_known(const Target &target) {
  return target.generation() >= 8 && target.generation() <= 12 &&
         !starts_with_any(target.id, {"gfx125", "gfx12-5"});
}

Instruction decode(Bytes code, int generation) { return Decoder(code, generation).decode(); }

} // namespace gpuprobe::gcn
