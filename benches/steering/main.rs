//! Three ways to aim a crowd at one point, as a wasm module for `measures.js` to time.

use pursuit_sim::lanes::{Vec2x4, f32x4};
use pursuit_sim::{Rng, Vec2, math, steer, vec2};
use wasm_bindgen::prelude::*;

const BODIES: usize = 100_000;
const SPEED: f32 = 90.0;
const TARGET: Vec2 = Vec2::splat(4000.0);

#[wasm_bindgen]
pub struct Crowd {
    x: Vec<f32>,
    y: Vec<f32>,
    vx: Vec<f32>,
    vy: Vec<f32>,
}

#[wasm_bindgen]
impl Crowd {
    pub fn scattered() -> Self {
        let mut rng = Rng::new(1);
        let mut column = || (0..BODIES).map(|_| rng.range(0.0, 8000.0)).collect();
        Self { x: column(), y: column(), vx: column(), vy: column() }
    }

    fn one_by_one(&mut self, velocity: impl Fn(Vec2) -> Vec2) {
        for body in 0..BODIES {
            (self.vx[body], self.vy[body]) = velocity(vec2(self.x[body], self.y[body])).into();
        }
    }

    pub fn by_trigonometry(&mut self) {
        self.one_by_one(|at| math::direction(math::angle_of(TARGET - at)) * SPEED);
    }

    pub fn by_normalising(&mut self) {
        self.one_by_one(|at| steer::seek(at, TARGET, SPEED));
    }

    pub fn in_batches(&mut self) {
        for first in (0..BODIES).step_by(4) {
            let velocity = steer::seek4(
                Vec2x4::load(&self.x, &self.y, first),
                Vec2x4::splat(TARGET),
                f32x4::splat(SPEED),
            );
            velocity.store(&mut self.vx, &mut self.vy, first);
        }
    }
}

fn main() {}
