// Arguments, and the particles that follow them.
#include "teach/judge/message.hpp"

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "teach/judge/korean.hpp"

namespace nonet::judge {
namespace {

std::string with_particles(const std::vector<std::string>& words, std::string_view pair) {
  std::string text;
  for (const std::string& word : words)
    text += word + std::string(particle_after(word, pair)) + ' ';
  return text;
}

TEST(Korean, ParticlesFollowTheSoundOfNumbersAndNames) {
  const std::vector<std::string> numbers = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"};
  EXPECT_EQ(with_particles(numbers, "이/가"), "0이 1이 2가 3이 4가 5가 6이 7이 8이 9가 10이 ");
  EXPECT_EQ(with_particles(numbers, "으로/로"),
            "0으로 1로 2로 3으로 4로 5로 6으로 7로 8로 9로 10으로 ");
  EXPECT_EQ(
      with_particles({"Python", "Java", "C++", "perl", "2열", "1행", "박스", "\"끝\""}, "으로/로"),
      "Python으로 Java로 C++로 perl로 2열로 1행으로 박스로 \"끝\"으로 ");
}

TEST(Message, IsFilledInBothLanguages) {
  const Message message = "the given {given} in {cell} was changed to {digit}"_msg.with(
      {{"given", 3}, {"cell", cell_message(10)}, {"digit", 7}});
  EXPECT_EQ(message.en, "the given 3 in r2c2 was changed to 7");
  EXPECT_EQ(message.ko, "2행 2열에 주어진 숫자 3이 7로 바뀌었습니다");
}

TEST(Message, LeavesTheBracesOfAnArgument) {
  EXPECT_EQ("{a} {b}"_msg.with({{"a", "{b}"}, {"b", "{"}}).en, "{b} {");
}

}  // namespace
}  // namespace nonet::judge
