#include "assets/sample_files.hpp"
#include "assets/script.hpp"

namespace amble::tool {

TEST(Script, ReadsTheSameHoweverItWasSaved) {
    const std::vector<ScriptRow> rows = {{.move_y = 0.5, .yaw = -90}, {.time = 1.25, .jump = true}};
    for (const char* text : {"time,move_y,yaw,jump\n0,0.5,-90,0\n1.25,0,,1\n",
                             "\xEF\xBB\xBFtime,move_y,yaw,jump\r\n0,.5,-9e1\r\n1.25,,,1.0",
                             "sep=;\ntime;move_y;yaw;jump\n0;0,5;-90;0\n;;;\n1,250;0;;1\n",
                             "Time\tMove Y\tYAW\tJump\r0\t0,5\t-90\tFALSE\r1,25\t\t\tTRUE\r",
                             "\"time\",\"moveY\",\"yaw\",\"jump\"\n\"0\",\"0,5\",\"-90\",\"\"\n\"1,25\",0,\"\",1\n",
                             "Jump, second time\n2024\n\n,jump , time, yaw, move_y,\n,0, 0, -90, 0.5,\n\n,1, 1.25\n",
                             "time move_y yaw  jump\n0    0.5    -90  0\n#1 0 0 0\n# now jump\n1.25 0 \"\" 1\n"})
        EXPECT_EQ(parse_script(text, "run.csv").rows, rows) << text;
}

TEST(Script, NotesChangeNothing) {
    const std::vector<ScriptRow> rows = {{.move_y = 0.5}, {.time = 1.25, .jump = true}};
    for (const char* text : {"time,move_y,jump,notes\n0,0.5,0,walk\n,,,now for the gap\n1.25,,1,\n",
                             "time,Note,move_y,jump\n0,\"slow, \"\"very\"\"\n\n# and\n9,9\",0.5\n1.25,\"1,080\",,1",
                             "Comment;time;move_y;jump\n'tis 1.080;0;0,5\na 5\" gap;1,25;;1",
                             "time,move_y,jump,comments\n0,0.5,0,walk, don't run, press \"W\"\n1.25,,1,=1+2",
                             "time move_y jump notes\n0 0.5 0 walk to the 2 doors\n1.25 0 1",
                             "'time','move_y','jump','notes'\n'0','0,5','0','walk, slowly'\n1.25,'','1'"})
        EXPECT_EQ(parse_script(text, "run.csv").rows, rows) << text;
}

TEST(Script, ARecordingReadsBackExactly) {
    const Script recorded{
        {{.time = 1 / 60.0, .move_x = 0.1F, .move_y = -1, .orbit = 1e-40F, .yaw = 1 / 3.0, .jump = true},
         {.time = 1.125, .pitch = 0, .sprint = true, .fly = true, .throw_ = true, .rise = -0.7F},
         {.time = 1.125, .crouch = true, .grab = true}}};
    const std::string csv = script_as_csv(recorded);
    EXPECT_TRUE(csv.starts_with("# amble input script, version 1\n"));
    EXPECT_EQ(read_script(Folder().write("run.csv", csv)).rows, recorded.rows);
}

TEST(Script, ARowHoldsUntilTheNext) {
    const Script script = parse_script("time,move_x\n1,0.25\n2,0.5\n2,0.75\n3,1", "run.csv");
    EXPECT_EQ(row_at(script, 0.5).move_x, 0);
    EXPECT_EQ(row_at(script, 1.99999).move_x, 0.25);
    EXPECT_EQ(row_at(script, 1.9999995).move_x, 0.75);
    EXPECT_EQ(row_at(script, 9).move_x, 1);
    EXPECT_EQ(script.end_time(), 3);
}

TEST(Script, AStickPushedTooFarKeepsItsDirection) {
    const ScriptRow row = parse_script("time,move_x,move_y\n0,-2e30,1e30", "run.csv").rows.at(0);
    EXPECT_EQ(row.move_x, -1);
    EXPECT_EQ(row.move_y, 0.5);
}

TEST(BadScript, TheLineAndTheCauseAreNamed) {
    const std::pair<const char*, const char*> faults[] = {
        {"time,jmup\n0,1", "run.csv: line 1: unknown column 'jmup'; did you mean 'jump'?"},
        {"Title\ntmie\n0", "line 2: unknown column 'tmie'; did you mean 'time'?"},
        {"time,weather\n0,", "the columns are time, move_x"},
        {"time,jump,Jump\n0,1,0", "'jump' appears twice"},
        {"move_x,jump\n0,1", "no 'time' column"},
        {"0,1\n2,0", "no header"},
        {"time,jump\n", "no rows"},
        {" \n", "empty"},
        {"time\n2\n1", "line 3: time goes back from 2 to 1"},
        {"time\ninf", "time must be a finite number"},
        {"time\n1700000000", "past the limit"},
        {"time,yaw\n0,nan", "yaw must be a finite number, not 'nan'"},
        {"time,jump\n#REF!,1\n2,0", "line 2: time must be a finite number, not '#REF!'"},
        {"time,jump\n0,2", "jump must be 0 or 1"},
        {"time,orbit\n0,90", "orbit must be from -1 to 1"},
        {"time,move_x\n0,0,5", "decimal commas need semicolons"},
        {"time,,jump\n0,1,1", "column 2 holds '1' but has no name"},
        {"time,yaw\n0,\"9", "a quote is not closed"},
        {"time,ntoes\n0,a", "did you mean 'notes'?"},
        {"time,notes\n0,\"two\nlines\"\nsoon,", "line 4: time must be a finite number"},
        {"time,notes\n0,\"big\" jump\n1,say \"hi\"\n2,", "line 2: a quote is not closed"},
        {"time,move_x,notes\n0,0,5,walk", "decimal commas need semicolons"},
        {"time\tyaw\n0\t1,080", "'1,080' could be a fraction or thousands"},
        {"time;yaw\n0,5;1.080", "'1.080' could be a fraction or thousands"},
        {"\"# amble input script, version 2\",\ntime,dash\n0,1", "the script is version 2"}};
    for (const auto& fault : faults) EXPECT_TRUE(refuses([&] { parse_script(fault.first, "run.csv"); }, fault.second));
}

} // namespace amble::tool
