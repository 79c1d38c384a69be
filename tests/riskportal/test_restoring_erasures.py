"""A restore must not bring back anyone whose erasure or removal the deployment still knows of."""

import shutil
import uuid

from riskportal.audit import erasure_log

PEOPLE_AND_STAFF = """
from questionnaires.catalogue import DIABETES_RISK
for holder in ("erased", "stays", "withdrew"):
    Submission.objects.start(DIABETES_RISK, holder, {"research_consent": {"value": "yes"}})
from riskportal.practices.administration import roles
from riskportal.practices.record import tokens
practice = Practice.objects.create(name="Mill Lane", slug="mill-lane")
for name in ("left", "rejoined", "stays"):
    user = User.objects.create_user(f"{name}@example.org", name=name)
    roles.grant(user, practice, "manager", by=None)
    tokens.create(user.memberships.get(), name)
rejoined = User.objects.get(name="rejoined")
roles.remove(rejoined, practice, by=user)
roles.grant(rejoined, practice, "manager", by=None)
"""
SOME_LEAVE = """
from riskportal.data_admin.rights import erasure
erasure.erase([Submission.objects.get(holder="erased").person])
erasure.withdraw_from_research([Submission.objects.get(holder="withdrew").person])
from riskportal.practices.administration import roles
from riskportal.practices.record import tokens
manager = Membership.objects.get(user__name="stays")
roles.remove(User.objects.get(name="left"), manager.practice, by=manager.user)
tokens.revoke(manager, ApiToken.objects.get(name="left").id)
"""
WHO = """
for each in Submission.objects.order_by("holder"):
    print(each.holder, each.answers["research_consent"]["value"], end=", ")
for live in (User.objects.filter(is_active=True), ApiToken.objects.filter(revoked_at=None)):
    print(*sorted(each.name for each in live), end=", ")
"""
AS_THEY_ASKED = "stays yes, withdrew no, rejoined stays, rejoined stays,"


def test_erasures_and_removals_are_repeated_from_whichever_record_survives(new_deployment):
    site, ledger = new_deployment, new_deployment.folder / erasure_log.FILE

    def run(*words):
        finished = site.run(*words)
        assert finished.returncode == 0, finished.stderr
        return finished.stderr

    site.evaluate(PEOPLE_AND_STAFF)
    run("backup", "before.zip")
    site.evaluate(SOME_LEAVE)
    (site.scratch / "elsewhere").mkdir()
    run("backup", "elsewhere/after.zip")

    # The data folder's file alone.
    shutil.rmtree(site.cluster.folder)
    assert "repeated: 2" in run("restore", "before.zip")
    assert site.evaluate(WHO) == AS_THEY_ASKED

    # The database alone, as when another instance took the request.
    ledger.unlink()
    assert "repeated: 2" in run("restore", "before.zip", "--replace")
    assert site.evaluate(WHO) == AS_THEY_ASKED

    # Neither, until a later backup is found.
    shutil.rmtree(site.folder)
    assert "anyone erased since then is back" in run("restore", "before.zip")
    assert "repeated: 2" in run("repeaterasures", "elsewhere/after.zip")
    assert site.evaluate(WHO) == AS_THEY_ASKED


def test_a_line_cut_short_by_a_crash_loses_no_other(tmp_path):
    def entry():
        key = str(uuid.uuid4())
        return {key: {"id": key, "at": "2027-01-02", "action": "erase", "subjects": {}}}

    first, cut, last = entry(), entry(), entry()
    (tmp_path / erasure_log.FILE).write_text(erasure_log.as_text(first | cut)[:-9])
    erasure_log.append(tmp_path, last)

    assert erasure_log.in_folder(tmp_path) == first | last
