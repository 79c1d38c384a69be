import numpy as np
from axe_playwright_python.sync_playwright import Axe

from scoring.lab.metrics.interval import Interval
from scoring.lab.studies.document import Report, Section, Table, beside, shown
from scoring.lab.studies.plots import dot_plot

MARKUP = "<b>bold</b> & {{ 7 * 7 }}"


def test_a_report_is_accessible_needs_no_other_file_and_keeps_text_as_text(page):
    table = Table(MARKUP, ["Model", "AUC"], [[MARKUP, beside(0.5, 0.7)]])
    plot = dot_plot("AUC", "One dot.", {"": {"Ours": {"Model": Interval(0.5, 0.4, 0.6)}}}, "AUC")
    requests = []
    page.on("request", requests.append)
    page.set_content(Report("Title", "", MARKUP, [Section("Part", [[MARKUP], table, plot])]).html())
    assert page.locator("body").inner_text().count(MARKUP) == 4
    assert page.locator("img").evaluate("image => image.naturalWidth") > 0
    assert requests == []
    assert Axe().run(page).violations_count == 0


def test_a_figure_that_could_not_be_computed_is_a_dash_and_zero_has_no_sign():
    assert [shown(figure, ".2f") for figure in (np.nan, -0.001, -0.5)] == ["–", "0.00", "−0.50"]
