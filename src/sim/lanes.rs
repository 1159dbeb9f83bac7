//! Four bodies at a time, for crowds kept as arrays of fields.
//!
//! Only exactly rounded operations belong in rules: `+ − × ÷`, `sqrt`, comparisons and selection.
//! `recip`, `recip_sqrt`, `mul_add` and `reduce_add` differ between platforms.

use std::ops::{Add, Mul, Sub};

pub use wide::{f32x4, i32x4};

use super::Vec2;

/// Spare values that an array needs past its end, so that a load at its last index stays inside it.
pub const PADDING: usize = 3;

/// Use this, or a constant, in place of `wide`'s own `splat`. Optimised for size, that one becomes a loop
/// of four stores and a stalled load, which is several times the cost of the arithmetic around it.
#[inline(always)]
pub fn splat(value: f32) -> f32x4 {
    f32x4::from_array([value, value, value, value])
}

/// [`splat`] for whole numbers.
#[inline(always)]
pub fn splat_whole(value: i32) -> i32x4 {
    i32x4::from_array([value, value, value, value])
}

/// An array of fields. Optimised for size, indexing a `Vec` is a call, and indexing this is not.
pub fn zeroed<T: bytemuck::Zeroable>(length: usize) -> Box<[T]> {
    bytemuck::zeroed_slice_box(length)
}

/// Values from 0 to 2²³, rounded to the nearest whole number. Browsers take several times as long over a cast.
#[inline(always)]
pub fn whole(lanes: f32x4) -> i32x4 {
    // Adding 2²³ leaves the rounded value in the lowest bits.
    bytemuck::cast::<_, i32x4>(lanes + splat(8_388_608.0)) & splat_whole(0x7f_ffff)
}

#[inline(always)]
pub fn load(values: &[f32], index: usize) -> f32x4 {
    bytemuck::pod_read_unaligned(bytemuck::cast_slice(&values[index..index + 4]))
}

#[inline(always)]
pub fn store(values: &mut [f32], index: usize, lanes: f32x4) {
    values[index..index + 4].copy_from_slice(lanes.as_array());
}

/// The sum of the lanes, added in a fixed order.
#[inline(always)]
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
    #[inline(always)]
    pub fn splat(vector: Vec2) -> Self {
        Self { x: splat(vector.x), y: splat(vector.y) }
    }

    #[inline(always)]
    pub fn load(xs: &[f32], ys: &[f32], index: usize) -> Self {
        Self { x: load(xs, index), y: load(ys, index) }
    }

    #[inline(always)]
    pub fn store(self, xs: &mut [f32], ys: &mut [f32], index: usize) {
        store(xs, index, self.x);
        store(ys, index, self.y);
    }

    /// The sum of the four.
    #[inline(always)]
    pub fn total(self) -> Vec2 {
        Vec2::new(total(self.x), total(self.y))
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> f32x4 {
        self.x * other.x + self.y * other.y
    }

    #[inline(always)]
    pub fn length(self) -> f32x4 {
        self.dot(self).sqrt()
    }
}

impl Add for Vec2x4 {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Vec2x4 {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f32x4> for Vec2x4 {
    type Output = Self;

    #[inline(always)]
    fn mul(self, scale: f32x4) -> Self {
        Self { x: self.x * scale, y: self.y * scale }
    }
}
