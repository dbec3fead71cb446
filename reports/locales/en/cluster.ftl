cluster-needs-dask = --scheduler needs Dask. In fairdeck's folder, run: { $command }
cluster-no-scheduler = No Dask scheduler answers at { $address } ({ $reason }). Check the address, and that it is running.
cluster-silent = The cluster at { $address } has stopped answering. Check that it is running.
cluster-failed = The cluster at { $address } failed ({ $reason }). Check that its scheduler and its workers are running, and that they all have this same fairdeck.
cluster-no-workers = The cluster at { $address } has no workers. Start one with 'dask worker'.
cluster-other-version = A worker has fairdeck { $theirs }, and this is { $ours }. Install the same fairdeck on every worker, and start them again.
