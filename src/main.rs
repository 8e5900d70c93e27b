//! The `cutscore` program.

/// The system's allocator took a third of a page's time, and kept 500 MiB after a burst of password hashes.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cutscore::run()
}
