#include "assets/files.hpp"
#include "assets/sample_files.hpp"
#include "assets/text.hpp"

#include <limits>

namespace amble::tool {

TEST(Text, EveryEncodingGivesTheSameText) {
    using namespace std::string_literals;
    for (const std::string& bytes :
         {"ab\xC3\xA9\n"s, "\xEF\xBB\xBF\x61\x62\xC3\xA9\r\n"s, "ab\xE9\r"s, "\xFF\xFE\x61\0b\0\xE9\0\r\0\n\0"s,
          "\xFE\xFF\0a\0b\0\xE9\0\n"s, "a\0b\0\xE9\0\n\0"s, "\0a\0b\0\xE9\0\n"s, "\xEF\xBB\xBF\x61\x62\xE9\r\n\x1A"s,
          "\xFF\xFE\0\0a\0\0\0b\0\0\0\xE9\0\0\0\n\0\0\0"s})
        EXPECT_EQ(decode_text(bytes, "a.txt"), "abé\n");
    EXPECT_EQ(decode_text("\xFF\xFE\x3C\xD8\xC3\xDF", "a.txt"), "\U0001F3C3");
    EXPECT_EQ(decode_text("", "a.txt"), "");
    EXPECT_TRUE(refuses([] { decode_text("one\ntwo\0"s, "a.txt"); }, "a.txt: line 2: binary data"));
}

TEST(Text, WhatATerminalWouldObeyIsNotPrinted) {
    using namespace std::string_literals;
    EXPECT_EQ(printable("a\x1B[2J\0\r\n\x7F\u009B\u2028é€\U0001F3C3"s), "a?[2J??????é€\U0001F3C3");
}

TEST(Text, AFigureHasNoExponent) {
    for (const auto& [number, text] :
         {std::pair(2000.0, "2000"), {6.254, "6.25"}, {-0.5, "-0.5"}, {1e-5, "0.00001"}, {99.96, "100"}, {0, "0"}})
        EXPECT_EQ(plain_figure(number), text);
}

TEST(Text, ANumberIsTheWholeWordOrNothing) {
    EXPECT_EQ(parse_number("-1.5e2"), -150);
    EXPECT_EQ(parse_number("+.5"), 0.5);
    EXPECT_EQ(parse_number("1e-400"), 0);
    EXPECT_EQ(parse_number("-inf"), -std::numeric_limits<double>::infinity());
    for (const char* word : {"", "-", "nan", "1,5", "1.5m", " 1", "0x10", "--1", "+-1", "1e", "1e400"})
        EXPECT_FALSE(parse_number(word)) << word;
}

TEST(Text, ASlipGetsTheNearestNameAndNonsenseGetsNone) {
    const std::vector<std::string> names = {"body.height", "body.step_height", "jump.height", "move.max_fall_speed"};
    EXPECT_EQ(nearest_name("Jump.Hieght", names), "jump.height");
    EXPECT_EQ(nearest_name("step_height", names), "body.step_height");
    EXPECT_EQ(nearest_name("fall", names), "move.max_fall_speed");
    EXPECT_EQ(nearest_name("banana", names), "");
}

TEST(Files, AFileThatCannotBeReadSaysWhy) {
    const Folder folder;
    EXPECT_EQ(read_file(folder.write("a", "12345"), 5), "12345");
    EXPECT_TRUE(refuses([&] { read_file(folder.path / "a", 4); }, "larger than the limit of 4 bytes"));
    EXPECT_TRUE(refuses([&] { read_text_file(folder.path / "b"); }, "b: cannot read it: no such file"));
}

TEST(Files, SavingKeepsLinksAndPermissionsAndLeavesNothingBehind) {
    namespace fs = std::filesystem;
    const Folder folder;
    const fs::path file = folder.write("a", "old"), link = folder.path / "link";
    fs::permissions(file, fs::perms::owner_all);
    fs::create_symlink(file, link);
    write_file_atomically(link, "new");
    EXPECT_EQ(read_text_file(file), "new");
    EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_all);
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path), {}), 2);
    EXPECT_TRUE(refuses([&] { write_file_atomically(folder.path / "absent/a", "new"); }, "cannot write it"));
    fs::permissions(file, fs::perms::owner_read);
    EXPECT_TRUE(refuses([&] { write_file_atomically(file, "newer"); }, "permission denied"));
}

} // namespace amble::tool
