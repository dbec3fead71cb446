"""What `fix` found."""

from fairdeck.reports.render.page import Page
from fairdeck.reports.views import View

VIEW = View(lambda result: Page("", "", [], []), lambda result: {"cleared": result.facts.cleared}, {})
