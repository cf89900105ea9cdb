// The calls of the C interface that give JSON.

#include <gtest/gtest.h>
#include <nonet/nonet.h>

#include <array>
#include <string>

#include <nonet/generate.hpp>

#include "support/grids.hpp"

namespace nonet {
namespace {

const std::string kStuck =
    ".2.9.5...59..3.2..7..6.2..5..935.46..54...78..83.275..8..2.9..4..5.4..26...5.3.7.";

// As a caller does: once for the length, and once for the text.
std::string json_from(auto call) {
  const std::int32_t length = call(nullptr, 0);
  if (length < 0) return nonet_status_text(length);
  std::string json(length + 1, '?');
  EXPECT_EQ(call(json.data(), json.size()), length);
  EXPECT_EQ(json.back(), '\0');
  json.pop_back();
  return json;
}

std::string hint_for(const std::string& position, int level = 3) {
  return json_from([&](char* json, std::size_t size) {
    return nonet_hint(position.data(), position.size(), NONET_STYLE_PLAYERS, level, json, size);
  });
}

std::string steps_for(const Grid& puzzle, int style) {
  return json_from([&](char* json, std::size_t size) {
    return nonet_explain(puzzle.cells.data(), style, json, size);
  });
}

TEST(CHint, TakesAPuzzleASavedGameOrJson) {
  EXPECT_TRUE(
      hint_for(kStuck).starts_with(R"({"status":"ok","steps":[{"technique":"Hidden single")"));
  EXPECT_EQ(hint_for(":0000:x:" + kStuck + ":311::", 1),
            R"({"status":"mistake","mistakes":[{"row":1,"column":1,"digit":3,"kind":"mark"}],)"
            R"("text":"Look for a mistake in box 1."})");
  const std::string entries = '4' + std::string(80, '.');
  EXPECT_NE(hint_for(R"({"puzzle":")" + kStuck + R"(","entries":")" + entries + "\"}")
                .find(R"("digit":4,"kind":"entry")"),
            std::string::npos);
  EXPECT_EQ(hint_for("11" + std::string(79, '.')),
            R"({"status":"clash","reason":"r1c1 and r1c2 both hold 1"})");
}

TEST(CHint, RefusesBadArguments) {
  EXPECT_EQ(hint_for(kStuck, 4), nonet_status_text(NONET_ERROR_OPTION));
  for (const std::string& text : {kStuck.substr(1), std::string(R"({"puzzle":)"),
                                  R"({"puzzle":")" + kStuck + R"(","marks":"12"})"}) {
    EXPECT_EQ(hint_for(text), nonet_status_text(NONET_ERROR_TEXT)) << text;
  }
  EXPECT_EQ(nonet_hint(nullptr, 0, NONET_STYLE_PLAYERS, 3, nullptr, 0), NONET_ERROR_NULL);
}

TEST(CHint, CutsItsTextToTheBuffer) {
  std::array<char, 5> json{};
  EXPECT_GT(
      nonet_hint(kStuck.data(), kStuck.size(), NONET_STYLE_PLAYERS, 3, json.data(), json.size()),
      100);
  EXPECT_STREQ(json.data(), "{\"st");
}

TEST(CExplain, HasBothStylesAndATechniqueToPractise) {
  const nonet_recipe recipe = {sizeof recipe, NONET_SYMMETRY_NONE, 1, 0, 0, 0, 0, 0, "skyscraper"};
  Grid puzzle;
  ASSERT_EQ(nonet_generate(&recipe, 0, puzzle.cells.data(), nullptr), NONET_OK);
  EXPECT_EQ(puzzle, generate({.seed = 1, .technique = Technique::skyscraper}).puzzle);
  EXPECT_NE(steps_for(puzzle, NONET_STYLE_PLAYERS).find("Skyscraper"), std::string::npos);
  EXPECT_EQ(steps_for(puzzle, NONET_STYLE_EXPLAINER).find("Skyscraper"), std::string::npos);
  EXPECT_EQ(steps_for(Grid(), NONET_STYLE_PLAYERS), R"({"status":"multiple"})");
  EXPECT_EQ(steps_for(puzzle, 2), nonet_status_text(NONET_ERROR_OPTION));
}

std::string reply_to(const std::string& request) {
  char* reply = nullptr;
  EXPECT_EQ(nonet_run(request.data(), request.size(), &reply), NONET_OK);
  const std::string text = reply;
  nonet_free(reply);
  return text;
}

TEST(CRun, GivesRowsTextOrAnError) {
  const std::string count = R"({"job":"count","puzzles":["................"],"options":{"size":4)";
  EXPECT_EQ(reply_to(count + "}}"),
            R"({"exit_status":0,"results":[{"index":0,"puzzle":"................",)"
            R"("status":"ok","count":288,"limit_reached":false}]})");
  EXPECT_EQ(reply_to(count + R"(,"to":"line"}})"),
            R"({"exit_status":0,"text":"288\n","messages":[]})");
  EXPECT_TRUE(reply_to(count + R"(,"most":1}})").starts_with(R"({"error":"there is no option)"));
  EXPECT_EQ(reply_to(count), R"({"error":"a request is a JSON object"})");
  EXPECT_NE(reply_to(R"({"job":"generate"})"), reply_to(R"({"job":"generate"})"));
  EXPECT_EQ(nonet_run("{}", 2, nullptr), NONET_ERROR_NULL);
  nonet_free(nullptr);
}

}  // namespace
}  // namespace nonet
