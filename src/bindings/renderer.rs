//! A canvas with all that has been baked for it. It outlasts a run, so that the next starts at once.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::draw::{Crowd, Pen};

#[wasm_bindgen]
pub struct Renderer {
    pub(super) pen: Pen,
    pub(super) crowd: RefCell<Crowd>,
}

#[wasm_bindgen]
impl Renderer {
    #[wasm_bindgen(constructor)]
    pub fn new(canvas: &HtmlCanvasElement) -> Self {
        let pen = Pen::on(canvas, Rc::default()).expect_throw("the browser gave no canvas");
        Self { pen, crowd: RefCell::default() }
    }
}

impl Renderer {
    /// Held in canvases.
    pub(super) fn bytes(&self) -> usize {
        self.pen.sprites().bytes() + self.crowd.borrow().canvas_bytes()
    }

    pub(super) fn forget(&self) {
        self.pen.sprites().clear();
        self.crowd.take();
    }
}
