"""Where an upload is going: a new campaign, a campaign's list, or its blood results."""

from dataclasses import dataclass
from typing import Any

from riskportal.practices.campaigns.forms import NewCampaignForm, ResultsForm, UploadForm
from riskportal.practices.campaigns.models import Campaign
from riskportal.practices.models import Membership


@dataclass(frozen=True)
class Destination:
    member: Membership
    campaign: Campaign | None
    of_results: bool

    @property
    def form_class(self) -> type[UploadForm]:
        if self.campaign is None:
            return NewCampaignForm
        return ResultsForm if self.of_results else UploadForm

    def _url(self, when_new: str, step: str) -> str:
        if self.campaign is None:
            return self.member.practice.url(f"practices:campaigns:{when_new}")
        return self.campaign.url(f"{step}_{'results' if self.of_results else 'list'}")

    @property
    def upload_url(self) -> str:
        return self._url("new", "upload")

    def context(self) -> dict[str, Any]:
        index = self.member.practice.url("practices:campaigns:index")
        return {
            "membership": self.member,
            "campaign": self.campaign,
            "of_results": self.of_results,
            "check_url": self._url("check_new", "check"),
            "back": self.campaign.get_absolute_url() if self.campaign else index,
        }
