import pytest
from django.urls import resolve

from riskportal.practices.models import Review
from tests.staff import make_practice, signed_in
from tests.visitors import Visitor


class Staff(Visitor):
    def __init__(self, membership):
        super().__init__(signed_in(membership.user))
        self.membership = membership

    def inbox(self, view="open"):
        self.open(f"{self.membership.practice.get_absolute_url()}?view={view}")
        return self.rows

    def search(self, text):
        self.post(self.membership.practice.url("practices:search"), text=text)
        return [row["name"] for row in self.page.context["rows"]]

    def act(self, review, name, *more, **fields):
        """Post as from a screen that was loaded just now, unless `version` says otherwise."""
        review.refresh_from_db()
        self.post(review.url(f"practices:{name}", *more), **{"version": review.version} | fields)
        review.refresh_from_db()
        return self

    @property
    def rows(self):
        keys = [resolve(row["address"]).kwargs["key"] for row in self.page.context["rows"]]
        return [Review.objects.get(id=key) for key in keys]


@pytest.fixture
def practice(db):
    return make_practice()


@pytest.fixture
def as_staff():
    return Staff


@pytest.fixture
def gp(practice):
    return Staff(practice.inbox_owner)
