//! Four bodies at a time, for crowds kept as arrays of fields.
//!
//! Only exactly rounded operations belong in rules: `+ − × ÷`, `sqrt`, comparisons and selection.
//! `recip`, `recip_sqrt`, `mul_add` and `reduce_add` differ between platforms.

pub use wide::{f32x4, i32x4};

use std::ops::{Add, Mul, Sub};

use crate::Vec2;

/// Spare values that an array needs past its end, so that a load at its last index stays inside it.
pub const PADDING: usize = 3;

/// Values from 0 to 2²³, rounded to the nearest whole number. Browsers take several times as long over a cast.
pub fn whole(lanes: f32x4) -> i32x4 {
    // Adding 2²³ leaves the rounded value in the lowest bits.
    bytemuck::cast::<_, i32x4>(lanes + f32x4::splat(8_388_608.0)) & i32x4::splat(0x7f_ffff)
}

pub fn load(values: &[f32], index: usize) -> f32x4 {
    f32x4::from(*values[index..index + 4].as_array::<4>().expect("the slice is four long"))
}

pub fn store(values: &mut [f32], index: usize, lanes: f32x4) {
    values[index..index + 4].copy_from_slice(lanes.as_array());
}

/// The sum of the lanes, added in a fixed order.
pub fn total(lanes: f32x4) -> f32 {
    let [a, b, c, d] = lanes.to_array();
    (a + b) + (c + d)
}

/// Four vectors.
#[derive(Clone, Copy, Default)]
pub struct Vec2x4 {
    pub x: f32x4,
    pub y: f32x4,
}

impl Vec2x4 {
    pub fn splat(vector: Vec2) -> Self {
        Self { x: f32x4::splat(vector.x), y: f32x4::splat(vector.y) }
    }

    pub fn load(xs: &[f32], ys: &[f32], index: usize) -> Self {
        Self { x: load(xs, index), y: load(ys, index) }
    }

    pub fn store(self, xs: &mut [f32], ys: &mut [f32], index: usize) {
        store(xs, index, self.x);
        store(ys, index, self.y);
    }

    /// The sum of the four.
    pub fn total(self) -> Vec2 {
        Vec2::new(total(self.x), total(self.y))
    }

    pub fn dot(self, other: Self) -> f32x4 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f32x4 {
        self.dot(self).sqrt()
    }
}

impl Add for Vec2x4 {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Vec2x4 {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f32x4> for Vec2x4 {
    type Output = Self;

    fn mul(self, scale: f32x4) -> Self {
        Self { x: self.x * scale, y: self.y * scale }
    }
}
