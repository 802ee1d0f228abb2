//! The network, which the page opens only once the visitor has agreed.

use std::task::Poll;

use session::sandbox::Network;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "import('#src/shared/network').Network")]
    pub type PageNetwork;
    #[wasm_bindgen(method, js_name = hasArrived)]
    fn has_arrived(this: &PageNetwork, address: &str) -> bool;
    #[wasm_bindgen(method, catch)]
    fn take(this: &PageNetwork, address: &str) -> Result<Vec<u8>, JsValue>;
    #[wasm_bindgen(method)]
    fn close(this: &PageNetwork);

    type Failure;
    #[wasm_bindgen(method, getter)]
    fn message(this: &Failure) -> String;
}

/// One run's use of it. Dropping it takes back any question.
pub struct BrowserNetwork(pub PageNetwork);

impl Network for BrowserNetwork {
    fn fetch(&mut self, address: &str) -> Poll<Result<Vec<u8>, String>> {
        if self.0.has_arrived(address) {
            Poll::Ready(self.0.take(address).map_err(|failure| failure.unchecked_into::<Failure>().message()))
        } else {
            Poll::Pending
        }
    }
}

impl Drop for BrowserNetwork {
    fn drop(&mut self) {
        self.0.close();
    }
}
