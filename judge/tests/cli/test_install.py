"""cmake --install, and the installed program at work in an empty folder."""

import subprocess
import unittest

from support import JUDGE, JudgeTest, needs

BUILD = JUDGE.parents[1]


@needs("cmake")
@unittest.skipUnless((BUILD / "cmake_install.cmake").exists(), "needs a build folder")
class Install(JudgeTest):
    def test_an_installed_judge_works_wherever_its_prefix_is_moved(self):
        # Naming the component leaves the manifest of a real installation alone.
        subprocess.run(["cmake", "--install", BUILD, "--component", "Unspecified", "--prefix",
                        self.base / "first"], check=True, capture_output=True)
        prefix = (self.base / "first").rename(self.base / "moved prefix")
        self.assertEqual({file.name for file in (prefix / "libexec/judge").iterdir()},
                         {file.name for file in (BUILD / "libexec/judge").glob("judge-*")} - {"judge-tests"})
        for shell, file in {"bash": "bash-completion/completions/judge", "zsh": "zsh/site-functions/_judge",
                            "fish": "fish/vendor_completions.d/judge.fish"}.items():
            self.assertEqual((prefix / "share" / file).read_text(), self.judge("completion", shell).stdout)

        empty = self.base / "empty"
        empty.mkdir()
        self.use_private_cache()

        def installed(*arguments, stdin=""):
            done = subprocess.run([prefix / "bin/judge", *arguments], input=stdin, cwd=empty, env=self.env,
                                  capture_output=True, text=True)
            self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
            return done.stdout

        installed("init")
        installed("new", "echo", "--lang", "python")
        (empty / "solutions/echo.py").write_text("print(input())\n")
        installed("add", "echo", "--input", "-", "--from", "echo", stdin="7\n")
        self.assertIn("1 AC", installed("test"))
        self.assertTrue((empty / "solutions/serve.hpp").exists())
