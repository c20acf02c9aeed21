//! What JNI alone costs.

#[unsafe(no_mangle)]
extern "system" fn Java_dev_cinderdeep_calls_Empty_nothing(_env: *mut (), _class: *mut ()) {}
