#include "world/streets/tarmac_merging.h"

#include "core/list.h"

#define MAX_MERGED 32 // lengths that one may stand for
#define MAX_GAP 0.01  // metres between lengths that follow each other

// Metres by which a distant road's edge may be moved.
static const double MERGE_ERRORS[] = {
    [STREETS_MAIN] = 5, [STREETS_PLAIN] = 1.2, [STREETS_PAINTED] = 0.3};

// Whether one length could stand for a run of them, and stray by no more than so many metres.
static bool can_merge(const Tarmac *tarmac, const TarmacPatch *first, const TarmacPatch *last,
                      double error)
{
    if (last->road != first->road || !tarmac_owns(tarmac, first->anchor) ||
        !tarmac_owns(tarmac, last->anchor) || last->along[0] > last[-1].along[1] + MAX_GAP ||
        last - first > MAX_MERGED)
        return false;
    for (const TarmacPatch *patch = first; patch < last; patch++) {
        for (int side = 0; side < 2; side++) {
            StreetPoint from = first->corners[3 * side], to = last->corners[1 + side];
            StreetPoint dropped = patch->corners[1 + side];
            StreetPoint kept = street_point_lerp(
                from, to, segment_nearest(from.position, to.position, dropped.position));
            if (vec2_distance(kept.position, dropped.position) > error ||
                fabs(kept.height - dropped.height) >
                    error / (tarmac->roads[first->road].road->graded ? 4 : 8))
                return false;
        }
    }
    return true;
}

void tarmac_merge_lengths(Tarmac *tarmac, StreetDetail detail)
{
    double error = MERGE_ERRORS[detail];
    size_t count = 0;
    for (ptrdiff_t first = 0, last; first < arrlen(tarmac->patches); first = last + 1) {
        TarmacPatch *patches = tarmac->patches, merged = patches[first];
        last = first;
        while (last + 1 < arrlen(patches) &&
               can_merge(tarmac, &patches[first], &patches[last + 1], error))
            last++;
        merged.corners[1] = patches[last].corners[1];
        merged.corners[2] = patches[last].corners[2];
        merged.centre[1] = patches[last].centre[1];
        merged.along[1] = patches[last].along[1];
        patches[count++] = merged;
    }
    if (tarmac->patches)
        arrsetlen(tarmac->patches, count);
}
