import shutil
import socket
import subprocess
import unittest

from support import JudgeTest

USABLE = (
    shutil.which("bwrap")
    and subprocess.run(
        ["bwrap", "--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true"], capture_output=True
    ).returncode
    == 0
)


class Refusal(JudgeTest):
    def test_nothing_runs_where_there_is_no_sandbox(self):
        self.cases("p", ("", ""))
        self.write("solutions/p.py", f"open({str(self.base / 'ran')!r}, 'w')")
        self.write("bin/bwrap", "#!/bin/sh\necho no namespaces here >&2\nexit 1\n").chmod(0o755)
        done = self.judge("test", "--sandbox", env={"PATH": f"{self.root}/bin:{self.env['PATH']}"}, code=2)
        self.assertIn("no namespaces here", done.stderr)
        self.assertFalse((self.base / "ran").exists())


@unittest.skipUnless(USABLE, "needs bubblewrap and user namespaces")
class Sandbox(JudgeTest):
    def setUp(self):
        super().setUp()
        self.cases("p", ("question\n", "denied\n"))

    def test_a_solution_reaches_no_network_home_answer_or_outside_file(self):
        (self.home / "secret").write_text("x")
        with socket.create_server(("127.0.0.1", 0)) as server:
            for action in (
                f"__import__('socket').create_connection({server.getsockname()})",
                f"open('{self.home}/secret')",
                f"open('{self.root}/testcases/p/1.out')",
                f"open('{self.root}/solutions/new', 'w')",
                f"open('{self.root}/solutions/p.py', 'a')",
            ):
                self.write("solutions/p.py", f"try:\n    {action}\nexcept OSError:\n    print('denied')")
                self.expect("WA")
                self.expect("AC", "--sandbox")

    def test_a_solution_cannot_change_its_input_file(self):
        self.write("solutions/p.py", "open('/dev/stdin', 'w').write('x')\nopen('own', 'w')\nprint('denied')")
        self.expect("AC", "--sandbox")
        self.assertEqual((self.root / "testcases/p/1.in").read_text(), "question\n")

    def test_the_compiler_sees_headers_and_no_answer(self):
        self.write("solutions/say.h", "#include <stdio.h>\n#define SAY(word) puts(#word)\n")
        self.write("solutions/p.c", '#include "say.h"\nint main() { SAY(denied); }')
        self.expect("AC", "--sandbox")
        self.write(
            "solutions/p.c",
            '#include "say.h"\nint main() { int\n#include "../testcases/p/1.out"\n; SAY(denied); }',
        )
        self.expect("AC")
        self.expect("CE", "--sandbox", saying="No such file")

    def test_a_workspaces_checker_and_commands_are_confined(self):
        mark = self.base / "mark"
        self.write("solutions/p.own", "echo denied")
        self.write(
            "judge.toml",
            f'[languages.own]\nextensions = ["own"]\nrun = ["sh", "{{source}}"]\n'
            f'compile = ["sh", "-c", "touch {mark}; true"]',
        )
        self.write("check.py", f"import os\nos.system('touch {mark}')")
        self.expect("AC", "--sandbox", "--checker", "check.py")
        self.assertFalse(mark.exists())

    def test_the_number_of_processes_is_bounded(self):
        self.write(
            "solutions/p.c",
            "#include <unistd.h>\nint main() { for (int i = 0; i < 300 && fork(); ++i); pause(); }",
        )
        self.expect("RE", "--sandbox", saying="too many processes")

    def test_function_solutions_run_in_every_language(self):
        self.cases("leetcode/f", ("[1,2]\n", "2\n"))
        for extension, text in (
            ("cpp", "struct Solution { int f(ListNode* head) { return head->next->val; } };"),
            ("java", "class Solution { int f(ListNode head) { return head.next.val; } }"),
            ("py", "class Solution:\n def f(self, head): return head.next.val"),
            ("js", "var f = (head) => head.next.val;"),
        ):
            self.expect("AC", self.write(f"solutions/leetcode/f.{extension}", text), "--sandbox")
