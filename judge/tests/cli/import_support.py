"""What the tests of `import` and `listen` share: pages in each site's markup, and views of the workspace."""

import io
import zipfile

from support import JudgeTest

DESCRIPTION = """<p>Pair the words. You may return the answer in <strong>any order</strong>.</p>
<pre><strong>Input:</strong> words = [&quot;a&lt;b&quot;, &quot; &quot;], k = 2
<strong>Output:</strong> [0,1]
<strong>Explanation:</strong> They fit.</pre>
"""

ATCODER_PAGE = """<html><head><title>A - Halves</title>
<meta property="og:url" content="https://atcoder.jp/contests/abc999/tasks/abc999_a"></head>
<body><p>Time Limit: 2.5 sec / Memory Limit: 1024 MiB</p><div id="task-statement">
<span class="lang-ja"><section><h3>入力例 1</h3><pre>3\r\n</pre></section>
<section><h3>出力例 1</h3><pre>1.5\r\n</pre></section></span>
<span class="lang-en"><section><h3>Input</h3><pre><var>N</var></pre></section>
<p>The absolute or relative error may be at most <var>10^{-6}</var>.</p>
<section><h3>Sample Input 1</h3><pre>3\r\n</pre></section>
<section><h3>Sample Output 1</h3><pre>1.5\r\n</pre><pre>a picture</pre></section></span></div></body></html>
"""


def lesson_page(language="cpp"):
    return f"""<html><body><div class="lesson-content" data-lesson-id="4321" data-lesson-title="반값 (할인)\t">
<div class="challenge-content" data-challengeable-type="algorithm">
<div class="guide-section-description"><div class="markdown"><p>반으로<br>나눕니다.</p><h5>입출력 예</h5>
<table class="table"><tr><th>price</th><th>result</th></tr><tr><td>10</td><td>5</td></tr></table></div></div>
<input id="77" data-type="code" data-language="{language}" value="saved code">
<input id="initial_code_77" value="starter &lt;{language}&gt;
second line"></div></div></body></html>"""


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


class ImportTest(JudgeTest):
    def read(self, name):
        return (self.root / name).read_bytes().decode()

    def toml(self, problem):
        return self.read(f"testcases/{problem}/problem.toml")

    def stored(self, problem):
        """The text of each case file, by its path in the problem's folder."""
        folder = self.root / "testcases" / problem
        return {str(file.relative_to(folder)): self.read(file) for file in sorted(folder.rglob("*"))
                if file.suffix in (".in", ".out")}

    def snapshot(self):
        return {path: path.is_file() and (path.read_bytes(), path.stat().st_mtime_ns)
                for path in self.root.rglob("*")}

    def refused(self, saying, *arguments, **options):
        """The import fails with this message, and leaves the workspace as it was."""
        before = self.snapshot()
        self.assertIn(saying, self.judge("import", *arguments, code=2, **options).stderr)
        self.assertEqual(self.snapshot(), before)
