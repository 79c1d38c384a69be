import re

from django.conf import settings

PAGES = [settings.BASE_DIR / "README.md", *(settings.BASE_DIR / "docs").rglob("*.md")]


def test_every_hazard_names_a_test_that_exists():
    log = (settings.BASE_DIR / "docs" / "clinical-safety.md").read_text()
    rows = log.partition("## Hazard log")[2].partition("\n## ")[0].split("\n| ")[2:]
    source = "".join(path.read_text() for path in (settings.BASE_DIR / "tests").rglob("test_*.py"))
    assert rows
    for row in rows:
        assert f"def {re.search(r'`(test_[a-z0-9_]+)`', row)[1]}(" in source, row


def test_every_link_between_pages_leads_somewhere():
    for page in PAGES:
        for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
            file = page.parent / target if target else page
            assert file.exists(), (page.name, target)
            if anchor:
                headings = re.findall(r"^#+ (.*)", file.read_text(), re.MULTILINE)
                assert anchor in [
                    re.sub(r"[^\w-]", "", each.lower().replace(" ", "-")) for each in headings
                ]
