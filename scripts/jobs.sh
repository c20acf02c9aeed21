# shellcheck shell=bash
# Work that goes on beside the script's own. A job's output is held back until it ends, so that none is mixed.

job_processes=()
job_logs=

# start_job <command> [arguments]
start_job() {
    [[ -n $job_logs ]] || job_logs=$(mktemp -d)
    # In a process group of its own, so that stop_jobs reaches all that it starts.
    set -m
    ("$@") </dev/null >"$job_logs/${#job_processes[@]}" 2>&1 &
    set +m
    job_processes+=("$!")
}

# Prints each job's output, in the order of their starts. Ends the script at the first that failed.
finish_jobs() {
    local index status=0
    for ((index = 0; index < ${#job_processes[@]}; index++)); do
        wait "${job_processes[index]}" || status=$?
        job_processes[index]=
        cat "$job_logs/$index"
        ((status == 0)) || exit "$status"
    done
    job_processes=()
}

# For the EXIT trap.
stop_jobs() {
    local process
    for process in ${job_processes[@]+"${job_processes[@]}"}; do
        [[ -z $process ]] || kill -- "-$process" 2>/dev/null || true
    done
    [[ -z $job_logs ]] || rm -rf "$job_logs"
}

# From here on, the script and its new jobs have a lower priority than its earlier jobs.
give_way() {
    renice 5 -p $$ >/dev/null 2>&1 || true
}
