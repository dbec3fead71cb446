"""The report's charts, for notebooks. Each draws on the matplotlib axes that it is given."""

from fairdeck.reports.render.charts import heat_map, intervals, lengths, lines

__all__ = ["heat_map", "intervals", "lengths", "lines"]
