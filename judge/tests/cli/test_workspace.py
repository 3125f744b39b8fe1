import subprocess

from support import PROJECT, JudgeTest

ECHO = "print(input())\n"


class Finding(JudgeTest):
    def setUp(self):
        super().setUp()
        for name in ("site/alpha", "site/alpha.2", "other/beta"):
            self.cases(name, ("1\n", "1\n"), ("2\n", "2\n"))
            self.write(f"solutions/{name}.py", ECHO)

    def problems(self, *targets, **options):
        return [result["problem"] for result in self.results(*targets, **options)]

    def test_a_whole_name_matches_before_a_tag(self):
        self.write("solutions/site/alpha.slow.py", ECHO)
        self.assertEqual(sorted(self.problems("site")), ["site/alpha", "site/alpha", "site/alpha.2"])

    def test_targets_may_be_parts_of_names_folders_or_files_from_anywhere(self):
        for target in ("BET", "solutions/other", "testcases/other/beta", "solutions/other/beta.py"):
            self.assertEqual(self.problems(target), ["other/beta"])
        self.assertEqual(self.problems(self.root / "solutions/other", cwd=self.home), ["other/beta"])
        self.assertIn("site/alpha.2", self.judge("test", "alph", code=2).stderr)
        self.judge("test", "gamma", code=2)

    def test_a_tag_may_be_expected_to_fail_and_must_then_fail(self):
        self.write("testcases/other/beta/problem.toml", '[expect]\nwrong = ["wa", "TLE"]')
        self.write("solutions/other/beta.wrong.py", "print(0)")
        self.assertEqual(self.expect("WA", "beta.wrong", code=0)["expected"], "WA")
        self.write("solutions/other/beta.wrong.py", ECHO)
        self.assertEqual(self.expect("AC", "beta.wrong", code=1)["expected"], "WA")

    def test_a_skip_fails_the_run_unless_allowed_and_nothing_judged_never_passes(self):
        self.write("solutions/caseless.py", ECHO)
        self.judge("test", code=2)
        self.judge("test", "--allow-skip", code=0)
        self.expect("SKIP", "solutions/caseless.py", "--allow-skip", saying="no cases", code=2)
        self.judge("test", "beta", "--case", "9", "--allow-skip", code=2)
        self.assertEqual(len(self.expect("AC", "beta", "--case", "2")["cases"]), 1)

    def test_an_imported_file_is_no_solution(self):
        self.write("solutions/other/helper.py", "echo = input\n")
        self.write("solutions/other/beta.py", "from helper import echo\nprint(echo())")
        self.expect("AC", "solutions/other", code=0)

    def test_judging_writes_nothing_into_the_workspace(self):
        before = sorted(self.root.rglob("*"))
        self.judge("test", code=0)
        self.assertEqual(sorted(self.root.rglob("*")), before)

    def test_list_shows_cases_and_solutions(self):
        self.assertRegex(self.judge("list", code=0).stdout, r"other/beta +2 cases +\.py")


class Configuration(JudgeTest):
    def setUp(self):
        super().setUp()
        self.cases("p", ("a\n", "A\n"))
        self.write("solutions/p.py", ECHO)

    def test_mistakes_name_file_line_and_remedy(self):
        for text, said in (
            ("\ntime_limt = 1", "problem.toml:2: 'time_limt' is an unknown key; did you mean 'time_limit'"),
            ('time_limit = "1s"', "must be a number"),
            ("memory_limit = -1", "from 1 to"),
            ('compare = "token"', "did you mean 'tokens'"),
            ("format = 2", "Upgrade judge"),
            ("title = Two Sum", "problem.toml:1"),
            ('input_file = "../x"', "plain file name"),
            ('[expect]\nx = ["OK"]', "cannot be 'OK'"),
            ("a." * 50000 + "b = 1", "dots"),
        ):
            self.write("testcases/p/problem.toml", text)
            self.expect("JE", saying=said, code=2)
        for flag in (
            ["--time-limit", "0"],
            ["--time-limit", "nan"],
            ["-j", "0"],
            ["--compare", "x"],
            ["--nope"],
        ):
            self.assertIn(flag[0].strip("-"), self.judge("test", *flag, code=2).stderr)

    def test_flags_win_over_the_problem_which_wins_over_the_workspace(self):
        self.write("judge.toml", b"\xef\xbb\xbftime_limit = 3\r\nignore_case = true")
        self.assertEqual(self.expect("AC")["time_limit_ms"], 3000)
        self.write("testcases/p/problem.toml", "time_limit = 4\nignore_case = false")
        self.assertEqual(self.expect("WA", saying="letter case")["time_limit_ms"], 4000)
        self.assertEqual(self.expect("WA", "--time-limit", 5)["time_limit_ms"], 5000)

    def test_the_language_table_can_be_extended_and_names_a_missing_toolchain(self):
        self.write("solutions/p.tr", "tr a A")
        row = '[languages.tr]\nextensions = ["tr"]\ntime_factor = 2\ninstall = "ask nicely"\n'
        self.write("judge.toml", row + 'run = ["sh", "{source}"]')
        self.assertEqual(self.expect("AC", "solutions/p.tr")["time_limit_ms"], 4000)
        self.write("judge.toml", row + 'run = ["no-such-shell", "{source}"]')
        self.expect(
            "SKIP", "solutions/p.tr", saying="no-such-shell is not installed. Get it with 'ask nicely'"
        )
        self.assertRegex(self.judge("doctor", code=0).stdout, "missing +tr ")


class Adding(JudgeTest):
    def setUp(self):
        super().setUp()
        self.cases("site/p", ("1\n", "1\n"))
        self.folder = self.root / "testcases/site/p"
        self.write("solutions/site/p.py", ECHO)
        self.write("in", "5\n")
        self.write("out", "5\n")

    def names(self):
        return sorted(path.name for path in self.folder.iterdir())

    def test_adds_in_a_row_and_at_once_all_reach_the_disk(self):
        self.judge("add", "p", "--input", "in", "--output", "-", stdin="5\n", code=0)
        adders = [
            self.start("add", "p", "--input", self.write(f"in{n}", f"{n}\n"), "--output", f"in{n}")
            for n in range(8)
        ]
        self.assertEqual([adder.wait() for adder in adders], [0] * 8)
        self.assertEqual(len(self.expect("AC")["cases"]), 10)
        self.assertEqual(len(self.names()), 20)

    def test_a_refused_add_changes_nothing(self):
        self.write("solutions/site/p.crash.py", "raise SystemExit(3)")
        for flags in (
            ["--output", "out", "--name", "1"],
            ["--output", "missing"],
            ["--output", "out", "--name", "../x"],
            ["--from", "solutions/site/p.crash.py"],
        ):
            self.judge("add", "p", "--input", "in", *flags, code=2)
        self.judge("add", "p", stdin="", code=2)
        self.assertEqual(self.names(), ["1.in", "1.out"])
        self.assertEqual((self.folder / "1.in").read_text(), "1\n")

    def test_the_answer_may_come_from_a_solution(self):
        self.judge(
            "add", "p", "--input", "-", "--from", "solutions/site/p.py", "--name", "big", stdin="9\n", code=0
        )
        self.assertEqual((self.folder / "big.out").read_text(), "9\n")

    def test_another_right_answer_is_recorded_once(self):
        self.write("solutions/site/p.py", "print(5)")
        self.expect("WA")
        for _ in range(2):
            self.judge("add", "p", "--name", "1", "--also-right", "--from", "p", code=0)
        self.assertEqual(self.names(), ["1.alt-1.out", "1.in", "1.out"])
        self.expect("AC")


class Starting(JudgeTest):
    def test_init_and_new_keep_what_exists_and_make_solutions_that_build(self):
        fresh = self.base / "fresh"
        self.judge("init", fresh, code=0)
        (fresh / "judge.toml").write_text("time_limit = 9\n")
        self.judge("init", cwd=fresh, code=0)
        self.assertEqual((fresh / "judge.toml").read_text(), "time_limit = 9\n")
        for problem in ("leetcode/1-x", "programmers/2-y"):
            for language in ("cpp", "python", "java", "js"):
                self.judge("new", problem, "--lang", language, cwd=fresh, code=0)
            self.judge("add", problem, stdin="Input: n = 5\nOutput: 5\n", cwd=fresh, code=0)
        self.assertEqual([result["verdict"] for result in self.results(cwd=fresh)], ["AC"] * 8)
        self.judge("new", "leetcode/1-x", cwd=fresh, code=2)
        self.judge("new", "../outside", cwd=fresh, code=2)

    def test_run_defines_local_and_judging_defines_online_judge(self):
        self.cases("p", ("", "judged"))
        self.write(
            "solutions/p.c",
            """
            #include <stdio.h>
            int main() {
            #if defined LOCAL && !defined ONLINE_JUDGE
                printf("local %c", getchar());
            #elif defined ONLINE_JUDGE
                puts("judged");
            #endif
            }
        """,
        )
        self.expect("AC")
        self.assertEqual(self.judge("run", "solutions/p.c", stdin="x", code=0).stdout, "local x")

    def test_run_prints_a_functions_value(self):
        done = self.judge("run", "zuma-game.cpp", stdin='board = "G", hand = "GGGGG"', cwd=PROJECT, code=0)
        self.assertEqual(done.stdout, "2\n")

    def test_standalone_solutions_need_only_the_compiler(self):
        for name in (
            "leetcode/0488-zuma-game",
            "leetcode/0226-invert-binary-tree",
            "programmers/72415-card-matching",
        ):
            subprocess.run(
                ["g++", "-std=c++20", PROJECT / f"solutions/{name}.cpp"], cwd=self.base, check=True
            )
            for case in sorted((PROJECT / "testcases" / name).glob("*-[123].in")):
                printed = subprocess.check_output([self.base / "a.out"], input=case.read_bytes())
                self.assertEqual(printed, case.with_suffix(".out").read_bytes(), case)
