//! Three ways to aim a crowd at one point, timed natively and in turn.

use std::hint::black_box;
use std::time::Instant;

use pursuit_arcade::sim::lanes::{Vec2x4, splat};
use pursuit_arcade::sim::{Rng, Vec2, math, steer, vec2};

const BODIES: usize = 100_000;
const SPEED: f32 = 90.0;

struct Crowd {
    x: Vec<f32>,
    y: Vec<f32>,
    vx: Vec<f32>,
    vy: Vec<f32>,
}

impl Crowd {
    fn one_by_one(&mut self, velocity: impl Fn(Vec2) -> Vec2) {
        for body in 0..BODIES {
            (self.vx[body], self.vy[body]) = velocity(vec2(self.x[body], self.y[body])).into();
        }
    }

    fn by_trigonometry(&mut self, target: Vec2) {
        self.one_by_one(|at| math::direction(math::angle_of(target - at)) * SPEED);
    }

    fn by_normalising(&mut self, target: Vec2) {
        self.one_by_one(|at| steer::seek(at, target, SPEED));
    }

    fn in_batches(&mut self, target: Vec2) {
        for first in (0..BODIES).step_by(4) {
            let velocity =
                steer::seek4(Vec2x4::load(&self.x, &self.y, first), Vec2x4::splat(target), splat(SPEED));
            velocity.store(&mut self.vx, &mut self.vy, first);
        }
    }
}

fn main() {
    let mut rng = Rng::new(1);
    let mut column = || (0..BODIES).map(|_| rng.range(0.0, 8000.0)).collect();
    let mut crowd = Crowd { x: column(), y: column(), vx: column(), vy: column() };
    let ways: [fn(&mut Crowd, Vec2); 3] = [Crowd::by_trigonometry, Crowd::by_normalising, Crowd::in_batches];
    let mut times = [const { Vec::new() }; 3];
    for _ in 0..61 {
        for (way, times) in ways.iter().zip(&mut times) {
            let began = Instant::now();
            way(black_box(&mut crowd), black_box(Vec2::splat(4000.0)));
            times.push(began.elapsed());
        }
    }
    println!("\n## steering\n\n| 100,000 bodies, natively | time |\n| --- | --- |");
    for (name, mut times) in ["trigonometry", "normalising", "SIMD batches"].into_iter().zip(times) {
        times.sort();
        println!("| {name} | {:.3} |", times[30].as_secs_f64() * 1000.0);
    }
}
