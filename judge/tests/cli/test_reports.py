"""--junit, --shard and judge report."""

import json
import shutil
from xml.etree import ElementTree

from support import JudgeTest

ECHO = "print(input())\n"


class JUnit(JudgeTest):
    def test_only_what_was_not_expected_fails(self):
        self.cases("a", ("1\n", "1\n"), ("2\n", "2\n"), toml='[expect]\nknown = ["WA"]\nlucky = ["WA"]\n')
        self.write("testcases/broken/1.out", "1\n")
        for name, text in {"a": ECHO, "a.wrong": "print(1)", "a.known": "print(1)", "a.lucky": ECHO,
                           "a.typo": "print(", "broken": ECHO, "caseless": ECHO}.items():
            self.write(f"solutions/{name}.py", text)
        self.judge("test", "--junit", "out/junit.xml", code=2)
        suites = ElementTree.parse(self.root / "out/junit.xml").getroot()
        marks = {(test.get("classname"), test.get("name"), mark.tag, mark.get("type"))
                 for test in suites.iter("testcase") for mark in test if not mark.tag.startswith("system")}
        self.assertEqual(marks, {("solutions/a.wrong.py", "2", "failure", "WA"),
                                 ("solutions/a.lucky.py", "verdict", "failure", "AC"),
                                 ("solutions/a.typo.py", "verdict", "failure", "CE"),
                                 ("solutions/broken.py", "verdict", "error", "JE"),
                                 ("solutions/caseless.py", "verdict", "skipped", None)})
        self.assertEqual([suites.get(key) for key in ("tests", "failures", "errors", "skipped")],
                         ["12", "3", "1", "1"])

    def test_names_and_output_stay_text(self):
        self.cases('<a>&"두', ("1\n", "1\n"))
        self.write('solutions/<a>&"두.py', r"import os; os.write(1, b'</failure>]]>&amp;\x00\x1b\xff')")
        self.judge("test", "--junit", "junit.xml", code=1)
        (test,) = ElementTree.parse(self.root / "junit.xml").iter("testcase")
        self.assertEqual(test.get("classname"), 'solutions/<a>&"두.py')
        self.assertIn(r"</failure>]]>&amp;\x00\x1b\xff", test.find("failure").text)

    def test_a_report_replaces_a_report_but_never_a_solution(self):
        self.cases("a", ("1\n", "1\n"))
        solution = self.write("solutions/a.py", ECHO)
        for flag in ("--junit", "--html"):
            self.assertIn("is not a report", self.judge("test", flag, "solutions/a.py", code=2).stderr)
            self.assertIn("name of a file", self.judge("test", flag, "solutions", code=2).stderr)
            self.assertIn("not a folder", self.judge("test", flag, "solutions/a.py/x", code=2).stderr)
            self.judge("test", flag, flag[2:], code=0)
            self.judge("test", flag, flag[2:], code=0)
        self.assertEqual(solution.read_text(), ECHO)
        self.assertIn("both", self.judge("test", "--junit", "x", "--html", "./x", code=2).stderr)


class Shards(JudgeTest):
    def setUp(self):
        super().setUp()
        for name in "abcde":
            self.cases(name, ("1\n", "1\n"))
            self.write(f"solutions/{name}.py", ECHO)

    def shard(self, part, code=0, **options):
        text = self.judge("test", "--shard", part, "--json", code=code, **options).stdout
        return self.write(part.replace("/", "-of-") + ".json", text.encode()).name

    def refusal(self, *files):
        return self.judge("report", *files, code=2).stderr

    def test_merged_shards_equal_a_whole_run(self):
        self.write("solutions/e.py", "print(2)")
        files = [self.shard("3/3"), self.shard("1/3"), self.shard("2/3", code=1)]
        merged = json.loads(self.judge("report", *files, "--json", "--junit", "a.xml", "--html", "a.html",
                                       code=1).stdout)

        def essence(results):
            return [(r["solution"], r["verdict"], r["message"], r["cases"][0].get("output")) for r in results]

        self.assertEqual(essence(merged["results"]), essence(self.results()))
        self.assertEqual(ElementTree.parse(self.root / "a.xml").getroot().get("tests"), "5")
        self.assertIn("solutions/e.py", (self.root / "a.html").read_text())
        self.assertIn("5 solutions: 4 AC, 1 WA", self.judge("report", *files, code=1).stdout)

    def test_shards_from_two_checkouts_merge(self):
        copy = shutil.copytree(self.root, self.base / "elsewhere")
        self.judge("report", self.shard("1/2"), self.shard("2/2", cwd=copy), code=0)

    def test_an_empty_shard_passes_and_is_still_needed(self):
        self.assertIn("empty", self.judge("test", "--shard", "6/6", code=0).stdout)
        files = [self.shard(f"{index}/6") for index in range(1, 7)]
        self.judge("report", *files, code=0)
        self.assertIn("missing 1 shard: 6/6", self.refusal(*files[:5]))

    def test_repeated_and_foreign_shards_are_refused(self):
        first, second = self.shard("1/2"), self.shard("2/2")
        self.assertIn("Give each shard once", self.refusal(first, second, first))
        self.assertIn("is shard 2/3, but", self.refusal(first, self.shard("2/3")))
        self.write("whole.json", self.judge("test", "--json").stdout)
        self.assertIn("is a whole run, but", self.refusal(first, second, "whole.json"))
        self.assertIn("has solutions/a.py", self.refusal("whole.json", "whole.json"))
        self.write("solutions/a.py", ECHO + "# edited\n")
        self.assertIn("from another run", self.refusal(first, self.shard("2/2")))

    def test_a_skip_fails_the_merge_unless_allowed(self):
        self.write("solutions/f.py", ECHO)
        files = [self.shard("1/2"), self.shard("2/2", code=2)]
        self.judge("report", *files, code=2)
        self.judge("report", *files, "--allow-skip", code=0)

    def test_bad_shards_and_bad_reports_are_named(self):
        for part in ("0/2", "3/2", "1", "1/0", "a/b", "1/2/3", "1/99999999999", "1.0/2"):
            self.assertIn("--shard: cannot be", self.judge("test", "--shard", part, code=2).stderr)
        for text in ("", "{", "[]", "[" * 100000, '{"format": 2, "results": []}',
                     '{"format": 1, "results": [], "shard": {"index": -1, "count": 2, "suite": ""}}',
                     self.judge("test", "--json", "nowhere", code=2).stdout):
            self.write("bad.json", text)
            self.assertIn("bad.json: not a usable report", self.refusal("bad.json"))
        self.write("none.json", '{"format": 1, "results": []}')
        self.assertIn("no result", self.refusal("none.json"))
