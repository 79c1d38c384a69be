"""A restore must not bring back anyone whose erasure the deployment still knows of."""

import shutil
import uuid

from riskportal.data_admin.rights import erasure_log

THREE_PEOPLE = """
from questionnaires.catalogue import DIABETES_RISK
for holder in ("erased", "stays", "withdrew"):
    Submission.objects.start(DIABETES_RISK, holder, {"research_consent": {"value": "yes"}})
"""
TWO_LEAVE = """
from riskportal.data_admin.rights import erasure
erasure.erase([Submission.objects.get(holder="erased").person])
erasure.withdraw_from_research([Submission.objects.get(holder="withdrew").person])
"""
WHO = """
for each in Submission.objects.order_by("holder"):
    print(each.holder, each.answers["research_consent"]["value"], end=", ")
"""
AS_THEY_ASKED = "stays yes, withdrew no,"


def test_erasures_are_repeated_from_whichever_record_survives(new_deployment):
    site, ledger = new_deployment, new_deployment.folder / erasure_log.FILE

    def run(*words):
        finished = site.run(*words)
        assert finished.returncode == 0, finished.stderr
        return finished.stderr

    site.evaluate(THREE_PEOPLE)
    run("backup", "before.zip")
    site.evaluate(TWO_LEAVE)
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
