"""The page of an audit."""

from fairdeck.reports.views.compare import VIEW as VIEW
