//! Conversions between points or vectors, and other pairs of numbers.
//!
//! Pairs of `f32` convert only when they are borrowed. If an owned one did, the compiler could no longer
//! infer the types in `pick(&scene, (x.into(), y.into()), radius)`.

use super::{Point, Vector};

/// Converts both ways between `$ours` and `$theirs`, whose parts `$pair` names as `$x` and `$y`.
macro_rules! convert {
    ($ours:ty, $theirs:ty, |$x:ident, $y:ident| $($pair:tt)+) => {
        impl From<$theirs> for $ours {
            #[inline]
            fn from($($pair)+: $theirs) -> Self {
                Self::new($x, $y)
            }
        }

        impl From<$ours> for $theirs {
            #[inline]
            fn from(ours: $ours) -> Self {
                let ($x, $y) = (ours.x, ours.y);
                $($pair)+
            }
        }
    };
}

/// Converts to `$ours` from a borrowed `$theirs`, whose parts `$pair` names as `$x` and `$y`.
macro_rules! convert_borrowed {
    ($ours:ty, [$($theirs:ty),+], |$x:ident, $y:ident| $pair:pat) => {
        $(impl From<&$theirs> for $ours {
            #[inline]
            fn from(theirs: &$theirs) -> Self {
                let $pair = *theirs;
                Self::new($x.into(), $y.into())
            }
        })+
    };
}

convert!(Point, (f64, f64), |x, y| (x, y));
convert!(Point, [f64; 2], |x, y| [x, y]);
convert!(Vector, (f64, f64), |x, y| (x, y));
convert!(Vector, [f64; 2], |x, y| [x, y]);
#[cfg(feature = "mint")]
convert!(Point, mint::Point2<f64>, |x, y| mint::Point2 { x, y });
#[cfg(feature = "mint")]
convert!(Vector, mint::Vector2<f64>, |x, y| mint::Vector2 { x, y });

convert_borrowed!(Point, [Point], |x, y| Point { x, y });
convert_borrowed!(Point, [(f64, f64), (f32, f32)], |x, y| (x, y));
convert_borrowed!(Point, [[f64; 2], [f32; 2]], |x, y| [x, y]);
convert_borrowed!(Vector, [Vector], |x, y| Vector { x, y });
convert_borrowed!(Vector, [(f64, f64), (f32, f32)], |x, y| (x, y));
convert_borrowed!(Vector, [[f64; 2], [f32; 2]], |x, y| [x, y]);
#[cfg(feature = "mint")]
convert_borrowed!(Point, [mint::Point2<f64>, mint::Point2<f32>], |x, y| mint::Point2 { x, y });
#[cfg(feature = "mint")]
convert_borrowed!(Vector, [mint::Vector2<f64>, mint::Vector2<f32>], |x, y| mint::Vector2 { x, y });
