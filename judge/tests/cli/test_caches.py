from support import JudgeTest

PRINTS = '#include <stdio.h>\n#include "lib/a.h"\nint main() { printf("%d", VALUE); }\n'


class Caches(JudgeTest):
    def setUp(self):
        super().setUp()
        self.cache = self.use_private_cache()
        self.cases("p", ("", "1\n"))

    def write_c(self):
        self.write("solutions/p.c", PRINTS)
        self.write("solutions/lib/a.h", '#include "b.h"\n')
        self.write("solutions/lib/b.h", "#ifndef VALUE\n#define VALUE 1\n#endif\n")

    def test_a_pass_is_cached_except_for_a_named_file_or_a_rerun(self):
        self.write_c()
        self.assertEqual(
            [self.expect("AC", *flags)["cached"] for flags in ([], [], ["--rerun"], ["solutions/p.c"])],
            [False, True, False, False],
        )

    def test_whatever_can_change_a_verdict_is_in_the_key(self):
        for name, text in (
            ("solutions/lib/b.h", "#define VALUE 2\n"),
            ("testcases/p/1.out", "2\n"),
            ("testcases/p/problem.toml", 'flags = ["-DVALUE=2"]'),
            ("testcases/p/problem.toml", 'compare = "exact"'),
        ):
            self.write_c()
            self.cases("p", ("", "1\n"), toml="")
            self.expect("AC")
            self.write(name, text)
            self.expect("WA")

    def test_a_scripts_local_imports_are_in_the_key(self):
        for extension, main, library in (
            ("py", "from lib import one\nprint(one.value)", "value = "),
            ("js", "console.log(require('./lib/one').value)", "exports.value = "),
        ):
            self.write(f"solutions/p.{extension}", main)
            self.write(f"solutions/lib/one.{extension}", library + "1")
        self.judge("test", "p", code=0)
        self.write("solutions/lib/one.py", "value = 2")
        self.write("solutions/lib/one.js", "exports.value = 2")
        self.assertEqual([result["verdict"] for result in self.results("p")], ["WA", "WA"])

    def test_a_pass_over_half_a_limit_is_not_cached(self):
        self.write("solutions/p.py", "kept = b'x' * (150 << 20)\nprint(1)")
        self.expect("AC")
        self.assertFalse(self.expect("AC")["cached"])

    def test_concurrent_judges_share_one_build_and_a_damaged_one_is_rebuilt(self):
        self.write_c()
        judges = [self.start("test", "solutions/p.c") for _ in range(4)]
        self.assertEqual([judge.wait() for judge in judges], [0] * 4)
        (binary,) = self.cache.glob("builds/*/solution")
        binary.write_bytes(b"")
        self.expect("AC", "solutions/p.c")

    def test_the_cache_is_bounded_and_clean_empties_it(self):
        self.write_c()
        for number in range(8):
            self.write("solutions/p.c", PRINTS + f"int unused{number};")
            self.expect("AC", env={"JUDGE_CACHE_MIB": "2"})
        self.assertLess(sum(path.stat().st_size for path in self.cache.rglob("*")), 2 << 20)
        self.judge("clean", code=0)
        self.assertEqual([path for path in self.cache.rglob("*") if path.is_file()], [])


class PrecompiledHeaders(JudgeTest):
    def test_rarely_used_parts_of_the_library_still_exist_and_still_clash(self):
        self.cases("p", ("", "1"))
        head = "#include <bits/stdc++.h>\nusing namespace std;\n"
        self.write("solutions/p.cpp", head + "int main() { cout << filesystem::path().empty(); }")
        self.expect("AC")
        self.write("solutions/p.cpp", head + "int future = 1;\nint main() { cout << future; }")
        self.expect("CE", saying="ambiguous")

    def test_they_hide_no_missing_include_and_override_no_define(self):
        self.cases("p", ("", "0"))
        body = "int main() { std::vector<int> v(1); v.reserve(9); std::cout << v[1] * 0; }"
        for head, verdict in (
            ("#include <bits/stdc++.h>", "AC"),
            ("#include <iostream>", "CE"),
            ("#define _GLIBCXX_DEBUG\n#include <bits/stdc++.h>", "RE"),
        ):
            self.write("solutions/p.cpp", f"{head}\n{body}")
            self.expect(verdict)
