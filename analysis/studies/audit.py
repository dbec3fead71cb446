"""Rank the open readings of the rulebook by their effect."""

from fairdeck.analysis.legacy import legacy_study
from fairdeck.analysis.options import WithDetail
from fairdeck.analysis.studies.compare import plan_audit

STUDY = legacy_study("audit", WithDetail, plan_audit)
