"""Playing many games: in chunks, on threads or a cluster, stored as they finish."""
