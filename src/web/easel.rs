//! A canvas with all that has been baked for it. It outlasts a run, so that the next starts at once.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::draw::{Crowd, Pen};

#[wasm_bindgen]
pub struct Easel {
    pub(super) pen: Pen,
    pub(super) crowd: RefCell<Crowd>,
}

#[wasm_bindgen]
impl Easel {
    #[wasm_bindgen(constructor)]
    pub fn new(canvas: &HtmlCanvasElement) -> Self {
        let pen = Pen::on(canvas, Rc::default()).expect_throw("the browser gave no canvas");
        Self { pen, crowd: RefCell::default() }
    }
}

impl Easel {
    /// Held in canvases.
    pub(super) fn bytes(&self) -> usize {
        self.pen.bakery().bytes() + self.crowd.borrow().canvas_bytes()
    }

    pub(super) fn forget(&self) {
        self.pen.bakery().clear();
        self.crowd.take();
    }
}
