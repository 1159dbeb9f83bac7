//! Canvas calls throw only when the browser is out of memory or broken, so there is nothing to
//! handle: the exception goes on to the page, whose message then gives the browser's own reason.

use wasm_bindgen::JsValue;

pub trait OrRethrow<T> {
    fn or_rethrow(self) -> T;
}

impl<T> OrRethrow<T> for Result<T, JsValue> {
    fn or_rethrow(self) -> T {
        self.unwrap_or_else(|exception| wasm_bindgen::throw_val(exception))
    }
}
