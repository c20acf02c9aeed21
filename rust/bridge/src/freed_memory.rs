//! Memory that glibc holds on to after a reload.

/// Each reload's thread may get another of glibc's arenas, and none reuses what the old dungeons left in the last.
/// It takes some milliseconds, so it is not for the server thread.
pub fn give_back() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        // SAFETY: this is glibc's own declaration, and the function has no precondition.
        #[allow(unsafe_code)]
        unsafe extern "C" {
            safe fn malloc_trim(pad: usize) -> std::ffi::c_int;
        }
        malloc_trim(0);
    }
}
