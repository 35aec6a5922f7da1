#pragma once

// The C libraries' sines differ in their last bit, which can flip the verdict on turned shapes that all but
// touch. These use only operations that IEEE 754 rounds alike everywhere. This header is not installed.

namespace hitscope {

struct CosineAndSine {
    double cosine = 1;
    double sine = 0;
};

/// Multiples of 90° are exact, and angles that are 90° apart give the same two magnitudes, exchanged. An
/// angle that is not finite counts as 0.
CosineAndSine cosineAndSineOfDegrees(double degrees);
CosineAndSine cosineAndSine(double radians);

/// Like atan2, for a `sine` that is not negative. Both may be scaled by any positive factor.
double radiansOf(CosineAndSine angle);

} // namespace hitscope
