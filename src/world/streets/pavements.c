#include "world/streets/pavements.h"

#include "core/list.h"

#define FORK_ANGLE radians(28) // the widest between two ramps that leaves shards of pavement

// All in metres.
static const struct {
    double headroom; // over or under a road, within which a pavement keeps off it
    double far_kerb; // that is left clear of the next road, so that its own kerbstones show
    double shortest; // piece that is halved to fit round other tarmac
    double step;     // in width that needs an end face
    double off_kerb; // at which a search starts, so that it misses its own road
    double sliver;   // of grass between two pavements, that they cover
    double overlap;  // of each, past the middle
    double stub;     // the shortest pavement
} FIT = {.headroom = 2.5,
         .far_kerb = 0.05,
         .shortest = 1.5,
         .step = 0.02,
         .off_kerb = 0.15,
         .sliver = 1.2,
         .overlap = 0.15,
         .stub = 8};

static const struct {
    double width, drop; // metres
} VERGE = {.width = 1.4, .drop = 0.8};

typedef struct {
    Tarmac *tarmac;
    TarmacHit *hits;
    PavementPiece **pieces;
    bool on_corner, raised; // of the segment that is being paved
} Paver;

// A line across a pavement.
typedef struct {
    StreetPoint kerb;
    Vec2 outwards;
    double width; // metres
    bool is_end;
} Section;

static StreetPoint section_point(const Section *section, double depth)
{
    return (StreetPoint){vec2_add_scaled(section->kerb.position, section->outwards, depth),
                         section->kerb.height};
}

// Metres of paving that a patch's road has on the side that faces a point.
static double paving_towards(const Paver *paver, const TarmacPatch *patch, StreetPoint point)
{
    const Road *road = paver->tarmac->roads[patch->road].road;
    double width = patch->count == 4 ? road->pavements[patch_offset(patch, point) < 0]
                                     : fmax(road->pavements[0], road->pavements[1]);
    return width == 0 && tarmac_is_kerbed(road) ? KERBSTONE : width;
}

// Whether a section meets a road that runs nearly beside its own, at the same height.
static bool faces_fork(const Section *section, const TarmacHit *hit)
{
    Vec2 along = vec2_unit(vec2_sub(hit->patch->centre[1], hit->patch->centre[0]));
    return fabs(hit->rise) < TARMAC_SAME_LEVEL / 2 &&
           (hit->patch->count == 3 || fabs(vec2_dot(along, section->outwards)) < sin(FORK_ANGLE));
}

// Narrows a section that would reach other tarmac, and widens one that would leave a sliver of
// grass between itself and the next road's pavement.
static Section fitted(Paver *paver, Section section)
{
    double reach = paver->on_corner ? section.width : 2 * section.width + FIT.sliver;
    tarmac_trace(paver->tarmac, section_point(&section, FIT.off_kerb),
                 section_point(&section, reach), FIT.headroom, &paver->hits);
    if (arrlen(paver->hits) == 0)
        return section;
    double room = lerp(FIT.off_kerb, reach, paver->hits->part.enter);
    if (room < section.width && !paver->on_corner && paver->raised &&
        faces_fork(&section, paver->hits))
        section.width = 0; // it would be a shard on the tarmac, and the deck fills the gap anyway
    double theirs = paver->raised ? 0 : paving_towards(paver, paver->hits->patch, section.kerb);
    if (theirs > KERBSTONE || (theirs > 0 && section.width <= KERBSTONE))
        section.width = fmax(section.width, room / 2 + FIT.overlap);
    else if (theirs > 0 && room < section.width + FIT.sliver)
        section.width = room;
    section.width = clamp(room - FIT.far_kerb, 0, section.width);
    return section;
}

// Whether a straight back edge between two sections would cross tarmac, or leave too much bare.
static bool is_poor_fit(Paver *paver, const Section *from, const Section *middle, const Section *to)
{
    if (fabs(middle->width - (from->width + to->width) / 2) > FIT.overlap)
        return true;
    tarmac_trace(paver->tarmac, section_point(from, from->width), section_point(to, to->width),
                 FIT.headroom, &paver->hits);
    return arrlen(paver->hits) > 0;
}

// NOLINTNEXTLINE(misc-no-recursion): each call halves the length
static void add_between(Paver *paver, Section from, Section to, double width)
{
    if (vec2_distance(from.kerb.position, to.kerb.position) > FIT.shortest) {
        Section middle =
            fitted(paver, (Section){street_point_lerp(from.kerb, to.kerb, 0.5),
                                    vec2_lerp(from.outwards, to.outwards, 0.5), width});
        if (is_poor_fit(paver, &from, &middle, &to)) {
            add_between(paver, from, middle, width);
            add_between(paver, middle, to, width);
            return;
        }
    }
    PavementPiece piece = {
        {from.kerb, to.kerb},
        {section_point(&from, from.width).position, section_point(&to, to.width).position},
        {from.is_end, to.is_end},
        paver->on_corner};
    if (from.width + to.width > 0)
        arrput(*paver->pieces, piece);
}

// Whether a segment is on a rounded corner that nearly doubles back, as at the tip of a fork.
static bool is_on_tip(const Kerb *kerb, ptrdiff_t index)
{
    ptrdiff_t count = arrlen(kerb->segments);
    Vec2 sides[2];
    for (int end = 0; end < 2; end++) {
        const KerbSegment *side = &kerb->segments[(index + count) % count];
        for (ptrdiff_t i = 1; i < count && isfinite(side->room); i++)
            side = &kerb->segments[(index + (end ? i : -i) + 2 * count) % count];
        sides[end] = edge_direction(&side->edge);
    }
    return vec2_dot(sides[0], sides[1]) < -cos(FORK_ANGLE);
}

static double width_at(const Paver *paver, const Kerb *kerb, ptrdiff_t index)
{
    ptrdiff_t count = arrlen(kerb->segments);
    if (!kerb->is_closed && (index < 0 || index >= count))
        return 0;
    const KerbSegment *segment = &kerb->segments[(index + count) % count];
    double width = segment->edge.pavement;
    if (2 * segment->room < width && edge_is_raised(paver->tarmac, &segment->edge) &&
        is_on_tip(kerb, index))
        return 0; // `fitted` leaves both sides of it bare
    // Kerbstones round a narrow nose would leave a speck of grass.
    bool is_nose = width == KERBSTONE && segment->room < width + FIT.sliver / 2;
    return is_nose ? segment->room : fmin(width, segment->room);
}

// Round a corner, the width changes smoothly to that of the next segment. Elsewhere it steps.
static Section end_section(Paver *paver, const Kerb *kerb, ptrdiff_t index, int end)
{
    const KerbSegment *segment = &kerb->segments[index];
    ptrdiff_t count = arrlen(kerb->segments), beside = index + (end ? 1 : -1);
    double width = width_at(paver, kerb, index), other = width_at(paver, kerb, beside);
    bool ends = other == 0 || (other <= KERBSTONE && width > other + FIT.step);
    if (isfinite(segment->room) && !ends) {
        bool on_corner = isfinite(kerb->segments[(beside + count) % count].room);
        width = fmin(on_corner ? (width + other) / 2 : other, segment->room);
    }
    Section section = {end ? segment->edge.to : segment->edge.from, segment->outwards[end], width,
                       ends || (isinf(segment->room) && width > other + FIT.step)};
    if (width >= segment->room - FIT.step)
        section.outwards = vec2_scale(vec2_sub(segment->hub, section.kerb.position), 1 / width);
    return fitted(paver, section);
}

// Whether a segment's pavement is part of so short a run that it would look like a mistake.
static bool is_stub(const Paver *paver, const Kerb *kerb, ptrdiff_t index)
{
    ptrdiff_t count = arrlen(kerb->segments);
    double length = 0;
    for (int way = -1; way <= 1; way += 2) {
        for (ptrdiff_t i = way > 0; width_at(paver, kerb, index + way * i) > 0; i++) {
            const TarmacEdge *edge = &kerb->segments[(index + way * i + count) % count].edge;
            length += edge_length(edge);
            if (length >= FIT.stub || i + 1 >= count)
                return false;
        }
    }
    return true;
}

void pavements_along(Tarmac *tarmac, const Kerb *kerb, PavementPiece **pieces)
{
    Paver paver = {tarmac, .pieces = pieces};
    for (ptrdiff_t i = 0; i < arrlen(kerb->segments); i++) {
        if (width_at(&paver, kerb, i) <= 0 || !tarmac_owns(tarmac, kerb->segments[i].edge.anchor) ||
            is_stub(&paver, kerb, i))
            continue;
        paver.on_corner = isfinite(kerb->segments[i].room);
        paver.raised = edge_is_raised(tarmac, &kerb->segments[i].edge);
        Section from = end_section(&paver, kerb, i, 0), to = end_section(&paver, kerb, i, 1);
        add_between(&paver, from, to, width_at(&paver, kerb, i));
    }
    arrfree(paver.hits);
}

void verges_along(const Tarmac *tarmac, const Kerb *kerb, TarmacPiece **pieces)
{
    list_each (segment, kerb->segments) {
        const TarmacEdge *edge = &segment->edge;
        if (edge->pavement > 0 || !tarmac->roads[edge->road].road->graded ||
            !tarmac_owns(tarmac, edge->anchor) || edge_is_raised(tarmac, edge))
            continue;
        TarmacPiece verge = {{edge->from, edge->from, edge->to, edge->to}, 4, ROAD_DIRT};
        for (int end = 0; end < 2; end++) {
            StreetPoint *foot = &verge.corners[1 + end];
            foot->position = vec2_add_scaled(foot->position, segment->outwards[end], VERGE.width);
            foot->height -= VERGE.drop;
        }
        arrput(*pieces, verge);
    }
}

void pavements_under(const Tarmac *tarmac, double narrowest, PavementPiece **pieces)
{
    list_each (patch, tarmac->patches) {
        const double *widths = tarmac->roads[patch->road].road->pavements;
        if (patch->count != 4 || fmax(widths[0], widths[1]) <= narrowest ||
            !tarmac_owns(tarmac, patch->anchor))
            continue;
        PavementPiece piece = {0};
        for (int end = 0; end < 2; end++) {
            StreetPoint left = patch->corners[end], right = patch->corners[3 - end];
            Vec2 across = vec2_unit(vec2_sub(right.position, left.position));
            piece.kerb[end] =
                (StreetPoint){vec2_add_scaled(right.position, across, widths[0]), right.height};
            piece.back[end] = vec2_add_scaled(left.position, across, -widths[1]);
        }
        arrput(*pieces, piece);
    }
}
