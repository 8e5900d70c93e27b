//! CPU time and memory, from `/proc`.

use std::{collections::HashMap, fs, time::Duration};

/// Nanoseconds on a CPU so far, by thread.
pub struct Cpu(HashMap<String, u64>);

impl Cpu {
    /// Of a process and the children of its main thread.
    pub fn of(process: u32) -> Self {
        let children = fs::read_to_string(format!("/proc/{process}/task/{process}/children")).unwrap();
        let all = children.split_whitespace().map(str::to_owned).chain([process.to_string()]);
        let threads = all.filter_map(|process| fs::read_dir(format!("/proc/{process}/task")).ok()).flatten().flatten();
        let times = threads.filter_map(|thread| {
            let time = fs::read_to_string(thread.path().join("schedstat")).ok()?.split(' ').next()?.parse().ok()?;
            Some((thread.file_name().into_string().ok()?, time))
        });
        Self(times.collect())
    }

    pub fn since(&self, earlier: &Self) -> Duration {
        Duration::from_nanos(
            self.0.iter().map(|(thread, time)| time.saturating_sub(*earlier.0.get(thread).unwrap_or(&0))).sum(),
        )
    }
}

/// `field` is `VmRSS` for now, or `VmHWM` for the most so far.
pub fn mebibytes(process: u32, field: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let line = status.lines().find(|line| line.starts_with(field)).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
}

pub fn percentile(sorted: &[f64], percent: usize) -> f64 {
    sorted[(sorted.len() - 1) * percent / 100]
}
