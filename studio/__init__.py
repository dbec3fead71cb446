"""The workbench in the browser. It calls `analysis` and `reports`, and computes no statistic of its own."""
