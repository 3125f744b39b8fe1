"""The completion scripts, each in its own shell."""

import os
import pty
import select
import subprocess

from support import JUDGE, JudgeTest, needs

# What is typed before the tab, and the one word that completes it.
EXAMPLES = {"judge wat": "watch", "judge test --jun": "--junit", "judge test --compare tok": "tokens",
            "judge add site/zu": "site/zuma", "judge report sha": "shard.json", "judge completion z": "zsh",
            "judge test -j 2 --rerun site/zu": "site/zuma", "judge test --checker sha": "shard.json"}


class Completion(JudgeTest):
    def setUp(self):
        super().setUp()
        self.env["PATH"] = f"{JUDGE.parent}:{self.env['PATH']}"
        self.cases("site/zuma", ("1\n", "1\n"))
        self.write("shard.json", "")

    def shell(self, *command):
        done = subprocess.run(command, cwd=self.root, env=self.env, capture_output=True, text=True)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout.splitlines()

    def in_bash(self, line):
        return self.shell("bash", "-c", """source <(judge completion bash)
            COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)); _judge judge; printf '%s\\n' "${COMPREPLY[@]}" """,
                          "bash", *line.split())

    @needs("bash")
    def test_bash(self):
        self.assertEqual({line: " ".join(self.in_bash(line)) for line in EXAMPLES}, EXAMPLES)

    @needs("bash")
    def test_bash_does_not_expand_a_problem_name(self):
        self.cases("odd $(echo name)", ("1\n", "1\n"))
        self.assertEqual(self.in_bash("judge test od"), ["odd $(echo name)"])

    @needs("fish")
    def test_fish(self):
        for line, word in EXAMPLES.items():
            offered = self.shell("fish", "--no-config", "-c",
                                 "judge completion fish | source; complete -C $argv[1]", line)
            self.assertEqual([row.split("\t")[0] for row in offered], [word], line)

    @needs("zsh")
    def test_zsh(self):
        """Zsh completes only in its line editor, so Enter is made to log the line, not run it."""
        (self.home / ".zshrc").write_text("""
            autoload -U compinit && compinit -u -D
            source <(judge completion zsh)
            log-line() { print -r -- $BUFFER >> ~/lines; BUFFER=''; print LOGGED }
            zle -N log-line && bindkey '^M' log-line
            zle-line-init() { print READY }
            zle -N zle-line-init
            """)
        terminal, far_end = pty.openpty()
        self.addCleanup(os.close, terminal)
        shell = subprocess.Popen(["zsh", "-d", "-i"], stdin=far_end, stdout=far_end, stderr=far_end,
                                 cwd=self.root, env={**self.env, "TERM": "vt100"}, start_new_session=True)
        os.close(far_end)
        self.addCleanup(shell.wait)
        self.addCleanup(shell.kill)

        def read_until(word):
            screen = b""
            while word not in screen:
                self.assertTrue(select.select([terminal], [], [], 120)[0], screen)
                screen += os.read(terminal, 4096)

        read_until(b"READY")
        for line in EXAMPLES:
            os.write(terminal, line.encode() + b"\t\r")
            read_until(b"LOGGED")
        self.assertEqual([line.split()[-1] for line in (self.home / "lines").read_text().splitlines()],
                         list(EXAMPLES.values()))

    def test_another_shell_is_an_error(self):
        self.assertIn("bash, zsh or fish", self.judge("completion", "csh", code=2).stderr)
