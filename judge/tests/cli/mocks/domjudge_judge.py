import base64

from mocks.strict_site import Reply, StrictSite, next_of, same

PASSWORD = "password-secret-5"


def judgement(kind, submission="31", **more):
    return {"id": "8", "submission_id": submission, "judgement_type_id": kind, "max_run_time": 0.125, **more}


class DomJudge(StrictSite):
    routes = {"GET /dj/api/v4/user": "user",
              "GET /dj/api/v4/contests": "list_contests",
              "GET /dj/api/v4/contests/2/problems": "problems",
              "GET /dj/api/v4/contests/2/languages": "languages",
              "POST /dj/api/v4/contests/2/submissions": "submit",
              r"GET /dj/api/v4/contests/2/judgements\?submission_id=31": "check"}

    def __init__(self):
        super().__init__()
        self.url += "/dj"
        self.contests = [{"id": "2", "shortname": "demo", "name": "Demo"}]
        self.checks = [[], [judgement(None)], [judgement("AC")]]

    def answer(self, request):
        wanted = "Basic " + base64.b64encode(f"team1:{PASSWORD}".encode()).decode()
        if request.headers["Authorization"] != wanted:
            return Reply({"code": 401, "message": "Unauthorized"}, 401)
        return super().answer(request)

    def user(self, _):
        return {"id": "4", "username": "team1"}

    def list_contests(self, _):
        return self.contests

    def problems(self, _):
        return [{"id": "hello", "label": "A", "name": "Hello"}, {"id": "sum", "label": "B", "name": "Sum"}]

    def languages(self, _):
        return [{"id": "cxx", "name": "C++", "extensions": ["cpp", "cc"], "entry_point_required": False},
                {"id": "snake", "name": "Python 3", "extensions": ["py"], "entry_point_required": True}]

    def submit(self, request):
        form = request.parts()
        same(set(form), {"problem", "language", "entry_point", "code[]"})
        same((form["language"], form["entry_point"]), ("snake", form["code[]"][0]))
        self.submissions.append(form)
        return {"id": "31", "time": "2026-01-01T10:00:00.000+00:00"}

    def check(self, _):
        return next_of(self.checks)
