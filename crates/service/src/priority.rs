//! Keeping long searches out of the way of boards.

/// Runs `job` on CPU time that nothing else wants, on Linux, and returns its result.
///
/// A pool of its own is not enough, and nor is `nice`: a board's thread would still wait out the
/// search's time slice. Under `SCHED_IDLE` the core counts as free. The job may get almost no time
/// on a busy host, so it must stop by the clock.
pub fn at_idle_priority<T: Send>(job: impl FnOnce() -> T + Send) -> T {
    // A thread may not be allowed its old priority back, so the pool's own threads are left alone.
    let finished = std::thread::scope(|scope| {
        let thread = scope.spawn(|| {
            #[cfg(target_os = "linux")]
            lower_this_thread();
            job()
        });
        thread.join()
    });
    finished.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

#[cfg(target_os = "linux")]
fn lower_this_thread() {
    use thread_priority::{NormalThreadSchedulePolicy, ThreadPriority, ThreadSchedulePolicy};

    let idle = ThreadSchedulePolicy::Normal(NormalThreadSchedulePolicy::Idle);
    let thread = thread_priority::thread_native_id();
    let result = thread_priority::set_thread_priority_and_policy(thread, ThreadPriority::Min, idle);
    // The call also resets the niceness, which fails harmlessly in a process started with `nice`.
    let is_idle = thread_priority::thread_schedule_policy_param(thread)
        .is_ok_and(|(policy, _)| policy == idle);
    if !is_idle && let Err(error) = result {
        tracing::warn!(%error, "a search runs at normal priority, and may slow boards");
    }
}

#[cfg(test)]
#[cfg(target_os = "linux")]
mod tests {
    use thread_priority::{NormalThreadSchedulePolicy, ThreadSchedulePolicy};

    use super::*;

    fn policy() -> ThreadSchedulePolicy {
        let thread = thread_priority::thread_native_id();
        thread_priority::thread_schedule_policy_param(thread)
            .unwrap()
            .0
    }

    #[test]
    fn only_the_job_is_lowered() {
        let usual = policy();
        let idle = ThreadSchedulePolicy::Normal(NormalThreadSchedulePolicy::Idle);
        assert_eq!(at_idle_priority(policy), idle);
        assert_eq!(policy(), usual);
    }
}
