import gzip

import pytest

from scoring.lab.nhanes.tables import read_mortality, read_table, table_name


@pytest.mark.parametrize(
    ("table", "cycle", "name"),
    [
        ("DEMO", 1999, "DEMO"),
        ("DEMO", 2015, "DEMO_I"),
        ("GHB", 1999, "LAB10"),
        ("GLU", 2003, "L10AM_C"),
        ("GHB", 2005, "GHB_D"),
    ],
)
def test_a_table_goes_by_cdcs_name_for_its_cycle(table, cycle, name):
    assert table_name(table, cycle) == name


def test_zero_is_read_as_zero(nhanes_dir):
    assert read_table(nhanes_dir, "DEMO", (2015,))["RIDAGEYR"].min() == 0


def test_a_table_is_read_as_cdc_serves_it_too(nhanes_dir, tmp_path):
    content = gzip.decompress((nhanes_dir / "GHB_I.xpt.gz").read_bytes())
    (tmp_path / "GHB_I.xpt").write_bytes(content)
    hba1c = read_table(tmp_path, "GHB", (2015,))["LBXGH"]
    assert (hba1c.min(), hba1c.max()) == pytest.approx((3.8, 17))  # the codebook's range


def test_only_the_dead_have_a_cause_and_follow_up_ends_in_2019(nhanes_dir):
    deaths = read_mortality(nhanes_dir, (1999,))
    assert deaths.query("dead == 0")["cause"].isna().all()
    assert 20 * 12 < deaths["months"].max() <= 21 * 12
