//! The stack and the memory that one input may use.

use std::alloc::System;
use std::{ptr, thread};

use cap::Cap;

/// A Java thread's.
const STACK_BYTES: usize = 1 << 20;

/// With no sanitizer, libFuzzer sees only the memory that is touched, and only once a second.
#[global_allocator]
static MEMORY: Cap<System> = Cap::new(System, 512 << 20);

pub fn confined(check: impl FnOnce() + Send) {
    let mut signal_stack = Vec::with_capacity(STACK_BYTES / 16);
    thread::scope(|scope| {
        let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || {
            handle_signals_on(&mut signal_stack);
            check();
        });
        thread.expect("a thread starts").join().expect("a panic aborts");
    });
}

/// Otherwise a stack overflow kills libFuzzer before it has saved the input.
#[allow(unsafe_code, reason = "the standard library does this only under a main function in Rust")]
fn handle_signals_on(memory: &mut Vec<u8>) {
    let stack = libc::stack_t { ss_sp: memory.as_mut_ptr().cast(), ss_flags: 0, ss_size: memory.capacity() };
    // SAFETY: the memory outlives this thread, and nothing else uses it.
    unsafe { libc::sigaltstack(&stack, ptr::null_mut()) };
}
