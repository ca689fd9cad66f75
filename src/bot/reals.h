/* The little that bots need of real numbers. One call into the maths library would have every start
 * of the game load it, which takes 300 KB. */
#ifndef WAVEKEEP_BOT_REALS_H
#define WAVEKEEP_BOT_REALS_H

#include <float.h>
#include <stdint.h>

static inline double real_min(double a, double b) { return a < b ? a : b; }
static inline double real_max(double a, double b) { return a > b ? a : b; }

/* The natural logarithm, to ten places: x is brought into [1, 2), where the series of atanh is
 * quick. What has no finite logarithm counts as the nearest number that has. */
static inline double real_log(double x) {
    enum { LAST_POWER = 21 };
    const double log_of_two = 0.6931471805599453;
    int32_t doublings = 0;
    for (x = real_min(real_max(x, DBL_MIN), DBL_MAX); x < 1; doublings--)
        x *= 2;
    for (; x >= 2; doublings++)
        x /= 2;
    const double ratio = (x - 1) / (x + 1);
    double sum = 0;
    for (int32_t power = LAST_POWER; power > 0; power -= 2)
        sum = sum * ratio * ratio + 1.0 / power;
    return doublings * log_of_two + 2 * ratio * sum;
}

#endif
