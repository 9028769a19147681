// Kernels across images, and their names. What compilers write is tested in
// tests/cases/kernels.cmake.
#include "formats/message_pack.h"
#include "formats/ptx.h"
#include "model/symbols.h"
#include "output/kernels.h"
#include "tests/samples.h"

#include <gtest/gtest.h>

namespace gpuprobe {

// One kernel, with the same item of <activities> in each image of <list>.
static File file_with(std::string_view list, const std::vector<Activity> &activities) {
  Images images = images_for(list);
  for (size_t index = 0; index < images.size(); ++index) {
    Kernels kernels;
    if (activities.at(index) != Activity::absent)
      kernels.all.push_back({"kernel", {activities[index], {}}});
    images[index].code = std::make_shared<const Kernels>(kernels);
  }
  File file = library("k.so", {list});
  file.sources.push_back(source_of(images).value_or(Source()));
  return file;
}

static std::string states_in(const File &file) {
  Strings words;
  const std::vector<JudgedKernel> kernels = kernels_of(file);
  for (const Version &version : kernels.at(0).versions)
    words.push_back(word_for(version.state));
  return joined(words, " ");
}

using A = Activity;
constexpr std::string_view two = "80-real 90-real";

TEST(Kernels, AStubNeedsRealCodeInAnotherImage) {
  EXPECT_EQ(states_in(file_with(two, {A::idle, A::works})), "stub code");
  EXPECT_EQ(states_in(file_with(two, {A::checks, A::works})), "stub code");
  EXPECT_EQ(states_in(file_with(two, {A::idle, A::checks})), "stub code");
  EXPECT_EQ(states_in(file_with(two, {A::absent, A::idle})), "missing code");
  EXPECT_EQ(states_in(file_with(two, {A::idle, A::idle})), "code code");
  EXPECT_EQ(states_in(file_with(two, {A::traps, A::traps})), "code code");
}

TEST(Kernels, WithOneArchitectureATrapIsAStub) {
  EXPECT_EQ(states_in(file_with("80", {A::traps, A::idle})), "stub stub");
  EXPECT_EQ(states_in(file_with("80", {A::idle, A::idle})), "code code");
}

TEST(Kernels, WhatCannotBeToldIsNeitherCodeNorStub) {
  EXPECT_EQ(states_in(file_with(two, {A::unknown, A::works})), "unknown code");
  EXPECT_EQ(states_in(file_with(two, {A::idle, A::unknown})), "unknown unknown");
  EXPECT_EQ(states_in(file_with("80 90-real", {A::unknown, A::idle, A::works})), "stub stub code");
  EXPECT_EQ(verdicts({file_with(two, {A::unknown, A::works})}, "80 90", {true, true}),
            "unknown yes");
}

TEST(Kernels, StubsFailOnlyAStrictCheck) {
  const File file = file_with("80-virtual 90-real", {A::idle, A::works});
  EXPECT_EQ(verdicts({file}, "90 100"), "yes jit");
  EXPECT_EQ(verdicts({file}, "90 100", {true, true}), "yes part");
}

TEST(Kernels, AFigureThatIsNotKnownMeetsNoDemand) {
  const File ptx = file_with("80-virtual", {A::works});
  const std::string text = describe_breaches({ptx}, {false, true, 256, {}});
  EXPECT_TRUE(contains(text, "kernel may spill in 80-virtual")) << text;
  EXPECT_TRUE(contains(text, "kernel has no known largest block in 80-virtual")) << text;
}

static Activity activity_in_ptx(const std::string &block) {
  const std::string text = ".func (.param .b32 r) fail() { trap; }\r\n.global .b8 t[1] = {1};\r\n"
                           ".visible .entry k(.param .u64 p)\r\n{" +
                           block + "}";
  return ptx::kernels_in({text, "it"}).all.at(0).body.activity;
}

TEST(Ptx, IsJudgedByItsInstructionsAndNotByItsComments) {
  EXPECT_EQ(activity_in_ptx("// st.global.u32 [p], 1; }\n ret;"), A::idle);
  EXPECT_EQ(activity_in_ptx("L1: @%p st.global.u32 [%rd1], 1; ret;"), A::works);
  EXPECT_EQ(activity_in_ptx(".loc 1 2 3\n red.add.u32 [%rd1], 1;"), A::works);
  EXPECT_EQ(activity_in_ptx("st.u32 [%SP+0], 1; { call.uni (r),\n fail, (); } ret;"), A::traps);
}

TEST(Ptx, MayBeWrittenByHand) {
  for (const char *start : {"L1:", "@ q ", "@! q ", "/* c */ ", "mov.b32 a, b /* ; */;"})
    EXPECT_EQ(activity_in_ptx(start + std::string("st.u32 [p], 1;")), A::works) << start;
  EXPECT_EQ(activity_in_ptx("/*\n st.u32 [p], 1;\n*/ ret;"), A::idle);
  EXPECT_EQ(activity_in_ptx("call elsewhere, ();"), A::works);
}

TEST(Ptx, IsDeadAfterATrapUnlessABranchLeadsPastIt) {
  EXPECT_EQ(activity_in_ptx("{trap;} @%p bra L; L: st.u32 [%r], 1; ret;"), A::traps);
  EXPECT_EQ(activity_in_ptx("@%p bra L; trap; L: st.u32 [%r], 1; ret;"), A::works);
  EXPECT_EQ(activity_in_ptx("@%p trap; st.u32 [%r], 1;"), A::works);
  EXPECT_EQ(activity_in_ptx("@%p bra M; trap; L: st.u32 [%r], 1; M: bra L;"), A::works);
}

TEST(MessagePack, SkipsWhatItIsNotAskedFor) {
  MessagePack pack({{"\x82\xa1k\x92\x81\xc0\xc3\xd9\1x\xa1n\xcd\1\2", 15}, "it"});
  std::map<std::string_view, uint64_t> numbers;
  pack.for_each_member([&](std::string_view key) { numbers[key] = pack.number(); });
  EXPECT_EQ(numbers.at("n"), 258);
}

TEST(MessagePack, RefusesWhatIsCutShort) {
  EXPECT_THROW(MessagePack({"\x92\1", "it"}).skip(), Damaged);
}

TEST(Symbols, AreShortenedByTheirLeastTellingParts) {
  constexpr std::string_view symbol = "_ZN2at6native4fillINS0_3AddIfEELi4EEEvT_Pf";
  EXPECT_EQ(plain_name(symbol), "at::native::fill");
  EXPECT_EQ(short_name(symbol, 45), "at::native::fill<at::native::Add<float>, 4>");
  EXPECT_EQ(short_name(symbol, 40), "at::native::fill<Add<float>, 4>");
  EXPECT_EQ(full_name("__nv_static_25__0123abcd_4_k_cu_0123abcd__Z1kPi"), "k(int*)");
}

TEST(Symbols, LastFromBuildToBuild) {
  EXPECT_EQ(lasting_name("_ZN3cub17CUB_200700_SM_8001kEv"),
            lasting_name("_ZN3cub21CUB_200700_SM_800_9001kEv"));
  EXPECT_NE(lasting_name("_Z1kILi1EEvv"), lasting_name("_Z1kILi2EEvv"));
}

// Each pair is of the one before it, so the name would have 2^60 parts.
TEST(Symbols, ThatWouldNeverEndGetAnOutline) {
  constexpr std::string_view digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  std::string symbol = "_Z1k1PIiiE";
  for (size_t level = 0; level < 60; ++level) {
    const std::string last = std::string(level < 36 ? "S" : "S1") + digits[level % 36] + "_";
    symbol.append("S_I").append(last).append(last) += "E";
  }
  EXPECT_EQ(full_name(symbol), "k(...)");
}

} // namespace gpuprobe
