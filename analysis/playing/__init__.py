"""Playing a request's set-ups, and the trials that several studies share."""
