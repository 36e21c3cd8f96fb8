#include "core/geometry/smoothing.h"

#include <glib.h>

#include "core/list.h"

// A row of a symmetric matrix of five bands, from its diagonal on, and its right-hand side.
typedef struct {
    double bands[3], sum;
} BandRow;

void smooth_samples(SplineSample *samples)
{
    static const double BEND[3] = {1, -2, 1};
    int count = (int)arrlen(samples);
    BandRow *rows = g_new0(BandRow, (size_t)count + 2);
    for (int i = 0; i < count; i++) {
        rows[i].bands[0] += samples[i].weight;
        rows[i].sum = samples[i].weight * samples[i].value;
        for (int a = 0; a < 3 && i > 0 && i + 1 < count; a++)
            for (int b = a; b < 3; b++)
                rows[i - 1 + a].bands[b - a] += samples[i].stiffness * BEND[a] * BEND[b];
    }
    // The matrix is positive definite, so elimination needs no pivots.
    for (int i = 0; i < count; i++) {
        for (int below = 1; below < 3; below++) {
            double factor = rows[i].bands[below] / rows[i].bands[0];
            for (int band = below; band < 3; band++)
                rows[i + below].bands[band - below] -= factor * rows[i].bands[band];
            rows[i + below].sum -= factor * rows[i].sum;
        }
    }
    for (int i = count - 1; i >= 0; i--) {
        BandRow *row = &rows[i];
        row->sum =
            (row->sum - row->bands[1] * row[1].sum - row->bands[2] * row[2].sum) / row->bands[0];
        samples[i].value = row->sum;
    }
    g_free(rows);
}
